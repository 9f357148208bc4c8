#pragma once

#include "core/model/run.h"

class QIODevice;

namespace opscope {

/// Streams a run's timeline as Chrome trace JSON, with its dependencies as arrows. Times are microseconds from the
/// time shown as 0, or cycles where the input is in cycles. With `groupPrefix`, only lane groups that start with it.
void writeChromeTrace(QIODevice &device, const Run &run, const Trace &trace, const QString &groupPrefix = {});

/// Whether a group such as "core0.veccore1" is the one named, or lies within it ("core0").
bool groupIsWithin(const QString &group, const QString &prefix);

} // namespace opscope
