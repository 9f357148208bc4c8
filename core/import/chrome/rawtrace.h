#pragma once

#include "core/model/tracebuilder.h"

namespace opscope {

/// A thread of a process of a file.
using TrackIndex = std::uint16_t;

struct RawTrack {
    std::uint16_t file = 0;
    QString pid;
    QString tid;
    QString processName;
    QString threadName;
    std::optional<double> processOrder;
    std::optional<double> threadOrder;
    bool isDeclared = false; ///< a metadata event names the thread
    std::vector<SliceDraft> slices;
};

struct RawKind {
    SliceKind kind;
    QString colourName; ///< Chrome's `cname`
};

/// A complete arrow, not yet bound to slices.
struct RawFlow {
    Ticks fromTime = 0;
    Ticks toTime = 0;
    std::uint32_t fromEvent = SliceTag::noEvent; ///< `bind_id`
    std::uint32_t toEvent = SliceTag::noEvent;
    TrackIndex fromTrack = 0;
    TrackIndex toTrack = 0;
    bool isDependency = false;    ///< named as PyPTO names its data edges
    bool endsInsideSlice = false; ///< otherwise it leads to the next slice that starts
};

/// The events of one or more Chrome trace files, on one time axis, before any producer has interpreted them.
struct RawTrace {
    TimeBase time;
    std::vector<ByteSource> files;
    std::vector<RawTrack> tracks; ///< indexed by TrackIndex; some may be unused
    IdVector<SliceKindId, RawKind> kinds;
    std::vector<std::vector<RawFlow>> flows; ///< in batches, as they were read
    std::vector<Counter> counters;
    std::size_t looseFlowEnds = 0; ///< starts without an end, and the reverse

    std::size_t flowCount() const
    {
        std::size_t count = 0;
        for (const std::vector<RawFlow> &batch : flows)
            count += batch.size();
        return count;
    }
};

} // namespace opscope
