#pragma once

#include "core/import/chrome/traceassembly.h"
#include "core/model/schedulebuilder.h"

namespace opscope {

/// Makes a task of each slice of a CANN swimlane, and binds its arrows, which carry only a thread and a time.
TaskGraphDraft bindCannGraph(AssembledTrace &assembled, const RunRef &run, ImportContext &context);

} // namespace opscope
