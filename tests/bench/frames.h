#pragma once

#include "core/report/analysedrun.h"

namespace opscope::bench {

/// Pans a 1920x1080 timeline at each zoom from the whole run down to a few slices, and prints the slowest zoom.
void timeTimelineFrames(const QString &name, const RunPtr &run);
/// Lays a graph file out, then pans it at reading size and fitted to the view.
void timeGraphFrames(const QString &name, const QString &path);

} // namespace opscope::bench
