#pragma once

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/analysis/schedule/scheduleanalysis.h"

namespace opscope {

enum class Outcome : std::uint8_t { Faster, Tie, Slower };

/// Whether a change is more than noise: beyond 2 % and 0.3 us and, with several launches, beyond their spread.
Outcome judgeChange(const std::vector<double> &baseUs, const std::vector<double> &newUs);

/// One cause's share of a change in time. The shares of a change add up to it exactly.
struct Contribution {
    QString key;
    QString label;
    double microseconds = 0;
};

struct Explanation {
    std::vector<Contribution> causes;
    QString mainCause; ///< in words, with its evidence
};

Explanation explainKernelChange(const KernelAnalysis &base, const KernelAnalysis &next);

/// Tasks of one kind in two runs or, where hashes changed, all other tasks of one label and core type.
struct KindChange {
    QString name;
    QString key; ///< in the new run
    Tally baseUs;
    Tally newUs;
    double effectUs = 0; ///< on the span
};

struct ScheduleChange : Explanation {
    std::vector<KindChange> kinds; ///< largest effect first
};

ScheduleChange explainScheduleChange(const Schedule &base, const ScheduleAnalysis &baseAnalysis, const Schedule &next,
                                     const ScheduleAnalysis &nextAnalysis);

} // namespace opscope
