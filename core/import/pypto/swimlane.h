#pragma once

#include "core/import/context.h"

namespace opscope {

/// Reads the run's first file, a swimlane of either runtime or an AI CPU trace, with the detail that the others add.
void readSwimlane(Run &run, ImportContext &context);

/// Gives the run its trace and schedule, with time counted from the first task.
void adoptSchedule(Run &run, Trace trace, Schedule schedule, ImportContext &context);

} // namespace opscope
