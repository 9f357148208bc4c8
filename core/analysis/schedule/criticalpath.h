#pragma once

#include "core/analysis/schedule/gaps.h"

namespace opscope {

/// What really held up the last task. Work and wait add up to the span.
struct CriticalPath {
    struct Step {
        ExecutionId execution;
        Ticks wait = 0; ///< before it
        Ticks work = 0; ///< its time, less what the step after it overlaps
    };

    std::vector<Step> steps; ///< in order of time
    Ticks work = 0;
    Ticks wait = 0;
};

CriticalPath findCriticalPath(const Schedule &schedule, const Gaps &gaps);

/// The largest sum of durations along dependencies. A hub counts 0, and a multi-core task its longest slice.
Ticks longestChain(const Schedule &schedule, TaskKindId changedKind = {}, double durationFactor = 1);

/// How much later each execution could end without lengthening the span, with cores and delays as they were.
IdVector<ExecutionId, Ticks> findSlack(const Schedule &schedule, const Gaps &gaps);

inline Ticks changedDuration(const Execution &execution, TaskKindId changedKind, double factor)
{
    return execution.kind == changedKind ? std::llround(static_cast<double>(execution.duration()) * factor)
                                         : execution.duration();
}

} // namespace opscope
