#pragma once

#include "core/base/statistics.h"
#include "core/model/schedule.h"

namespace opscope {

/// The figures of `bubble_analysis.log`, as that log defines them: hubs count with their invented times, and nothing
/// is clamped at zero.
BubbleFigures recomputeBubbles(const Trace &trace, const Schedule &schedule);

double utilizationOf(const CoreWaits &core);
double bubbleRateOf(const CoreWaits &core);

struct CoreGroupFigures {
    Tally utilization;
    Tally bubbleRate;
    Tally busy;
    std::size_t activeCores = 0;

    /// 100 x (1 - deviation / mean) of busy time; it can be negative.
    double balance() const;
};

struct Ratings {
    double spanUs = 0;
    std::size_t tasks = 0;
    CoreGroupFigures all;
    CoreGroupFigures cube;
    CoreGroupFigures vector;
    double spanUtilization = 0;
    CoreType busierType = CoreType::Cube;
    double occupancy = 0; ///< of the busier type, counting the cores that any chip has even if they are not listed
    int utilizationStars = 0;
    int bubbleStars = 0;
    int balanceStars = 0;
    int overallStars = 0;

    const CoreGroupFigures &of(CoreType type) const { return type == CoreType::Cube ? cube : vector; }
    /// The cores listed, or the fewest that a chip has.
    double coresAvailable(CoreType type) const;
};

/// `spanUs` defaults to the longest work time, which is all that a log can tell.
Ratings rateCores(const std::vector<CoreWaits> &cores, std::optional<double> spanUs = std::nullopt);

} // namespace opscope
