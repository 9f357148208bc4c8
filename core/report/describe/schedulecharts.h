#pragma once

#include "core/analysis/schedule/scheduleanalysis.h"
#include "core/report/chart.h"

namespace opscope {

inline Ink inkOf(GapCause cause)
{
    return static_cast<Ink>(static_cast<int>(Ink::Stitch) + static_cast<int>(cause));
}

Chart chartTimeByCause(const Schedule &schedule, const Gaps &gaps, const BubbleFigures &bubbles);
Chart chartLoggedWaits(const BubbleFigures &bubbles, double spanUs);
Chart chartGapsOverTime(const Schedule &schedule, const Gaps &gaps);
/// For a log alone: cores against kinds of wait.
Chart chartWaitShares(const BubbleFigures &bubbles, double spanUs);

} // namespace opscope
