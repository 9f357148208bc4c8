#pragma once

#include "core/analysis/schedule/scheduleanalysis.h"
#include "core/report/description.h"

namespace opscope {

/// Its four top-level sections are the first four of the vendor's report template.
void describeSchedule(Description &description, const Run &run, const ScheduleAnalysis &analysis);

} // namespace opscope
