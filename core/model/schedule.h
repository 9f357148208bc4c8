#pragma once

#include "core/model/adjacency.h"
#include "core/model/trace.h"

namespace opscope {

using CoreId = Id<struct CoreTag>;
using TaskId = Id<struct TaskTag>;
using TaskKindId = Id<struct TaskKindTag>;
using ExecutionId = Id<struct ExecutionTag>;
using StitchId = Id<struct StitchTag>;

enum class Runtime : std::uint8_t { Cann, Simpler };
enum class CoreType : std::uint8_t { Cube, Vector, Host };

struct Core {
    QString name;
    CoreType type = CoreType::Cube;
    LaneId lane;
};

/// One compiled kernel, or what stands for it where the file has no hash.
struct TaskKind {
    QString key;
    QString name; ///< the label, made unique among the run's kinds
    SliceKind traits;
    CoreType coreType = CoreType::Cube;

    /// One kernel may run on both types of core, and is then two kinds with one `key`.
    QString uniqueKey() const;
};

/// A node of the task graph. A hub has no executions, and the producer made its times up.
struct Task {
    TimeRange time; ///< from its first slice's start to its last slice's end
    SliceId slice;  ///< its first slice, if it has any
    StitchId stitch;
};

/// A task's stay on one core.
struct Execution {
    Ticks start = 0;
    Ticks end = 0;
    TaskId task;
    CoreId core;
    TaskKindId kind;
    SliceId slice;

    Ticks duration() const { return end - start; }
};

/// One batch of root functions handed to the scheduler.
struct Stitch {
    int number = 0;
    TimeRange time = TimeRange::nothing();
    ExecutionId last; ///< the execution that ends last
};

/// The tasks of a PyPTO run, where they ran and what each waited for.
struct Schedule {
    Runtime runtime = Runtime::Cann;
    TimeBase time;
    TimeRange span; ///< first start to last end on the cube and vector cores
    IdVector<CoreId, Core> cores;
    IdVector<TaskKindId, TaskKind> kinds;
    IdVector<StitchId, Stitch> stitches;         ///< in order of number
    IdVector<TaskId, Task> tasks;                ///< every task comes after its predecessors
    IdVector<ExecutionId, Execution> executions; ///< in order of start
    Adjacency<TaskId, ExecutionId> executionsOf;
    Adjacency<TaskId> predecessors;
    Adjacency<TaskId> successors;
    IdVector<SliceId, TaskId> taskOfSlice;
    IdVector<SliceId, ExecutionId> executionOfSlice;
    /// Each hub with the first execution that waits for it, in that order.
    std::vector<std::pair<ExecutionId, TaskId>> hubs;
    std::size_t dependencyCount = 0; ///< as recorded
    std::size_t cyclicCount = 0;     ///< recorded edges that closed a cycle and were left out
    std::size_t rootInstances = 0;
    std::optional<TimeRange> launch; ///< the AI CPU's span around this kernel

    bool isHub(TaskId task) const { return executionsOf[task].empty(); }
    bool runsOnAiCore(const Execution &execution) const { return cores[execution.core].type != CoreType::Host; }
    /// Several tasks without a single edge mean that edges were not recorded, not that there are none.
    bool hasDependencies() const { return dependencyCount != 0 || tasks.size() <= 1; }

    /// Visits executions in order of start, and each hub just before the first execution that needs it.
    void walk(const auto &onHub, const auto &onExecution) const
    {
        auto hub = hubs.begin();
        for (const ExecutionId id : executions.ids()) {
            for (; hub != hubs.end() && hub->first == id; ++hub)
                onHub(hub->second);
            onExecution(id);
        }
    }
};

/// What `bubble_analysis.log` says of one core, in microseconds.
struct CoreWaits {
    QString name;
    CoreType type = CoreType::Cube;
    std::size_t tasks = 0;
    double work = 0; ///< from the run's first start to this core's last end, waiting included
    double wait = 0;
    double scheduleWait = 0;
    double predecessorWait = 0;

    double busy() const { return work - wait; }
};

struct WaitingTask {
    QString name;
    QString core;
    double scheduleWait = 0;
    SliceId slice;
};

struct BubbleFigures {
    std::vector<CoreWaits> cores;
    std::vector<WaitingTask> longestWaits;
};

/// The type that a name such as `AIC_3` stands for.
std::optional<CoreType> coreTypeOf(const QString &name);
QString coreTypeName(CoreType type);

} // namespace opscope
