#pragma once

#include "core/analysis/finding.h"
#include "core/analysis/schedule/scheduleanalysis.h"

namespace opscope {

/// What to change in a PyPTO run; not yet ranked.
std::vector<Finding> findScheduleFaults(const Run &run, const ScheduleAnalysis &analysis);

} // namespace opscope
