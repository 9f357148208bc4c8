#pragma once

#include "core/model/schedule.h"

#include <functional>

namespace opscope {

/// In the order in which they follow one another within one gap.
enum class GapCause : std::uint8_t { Stitch, Predecessor, Dispatch, Unknown, Finished };
constexpr std::size_t gapCauseCount = 5;
using TimeByCause = std::array<Ticks, gapCauseCount>;

QString gapCauseName(GapCause cause);

/// What an execution could have been waiting for. Both started before it.
struct Holdup {
    ExecutionId previous;    ///< what kept its core until last
    ExecutionId predecessor; ///< the predecessor that ended last, looking through hubs
};

struct GapPart {
    TimeRange time;
    GapCause cause = GapCause::Unknown;
    ExecutionId heldBy; ///< the task waited for, or else the one that started late
};

/// Why each core was idle whenever it was.
class Gaps
{
public:
    explicit Gaps(const Schedule &schedule);

    const Holdup &holdupOf(ExecutionId execution) const { return m_holdups[execution]; }
    /// The idle time on an execution's core just before it. Parts that do not apply are empty.
    std::array<GapPart, 3> before(ExecutionId id) const;
    /// The idle time after a core's last task.
    GapPart after(CoreId core) const;
    /// When its core, its predecessors and its stitch were all there.
    Ticks earliestStart(ExecutionId id) const;
    const TimeByCause &totalsOf(CoreId core) const { return m_totals[core]; }
    /// Over all cube and vector cores, in microseconds.
    double totalUs(GapCause cause) const;

    /// Calls `visit(core, part)` for every part that is not empty.
    void forEachPart(const auto &visit) const
    {
        for (const ExecutionId id : m_schedule.executions.ids()) {
            for (const GapPart &part : before(id)) {
                if (part.time.length() > 0)
                    visit(m_schedule.executions[id].core, part);
            }
        }
        for (const CoreId core : m_schedule.cores.ids()) {
            if (const GapPart part = after(core); part.time.length() > 0)
                visit(core, part);
        }
    }

private:
    Ticks endOf(ExecutionId id) const
    {
        return id ? m_schedule.executions[id].end : m_schedule.executions.front().start;
    }

    const Schedule &m_schedule;
    IdVector<ExecutionId, Holdup> m_holdups;
    IdVector<CoreId, ExecutionId> m_lastOnCore;
    IdVector<CoreId, TimeByCause> m_totals;
};

/// The time in the span when no core at all had a task.
struct Pauses {
    Ticks betweenStitches = 0;
    Ticks withinStitches = 0;
    TimeRange longestBetweenStitches;

    Ticks total() const { return betweenStitches + withinStitches; }
};
Pauses findPauses(const Schedule &schedule);

/// For each cube and vector core and each of `columns` equal steps of the span, the idle time by cause.
std::vector<TimeByCause> idleGrid(const Schedule &schedule, const Gaps &gaps, std::size_t columns);

} // namespace opscope
