#pragma once

#include "core/report/comparison.h"
#include "core/report/runreport.h"

namespace opscope {

/// The answer, in a few lines and small tables.
Document summariseComparison(const Comparison &comparison);
/// That, and then every figure, chart and table with its change.
Document reportOnComparison(const Comparison &comparison, const ReportStyle &style, bool inFull);

} // namespace opscope
