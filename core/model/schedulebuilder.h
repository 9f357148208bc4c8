#pragma once

#include "core/model/schedule.h"

namespace opscope {

/// Tasks as a reader finds them: numbered in any order, with edges that may repeat or form cycles.
struct TaskGraphDraft {
    Runtime runtime = Runtime::Cann;
    std::size_t taskCount = 0; ///< tasks that no slice belongs to become hubs
    IdVector<SliceId, TaskId> taskOfSlice;
    std::vector<Link<TaskId>> edges;
};

/// Cores are the trace's cube, vector and host lanes. Throws a Failure if no task ran on a cube or vector core.
Schedule buildSchedule(const Trace &trace, TaskGraphDraft draft);

} // namespace opscope
