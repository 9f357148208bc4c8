#pragma once

#include "core/base/statistics.h"
#include "core/model/trace.h"

namespace opscope {

/// Durations in the trace's own unit.
struct KindInRange {
    QString key;
    SliceKindId example;
    Tally durations;   ///< of whole slices
    double inside = 0; ///< only what lies within the range
};

struct DurationHistogram {
    struct Bin {
        Ticks from = 0;
        Ticks to = 0;
        std::size_t count = 0;
        SliceId longest;
    };

    std::vector<Bin> bins; ///< of equal width on a logarithmic scale
};

struct RangeStatistics {
    std::size_t slices = 0;
    double span = 0;                ///< first start to last end, within the range
    double busy = 0;                ///< each lane's union, summed
    double sum = 0;                 ///< plain sum of durations, so overlaps count twice
    std::vector<KindInRange> kinds; ///< largest share first
    DurationHistogram histogram;
};

/// Over the slices of `lanes` that touch the range; with a kind's key, over that kind only.
RangeStatistics measureRange(const Trace &trace, TimeRange range, const std::vector<LaneId> &lanes,
                             const QString &kindKey = {});

/// The lanes that statistics cover by default: without hubs, and without views that repeat the tasks.
std::vector<LaneId> primaryLanes(const Trace &trace);

} // namespace opscope
