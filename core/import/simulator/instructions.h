#pragma once

#include "core/import/chrome/traceassembly.h"

namespace opscope {

/// One spelling for each pipe.
QString canonicalPipe(QString pipe);

bool pipeStartsFolded(const QString &pipe);
LanePlacement placePipe(const RawTrack &track);

/// Tells waits and set flags from work, and joins each set flag to its wait.
void interpretInstructions(Trace &trace);

} // namespace opscope
