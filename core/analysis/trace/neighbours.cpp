#include "core/analysis/trace/neighbours.h"

namespace opscope {
namespace {

SliceId representative(const Schedule &schedule, TaskId task, Direction direction)
{
    const std::span<const ExecutionId> executions = schedule.executionsOf[task];
    if (direction == Direction::Forward)
        return schedule.executions[executions.front()].slice;
    return schedule
        .executions[std::ranges::max(executions, {}, [&](ExecutionId id) { return schedule.executions[id].end; })]
        .slice;
}

/// Calls `visit(from, to)` for each step away from a slice in `frontier`.
void stepFrom(const Run &run, const Trace &trace, const std::vector<SliceId> &frontier, Direction direction,
              const auto &visit)
{
    const bool forward = direction == Direction::Forward;
    if (run.schedule) {
        const Schedule &schedule = *run.schedule;
        // A hub is crossed once a level: many tasks into a hub and many out would multiply.
        std::vector<bool> crossed(schedule.tasks.size());
        std::vector<TaskId> pending;
        for (const SliceId from : frontier) {
            for (pending = {schedule.taskOfSlice[from]}; !pending.empty() && pending.back();) {
                const TaskId task = pending.back();
                pending.pop_back();
                for (const TaskId next : forward ? schedule.successors[task] : schedule.predecessors[task]) {
                    if (!schedule.isHub(next)) {
                        visit(from, representative(schedule, next, direction));
                    } else if (!crossed[next.value]) {
                        crossed[next.value] = true;
                        pending.push_back(next);
                    }
                }
            }
        }
    }
    if (trace.arrows.empty())
        return;
    std::vector<bool> inFrontier(trace.slices.size());
    for (const SliceId slice : frontier)
        inFrontier[slice.value] = !run.schedule || !run.schedule->taskOfSlice[slice];
    for (const Arrow &arrow : trace.arrows) {
        if (inFrontier[(forward ? arrow.from : arrow.to).value])
            visit(forward ? arrow.from : arrow.to, forward ? arrow.to : arrow.from);
    }
}

} // namespace

std::vector<SliceId> neighboursOf(const Run &run, SliceId slice, Direction direction)
{
    std::vector<SliceId> found;
    if (!run.trace)
        return found;
    const Trace &trace = *run.trace;
    stepFrom(run, trace, {slice}, direction, [&](SliceId, SliceId to) { found.push_back(to); });
    std::ranges::sort(found, {}, [&](SliceId id) {
        return std::pair(direction == Direction::Forward ? trace.slices[id].start : -trace.slices[id].end(), id);
    });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

ArrowSet arrowsAround(const Run &run, SliceId slice, int levels)
{
    ArrowSet arrows;
    if (!run.trace)
        return arrows;
    std::vector<bool> reached(run.trace->slices.size());
    std::array<std::vector<SliceId>, 2> frontiers{{{slice}, {slice}}};
    for (int level = 0; level < levels; ++level) {
        for (const Direction direction : {Direction::Backward, Direction::Forward}) {
            std::vector<SliceId> &frontier = frontiers[static_cast<std::size_t>(direction)];
            // Each direction may fill half of what is left, so that a wide fan-in does not hide the way forward.
            const std::size_t room = direction == Direction::Backward ? (arrows.shown.size() + ArrowSet::drawLimit) / 2
                                                                      : ArrowSet::drawLimit;
            stepFrom(run, *run.trace, std::exchange(frontier, {}), direction, [&](SliceId from, SliceId to) {
                if (arrows.shown.size() < room)
                    arrows.shown.push_back(direction == Direction::Forward ? Arrow{from, to} : Arrow{to, from});
                else
                    ++arrows.hidden;
                if (!reached[to.value])
                    frontier.push_back(to);
                reached[to.value] = true;
            });
        }
    }
    return arrows;
}

} // namespace opscope
