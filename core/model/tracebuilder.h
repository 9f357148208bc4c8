#pragma once

#include "core/model/trace.h"

#include <QHash>

namespace opscope {

/// What a reader wants to know about a slice again once it has its place, to bind arrows to it.
struct SliceTag {
    static constexpr std::uint32_t noEvent = 0xffffffff;

    std::uint32_t event = noEvent;
    std::uint32_t track = 0;
};

struct SliceDraft {
    Ticks start = 0;
    Ticks duration = 0;
    SliceOrigin origin;
    SliceKindId kind;
    SliceTag tag;
};

struct BuiltTrace {
    Trace trace;
    IdVector<SliceId, SliceTag> tags;
};

/// Collects slices in any order and packs each lane's overlaps into rows. `Draft` is SliceDraft or, at less than half
/// the memory, a bare Slice, which leaves the trace without origins and tags.
template <typename Draft>
class TraceBuilder
{
public:
    explicit TraceBuilder(TimeBase time) { m_trace.time = time; }

    /// The lane of that name in that group, made if it is new. Lanes and groups keep the order in which they were made.
    LaneId lane(const LaneGroup &group, const QString &name, LaneRole role, bool startsFolded = false);
    std::vector<Draft> &slicesOf(LaneId lane) { return m_drafts[lane]; }
    /// For kinds, counters and files; slices are not there until `finish`.
    Trace &trace() { return m_trace; }

    BuiltTrace finish() &&;

private:
    Trace m_trace;
    IdVector<LaneId, std::vector<Draft>> m_drafts;
    QHash<QString, GroupId> m_groups;
    QHash<std::pair<std::uint32_t, QString>, LaneId> m_lanes;
};

} // namespace opscope
