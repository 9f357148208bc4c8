#pragma once

#include "core/import/chrome/rawtrace.h"
#include "core/import/context.h"

#include <functional>

namespace opscope {

/// Where a producer wants a track's slices.
struct LanePlacement {
    LaneGroup group;
    QString name;
    LaneRole role = LaneRole::Thread;
    double groupOrder = 0; ///< ties go by name
    double laneOrder = 0;
    bool keepWhenEmpty = false;
    bool startsFolded = false;
};

/// A lane for each thread, a group for each process.
LanePlacement placeAsThread(const RawTrack &track);

/// A trace whose arrows are still to be bound.
class AssembledTrace
{
public:
    /// Tracks that are placed alike share a lane.
    AssembledTrace(RawTrace raw, const std::function<LanePlacement(const RawTrack &)> &place);

    /// Calls `bind` for every flow, on all cores, and keeps the arrows with two ends, in file order.
    std::vector<Arrow> bindFlows(const std::function<Arrow(const RawFlow &)> &bind) const;
    /// Binds by `bind_id` where there is one, and otherwise by time, as Chrome does.
    Arrow bindAsChrome(const RawFlow &flow) const;
    LaneId laneOf(TrackIndex track) const { return m_laneOfTrack[track]; }
    TrackIndex trackOf(SliceId slice) const { return static_cast<TrackIndex>(m_tags[slice].track); }

    Trace trace;
    std::vector<std::vector<RawFlow>> flows;
    std::size_t looseFlowEnds = 0;

private:
    SliceId sliceAt(TrackIndex track, Ticks time, std::uint32_t event, bool inside) const;

    IdVector<SliceId, SliceTag> m_tags;
    std::vector<LaneId> m_laneOfTrack;
    std::vector<SliceId> m_sliceOfEvent;
};

/// Any Chrome trace, with no knowledge of its producer.
Trace assembleGenericTrace(RawTrace raw, ImportContext &context);

} // namespace opscope
