#pragma once

#include "core/model/run.h"

class QIODevice;

namespace opscope {

/// Streams a run's timeline as Chrome trace JSON, with its dependencies as arrows. Times are microseconds from the
/// time shown as 0, or cycles where the input is in cycles.
void writeChromeTrace(QIODevice &device, const Run &run, const Trace &trace);

} // namespace opscope
