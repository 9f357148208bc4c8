#include "core/analysis/schedule/criticalpath.h"

namespace opscope {
namespace {

ExecutionId stepBack(const Schedule &schedule, const Gaps &gaps, ExecutionId id)
{
    const Execution &execution = schedule.executions[id];
    const StitchId stitch = schedule.tasks[execution.task].stitch;
    ExecutionId lastOfStitch = stitch.value != 0 ? schedule.stitches[StitchId(stitch.value - 1)].last : ExecutionId();
    if (lastOfStitch >= id || schedule.executions[lastOfStitch].end > execution.start)
        lastOfStitch = {};
    ExecutionId latest;
    for (const ExecutionId candidate : {gaps.holdupOf(id).predecessor, gaps.holdupOf(id).previous, lastOfStitch}) {
        if (candidate && (!latest || schedule.executions[candidate].end > schedule.executions[latest].end))
            latest = candidate;
    }
    return latest;
}

} // namespace

CriticalPath findCriticalPath(const Schedule &schedule, const Gaps &gaps)
{
    ExecutionId id(schedule.executions.size() - 1);
    while (schedule.executions[id].end != schedule.span.end || !schedule.runsOnAiCore(schedule.executions[id]))
        --id.value;

    CriticalPath path;
    for (Ticks accounted = schedule.span.end; id && accounted > schedule.span.start;) {
        const ExecutionId earlier = stepBack(schedule, gaps, id);
        const Ticks start = std::clamp(schedule.executions[id].start, schedule.span.start, accounted);
        const Ticks waitFrom =
            earlier ? std::clamp(schedule.executions[earlier].end, schedule.span.start, start) : schedule.span.start;
        path.steps.push_back({id, start - waitFrom, accounted - start});
        path.work += accounted - start;
        path.wait += start - waitFrom;
        accounted = waitFrom;
        id = earlier;
    }
    std::ranges::reverse(path.steps);
    return path;
}

Ticks longestChain(const Schedule &schedule, TaskKindId changedKind, double durationFactor)
{
    IdVector<TaskId, Ticks> chain(schedule.tasks.size());
    for (const Execution &execution : schedule.executions)
        chain[execution.task] =
            std::max(chain[execution.task], changedDuration(execution, changedKind, durationFactor));
    for (const TaskId task : schedule.tasks.ids()) {
        Ticks before = 0;
        for (const TaskId predecessor : schedule.predecessors[task])
            before = std::max(before, chain[predecessor]);
        chain[task] += before;
    }
    return std::ranges::max(chain);
}

IdVector<ExecutionId, Ticks> findSlack(const Schedule &schedule, const Gaps &gaps)
{
    // For each task, core and stitch: the latest time by which whatever it waits for must be done.
    const Ticks never = 2 * tickLimit;
    IdVector<TaskId, Ticks> taskNeeded(schedule.tasks.size(), never);
    IdVector<CoreId, Ticks> coreNeeded(schedule.cores.size(), never);
    IdVector<StitchId, Ticks> stitchNeeded(schedule.stitches.size(), never);
    const auto require = [&](TaskId task, Ticks by) {
        for (const TaskId predecessor : schedule.predecessors[task])
            taskNeeded[predecessor] = std::min(taskNeeded[predecessor], by);
    };

    IdVector<ExecutionId, Ticks> slack(schedule.executions.size());
    auto hub = schedule.hubs.rbegin();
    for (std::size_t index = schedule.executions.size(); index-- > 0;) {
        const ExecutionId id(index);
        const Execution &execution = schedule.executions[id];
        const StitchId stitch = schedule.tasks[execution.task].stitch;
        Ticks latestEnd = std::min({schedule.span.end, taskNeeded[execution.task], coreNeeded[execution.core]});
        if (const StitchId next(stitch.value + 1); next.value < schedule.stitches.size()) {
            if (const Ticks pause = schedule.stitches[next].time.start - schedule.stitches[stitch].time.end; pause >= 0)
                latestEnd = std::min(latestEnd, stitchNeeded[next] - pause);
        }
        slack[id] = std::max<Ticks>(0, latestEnd - execution.end);

        const Ticks needed = gaps.earliestStart(id) + slack[id];
        coreNeeded[execution.core] = std::min(coreNeeded[execution.core], needed);
        stitchNeeded[stitch] = std::min(stitchNeeded[stitch], needed);
        require(execution.task, needed);
        for (; hub != schedule.hubs.rend() && hub->first == id; ++hub)
            require(hub->second, taskNeeded[hub->second]);
    }
    return slack;
}

} // namespace opscope
