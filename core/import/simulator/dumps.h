#pragma once

#include "core/import/context.h"

namespace opscope {

/// Pairs the issue and retire logs of all sub-cores, in cycles, with a lane for each pipe.
Trace readDumps(const RunRef &run, ImportContext &context);

} // namespace opscope
