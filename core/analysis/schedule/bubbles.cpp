#include "core/analysis/schedule/bubbles.h"

#include "core/analysis/thresholds.h"

namespace opscope {
namespace {

constexpr std::size_t longestWaitsKept = 30;

} // namespace

BubbleFigures recomputeBubbles(const Trace &trace, const Schedule &schedule)
{
    struct Sums {
        std::size_t tasks = 0;
        Ticks previousEnd = 0;
        double wait = 0;
        double scheduleWait = 0;
    };
    const Ticks first = schedule.executions.front().start;
    IdVector<CoreId, Sums> sums(schedule.cores.size(), {.previousEnd = first});
    IdVector<TaskId, Ticks> ready(schedule.tasks.size(), first);
    for (const TaskId task : schedule.tasks.ids()) {
        for (const TaskId before : schedule.predecessors[task]) {
            const TimeRange time = schedule.tasks[before].time;
            ready[task] = std::max(ready[task], time.isNothing() ? ready[before] : time.end);
        }
    }

    std::vector<std::pair<Ticks, ExecutionId>> longest;
    const auto longerFirst = [](const auto &a, const auto &b) {
        return a.first != b.first ? a.first > b.first : a.second < b.second;
    };
    for (const ExecutionId id : schedule.executions.ids()) {
        const Execution &execution = schedule.executions[id];
        Sums &core = sums[execution.core];
        const Ticks scheduleWait = execution.start - std::max(core.previousEnd, ready[execution.task]);
        core.wait += static_cast<double>(execution.start - core.previousEnd);
        core.scheduleWait += static_cast<double>(scheduleWait);
        core.previousEnd = execution.end;
        ++core.tasks;
        if (schedule.runsOnAiCore(execution) &&
            (longest.size() < longestWaitsKept || scheduleWait > longest.back().first)) {
            longest.insert(std::ranges::upper_bound(longest, std::pair(scheduleWait, id), longerFirst),
                           {scheduleWait, id});
            longest.resize(std::min(longest.size(), longestWaitsKept));
        }
    }

    BubbleFigures figures;
    const TimeBase &time = schedule.time;
    for (const CoreId id : schedule.cores.ids()) {
        const Core &core = schedule.cores[id];
        const Sums &sum = sums[id];
        if (core.type != CoreType::Host) {
            figures.cores.push_back({core.name, core.type, sum.tasks, time.micros(sum.previousEnd - first),
                                     time.micros(sum.wait), time.micros(sum.scheduleWait),
                                     time.micros(sum.wait - sum.scheduleWait)});
        }
    }
    for (const auto &[wait, id] : longest) {
        const Execution &execution = schedule.executions[id];
        figures.longestWaits.push_back(
            {trace.nameOf(execution.slice), schedule.cores[execution.core].name, time.micros(wait), execution.slice});
    }
    return figures;
}

double utilizationOf(const CoreWaits &core)
{
    return percentOf(core.busy(), core.work);
}

double bubbleRateOf(const CoreWaits &core)
{
    return percentOf(core.scheduleWait, core.busy() + core.scheduleWait);
}

double CoreGroupFigures::balance() const
{
    if (busy.count < 2)
        return 100;
    return busy.mean() != 0 ? 100 - percentOf(busy.deviation(), busy.mean()) : 0;
}

double Ratings::coresAvailable(CoreType type) const
{
    return std::max(static_cast<double>(of(type).busy.count),
                    threshold(type == CoreType::Cube ? "least_cube_cores" : "least_vector_cores"));
}

Ratings rateCores(const std::vector<CoreWaits> &cores, std::optional<double> spanUs)
{
    Ratings ratings;
    for (const CoreWaits &core : cores) {
        for (CoreGroupFigures *group : {&ratings.all, core.type == CoreType::Cube ? &ratings.cube : &ratings.vector}) {
            group->utilization.add(utilizationOf(core));
            group->bubbleRate.add(bubbleRateOf(core));
            group->busy.add(core.busy());
            group->activeCores += core.tasks != 0 ? 1 : 0;
        }
        ratings.tasks += core.tasks;
        ratings.spanUs = std::max(ratings.spanUs, core.work);
    }
    ratings.spanUs = spanUs.value_or(ratings.spanUs);
    ratings.spanUtilization = percentOf(ratings.all.busy.mean(), ratings.spanUs);

    const auto occupancyOf = [&](CoreType type) {
        return percentOf(ratings.of(type).busy.sum, ratings.spanUs * ratings.coresAvailable(type));
    };
    ratings.busierType =
        occupancyOf(CoreType::Vector) > occupancyOf(CoreType::Cube) ? CoreType::Vector : CoreType::Cube;
    ratings.occupancy = occupancyOf(ratings.busierType);
    ratings.utilizationStars = starsFor("utilization_stars", ratings.all.utilization.mean());
    ratings.bubbleStars = starsFor("bubble_stars", ratings.all.bubbleRate.mean());
    ratings.balanceStars = starsFor("utilization_stars", ratings.of(ratings.busierType).balance());
    const auto mean =
        static_cast<int>(std::lround((ratings.utilizationStars + ratings.bubbleStars + ratings.balanceStars) / 3.0));
    // One task on one core has perfect figures of its own, and leaves the chip idle.
    ratings.overallStars = std::min(mean, starsFor("utilization_stars", ratings.occupancy) + 1);
    return ratings;
}

} // namespace opscope
