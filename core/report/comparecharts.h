#pragma once

#include "core/report/description.h"

namespace opscope {

/// What to show for a chart when there is a baseline: paired bars; a heatmap after the baseline's, and then their
/// difference; a plot with the baseline's points. Without a baseline, just the chart.
std::vector<Chart> chartsAgainst(const Chart &chart, const Description *baseline);

} // namespace opscope
