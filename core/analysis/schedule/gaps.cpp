#include "core/analysis/schedule/gaps.h"

#include "core/base/tr.h"

namespace opscope {

QString gapCauseName(GapCause cause)
{
    switch (cause) {
    case GapCause::Stitch: return Tr::tr("Next stitch");
    case GapCause::Predecessor: return Tr::tr("Predecessor");
    case GapCause::Dispatch: return Tr::tr("Dispatch");
    case GapCause::Unknown: return Tr::tr("Unknown cause");
    case GapCause::Finished: return Tr::tr("After last task");
    }
    return {};
}

Gaps::Gaps(const Schedule &schedule)
    : m_schedule(schedule), m_holdups(schedule.executions.size()), m_lastOnCore(schedule.cores.size()),
      m_totals(schedule.cores.size())
{
    IdVector<TaskId, ExecutionId> lastOfTask(schedule.tasks.size());
    const auto later = [&](ExecutionId a, ExecutionId b) { return !a || (b && endOf(b) > endOf(a)) ? b : a; };
    const auto lastPredecessor = [&](TaskId task) {
        ExecutionId last;
        for (const TaskId before : schedule.predecessors[task])
            last = later(last, lastOfTask[before]);
        return last;
    };
    schedule.walk([&](TaskId hub) { lastOfTask[hub] = lastPredecessor(hub); },
                  [&](ExecutionId id) {
                      const Execution &execution = schedule.executions[id];
                      m_holdups[id] = {m_lastOnCore[execution.core], lastPredecessor(execution.task)};
                      m_lastOnCore[execution.core] = later(m_lastOnCore[execution.core], id);
                      lastOfTask[execution.task] = later(lastOfTask[execution.task], id);
                      for (const GapPart &part : before(id))
                          m_totals[execution.core][static_cast<std::size_t>(part.cause)] += part.time.length();
                  });
    for (const CoreId core : schedule.cores.ids())
        m_totals[core][static_cast<std::size_t>(GapCause::Finished)] = after(core).time.length();
}

std::array<GapPart, 3> Gaps::before(ExecutionId id) const
{
    const Execution &execution = m_schedule.executions[id];
    const Holdup &holdup = m_holdups[id];
    const Ticks to = std::clamp(execution.start, m_schedule.span.start, m_schedule.span.end);
    const Ticks from = std::clamp(endOf(holdup.previous), m_schedule.span.start, to);
    if (!m_schedule.hasDependencies())
        return {{{{from, to}, GapCause::Unknown, id}}};
    const StitchId stitch = m_schedule.tasks[execution.task].stitch;
    const Ticks opened = std::clamp(m_schedule.stitches[stitch].time.start, from, to);
    const Ticks ready = std::clamp(endOf(holdup.predecessor), opened, to);
    return {{{{from, opened},
              GapCause::Stitch,
              stitch.value != 0 ? m_schedule.stitches[StitchId(stitch.value - 1)].last : id},
             {{opened, ready}, GapCause::Predecessor, holdup.predecessor},
             {{ready, to}, GapCause::Dispatch, id}}};
}

GapPart Gaps::after(CoreId core) const
{
    const TimeRange span = m_schedule.span;
    return {{std::clamp(endOf(m_lastOnCore[core]), span.start, span.end), span.end},
            GapCause::Finished,
            m_lastOnCore[core]};
}

Ticks Gaps::earliestStart(ExecutionId id) const
{
    const Stitch &stitch = m_schedule.stitches[m_schedule.tasks[m_schedule.executions[id].task].stitch];
    return std::max({endOf(m_holdups[id].previous), endOf(m_holdups[id].predecessor), stitch.time.start});
}

double Gaps::totalUs(GapCause cause) const
{
    double total = 0;
    for (const CoreId core : m_schedule.cores.ids()) {
        if (m_schedule.cores[core].type != CoreType::Host)
            total += m_schedule.time.micros(m_totals[core][static_cast<std::size_t>(cause)]);
    }
    return total;
}

Pauses findPauses(const Schedule &schedule)
{
    Pauses pauses;
    Ticks covered = schedule.span.start;
    for (const Execution &execution : schedule.executions) {
        if (!schedule.runsOnAiCore(execution))
            continue;
        if (const TimeRange pause{covered, execution.start}; pause.length() > 0) {
            const bool opensStitch = schedule.stitches[schedule.tasks[execution.task].stitch].time.start > pause.start;
            (opensStitch ? pauses.betweenStitches : pauses.withinStitches) += pause.length();
            if (opensStitch && pause.length() > pauses.longestBetweenStitches.length())
                pauses.longestBetweenStitches = pause;
        }
        covered = std::max(covered, execution.end);
    }
    return pauses;
}

std::vector<TimeByCause> idleGrid(const Schedule &schedule, const Gaps &gaps, std::size_t columns)
{
    const TimeRange span = schedule.span;
    const double step = static_cast<double>(std::max<Ticks>(span.length(), 1)) / static_cast<double>(columns);
    std::vector<Ticks> edges;
    for (std::size_t column = 1; column < columns; ++column)
        edges.push_back(span.start + static_cast<Ticks>(step * static_cast<double>(column)));
    edges.push_back(span.end);

    std::vector<TimeByCause> grid(schedule.cores.size() * columns);
    // Each core's gaps come in order of time, so its column only moves forward.
    IdVector<CoreId, std::size_t> columnOf(schedule.cores.size());
    gaps.forEachPart([&](CoreId core, const GapPart &part) {
        std::size_t &column = columnOf[core];
        for (Ticks from = part.time.start; from < part.time.end;) {
            while (edges[column] <= from)
                ++column;
            const Ticks to = std::min(part.time.end, edges[column]);
            grid[core.value * columns + column][static_cast<std::size_t>(part.cause)] += to - from;
            from = to;
        }
    });
    return grid;
}

} // namespace opscope
