#pragma once

#include "core/report/comparison.h"
#include "core/report/runreport.h"

namespace opscope {

/// The new run's headline, whose time changes as the verdict says: by the medians, and in no colour for a tie.
Document::Tiles headlineTiles(const Comparison &comparison);

/// The answer, in a few lines and small tables.
Document summariseComparison(const Comparison &comparison);
/// That, and then every figure, chart and table with its change.
Document reportOnComparison(const Comparison &comparison, const ReportStyle &style, bool inFull);

} // namespace opscope
