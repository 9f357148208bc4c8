#pragma once

#include "core/import/chrome/rawtrace.h"
#include "core/import/context.h"

namespace opscope {

/// Pairs the issue and retire logs of all sub-cores, in cycles, with a track for each pipe.
RawTrace readDumps(const RunRef &run, ImportContext &context);

} // namespace opscope
