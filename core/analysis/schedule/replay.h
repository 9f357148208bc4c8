#pragma once

#include "core/analysis/schedule/gaps.h"

namespace opscope {

struct Change {
    TaskKindId kind;
    double durationFactor = 1; ///< for that kind
    bool noDispatchDelay = false;
    bool mergeStitches = false;
};

/// The span that the run would have had with a change. With none it is the measured span.
///
/// Tasks keep their cores, their order and each its measured dispatch delay, and stitches keep their pauses. When
/// stitches are merged, tasks are instead placed afresh, first ready first served, with the run's median delay.
Ticks replay(const Schedule &schedule, const Gaps &gaps, const Change &change);

/// The assumptions behind `replay`, for the user.
QString replayAssumptions(const Change &change);

/// The median time from a task being able to start to its start.
Ticks typicalDispatchDelay(const Schedule &schedule, const Gaps &gaps);

} // namespace opscope
