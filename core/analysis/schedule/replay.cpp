#include "core/analysis/schedule/replay.h"

#include "core/analysis/schedule/criticalpath.h"
#include "core/base/statistics.h"
#include "core/base/tr.h"

#include <bit>
#include <queue>

namespace opscope {
namespace {

Ticks replayInPlace(const Schedule &schedule, const Gaps &gaps, const Change &change)
{
    const Ticks first = schedule.executions.front().start;
    IdVector<TaskId, Ticks> taskEnd(schedule.tasks.size(), first);
    IdVector<CoreId, Ticks> coreEnd(schedule.cores.size(), first);
    IdVector<StitchId, std::optional<TimeRange>> stitchTime(schedule.stitches.size());
    const auto readyTime = [&](TaskId task) {
        Ticks ready = first;
        for (const TaskId predecessor : schedule.predecessors[task])
            ready = std::max(ready, taskEnd[predecessor]);
        return ready;
    };
    // A stitch follows the end of the one before by the same pause or, if they overlapped, its start by the same time.
    const auto openingOf = [&](StitchId stitch) {
        const Ticks measured = schedule.stitches[stitch].time.start;
        const StitchId before(stitch.value - 1);
        if (stitch.value == 0 || !stitchTime[before])
            return measured;
        const TimeRange earlier = schedule.stitches[before].time;
        return earlier.end <= measured ? stitchTime[before]->end + (measured - earlier.end)
                                       : stitchTime[before]->start + (measured - earlier.start);
    };

    TimeRange span = TimeRange::nothing();
    schedule.walk([&](TaskId hub) { taskEnd[hub] = readyTime(hub); },
                  [&](ExecutionId id) {
                      const Execution &execution = schedule.executions[id];
                      const StitchId stitchId = schedule.tasks[execution.task].stitch;
                      std::optional<TimeRange> &stitch = stitchTime[stitchId];
                      if (!stitch)
                          stitch = {openingOf(stitchId), openingOf(stitchId)};
                      const Ticks delay = execution.start - gaps.earliestStart(id);
                      const Ticks start =
                          std::max({readyTime(execution.task), coreEnd[execution.core], stitch->start}) +
                          (change.noDispatchDelay ? std::min<Ticks>(delay, 0) : delay);
                      const Ticks end =
                          std::clamp(start + changedDuration(execution, change.kind, change.durationFactor), -tickLimit,
                                     tickLimit);
                      taskEnd[execution.task] = std::max(taskEnd[execution.task], end);
                      coreEnd[execution.core] = std::max(coreEnd[execution.core], end);
                      stitch->end = std::max(stitch->end, end);
                      if (schedule.runsOnAiCore(execution))
                          span.include({start, end});
                  });
    return span.length();
}

/// A radix heap: as times only ever grow, a million tasks cost a fraction of what they would in a binary heap.
class ReadyQueue
{
public:
    using Entry = std::pair<Ticks, TaskId>;

    bool isEmpty() const { return m_size == 0; }
    void push(Ticks time, TaskId task)
    {
        m_buckets[bucketOf(time)].emplace_back(time, task);
        ++m_size;
    }
    Entry pop()
    {
        if (m_taken == m_buckets[0].size()) {
            m_buckets[0].clear();
            m_taken = 0;
            std::vector<Entry> &nearest = *std::ranges::find_if_not(m_buckets, &std::vector<Entry>::empty);
            m_now = std::ranges::min(nearest, {}, &Entry::first).first;
            for (const Entry &entry : nearest)
                m_buckets[bucketOf(entry.first)].push_back(entry);
            nearest.clear();
        }
        --m_size;
        return m_buckets[0][m_taken++];
    }

private:
    std::size_t bucketOf(Ticks time) const { return std::bit_width(static_cast<std::uint64_t>(time ^ m_now)); }

    std::array<std::vector<Entry>, 65> m_buckets;
    Ticks m_now = 0;
    std::size_t m_taken = 0;
    std::size_t m_size = 0;
};

/// The times at which the cores of one type are next free.
class CorePool
{
public:
    void addCore() { m_free.push_back(0); }
    Ticks earliest() const { return m_free[m_first]; }
    /// The list is a sorted ring, and the core just taken nearly always goes to its back.
    void occupyUntil(Ticks time)
    {
        std::size_t at = m_first;
        m_first = m_first + 1 == m_free.size() ? 0 : m_first + 1;
        while (at != m_first) {
            const std::size_t before = (at == 0 ? m_free.size() : at) - 1;
            if (m_free[before] <= time)
                break;
            m_free[at] = m_free[before];
            at = before;
        }
        m_free[at] = time;
    }

private:
    std::vector<Ticks> m_free;
    std::size_t m_first = 0;
};

Ticks replayAfresh(const Schedule &schedule, const Gaps &gaps, const Change &change)
{
    std::array<CorePool, 3> pools;
    for (const Core &core : schedule.cores)
        pools[static_cast<std::size_t>(core.type)].addCore();
    const Ticks delay = typicalDispatchDelay(schedule, gaps);

    struct Waiting {
        Ticks ready = 0;
        std::size_t unfinished = 0;
    };
    IdVector<TaskId, Waiting> waiting(schedule.tasks.size());
    ReadyQueue queue;
    for (const TaskId task : schedule.tasks.ids()) {
        waiting[task].unfinished = schedule.predecessors[task].size();
        if (waiting[task].unfinished == 0)
            queue.push(0, task);
    }
    TimeRange span = TimeRange::nothing();
    while (!queue.isEmpty()) {
        const auto [ready, task] = queue.pop();
        Ticks done = ready;
        for (const ExecutionId id : schedule.executionsOf[task]) {
            const Execution &execution = schedule.executions[id];
            CorePool &pool = pools[static_cast<std::size_t>(schedule.cores[execution.core].type)];
            const Ticks start = std::max(ready, pool.earliest()) + (change.noDispatchDelay ? 0 : delay);
            const Ticks end =
                std::min(tickLimit, start + changedDuration(execution, change.kind, change.durationFactor));
            pool.occupyUntil(end);
            done = std::max(done, end);
            if (schedule.runsOnAiCore(execution))
                span.include({start, end});
        }
        for (const TaskId successor : schedule.successors[task]) {
            Waiting &next = waiting[successor];
            next.ready = std::max(next.ready, done);
            if (--next.unfinished == 0)
                queue.push(next.ready, successor);
        }
    }
    return span.length();
}

} // namespace

Ticks typicalDispatchDelay(const Schedule &schedule, const Gaps &gaps)
{
    std::vector<Ticks> delays;
    for (std::size_t index = 0; index < schedule.executions.size(); index += schedule.executions.size() / 8192 + 1)
        delays.push_back(
            std::max<Ticks>(0, schedule.executions[ExecutionId(index)].start - gaps.earliestStart(ExecutionId(index))));
    return quantile(std::move(delays), 0.5);
}

Ticks replay(const Schedule &schedule, const Gaps &gaps, const Change &change)
{
    return (change.mergeStitches && schedule.stitches.size() > 1 ? replayAfresh : replayInPlace)(schedule, gaps,
                                                                                                 change);
}

QString replayAssumptions(const Change &change)
{
    return change.mergeStitches
               ? Tr::tr(
                     "An estimate. Ready tasks go to any free core of their type, with the run's median dispatch delay. "
                     "The profile records no dependencies between stitches, so the real gain may be smaller.")
               : Tr::tr("An estimate. Tasks keep their cores and their order; other durations, dispatch delays and "
                        "pauses between stitches stay as measured.");
}

} // namespace opscope
