#pragma once

#include "core/analysis/trace/rangestatistics.h"
#include "core/report/description.h"

namespace opscope {

/// The figures that any trace has; bars, heatmap and table too, if nothing more specific has been described.
void describeTrace(Description &description, const Trace &trace);

Table describeKindsInRange(const Trace &trace, const RangeStatistics &statistics, std::size_t kindsListed = 5000);
Chart describeHistogram(const Trace &trace, const DurationHistogram &histogram);

/// A heatmap with steps of time for columns, and no rows yet.
Heatmap heatmapOverTime(const TimeBase &time, TimeRange range);
TimeRange stepOf(const Heatmap &heatmap, std::size_t column);

} // namespace opscope
