#pragma once

#include "core/analysis/schedule/bubbles.h"
#include "core/analysis/schedule/criticalpath.h"
#include "core/analysis/schedule/replay.h"
#include "core/model/run.h"

namespace opscope {

struct KindFigures {
    Tally durationUs;
    double pathWorkUs = 0;
    double pathWaitUs = 0;
    double activeUs = 0; ///< time during which at least one ran
    std::size_t coresUsed = 0;

    /// How many ran at once, on average, while any did.
    double width() const { return activeUs > 0 ? durationUs.sum / activeUs : 0; }
};

struct Prediction {
    QString key;
    QString label;
    Change change;
    double spanUs = 0;
};

/// Everything that is worked out about a PyPTO run. It refers to the run, which must outlive it.
struct ScheduleAnalysis {
    BubbleFigures bubbles;
    Ratings ratings;
    std::optional<double> memoryEfficiency;

    // These need the tasks themselves, which a log does not have.
    std::optional<Gaps> gaps;
    Pauses pauses;
    IdVector<TaskKindId, KindFigures> kinds;
    std::optional<double> launchUs;
    std::optional<double> controlOverhead;

    // And these need dependencies.
    std::optional<CriticalPath> path;
    IdVector<ExecutionId, Ticks> slack;
    double longestChainUs = 0;
    double workFloorUs = 0; ///< the busier core type's work, spread evenly over its cores
    std::vector<Prediction> predictions;

    const Prediction *prediction(const QString &key) const;
};

ScheduleAnalysis analyseSchedule(const Run &run);

/// Kinds by their work on the critical path, or by their total where there is no path; largest first.
std::vector<TaskKindId> kindsByWeight(const ScheduleAnalysis &analysis);

} // namespace opscope
