#pragma once

#include "core/import/context.h"

namespace opscope {

/// Takes the timeline from whichever files cover the most sub-cores, preferring the dumps, whose cycles are exact.
void loadSimulation(Run &run, ImportContext &context);

} // namespace opscope
