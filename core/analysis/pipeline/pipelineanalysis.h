#pragma once

#include "core/analysis/finding.h"
#include "core/model/pipeline.h"
#include "core/model/run.h"

namespace opscope {

struct PipeUse {
    QString pipe;
    LaneId lane;                    ///< none where there are only tables
    double instructions = 0;        ///< completed ones
    Ticks occupied = 0;             ///< the union of their spans, waits included
    std::vector<TimeRange> working; ///< the union without waits and set flags
};

/// Time that one pipe spent waiting for one thing.
struct WaitCharge {
    QString waiter;
    QString cause; ///< the pipe that set the flag; empty for another core, "BAR" for a barrier
    Ticks time = 0;
    SliceId longest;
};

struct SubCoreUse {
    QString name;
    TimeRange span = TimeRange::nothing();
    std::vector<PipeUse> pipes;
    std::vector<WaitCharge> waits; ///< longest first
    double instructions = 0;
    Ticks copying = 0;
    Ticks computing = 0;
    Ticks overlap = 0;
    Ticks unitsBusy = 0;   ///< copying or computing
    Ticks scalarAlone = 0; ///< only the scalar unit works
    Ticks fetchStall = 0;  ///< nothing works, and an instruction cache miss is open

    /// The most that could overlap.
    Ticks hideable() const { return std::min(copying, computing); }
    std::optional<double> overlapPercent() const
    {
        return hideable() > 0 ? std::optional(percentOf(static_cast<double>(overlap), static_cast<double>(hideable())))
                              : std::nullopt;
    }
};

/// An instruction or a source line, over all sub-cores.
struct HotSpot {
    QString key;
    SliceKindId kind; ///< of an instruction
    QString pipe;
    double calls = 0;
    double work = 0; ///< in the trace's own unit
    double waiting = 0;
};

struct PipelineAnalysis {
    std::vector<SubCoreUse> cores;
    std::size_t mainCore = 0;          ///< the one that copies and computes longest
    std::vector<HotSpot> instructions; ///< most work first
    std::vector<HotSpot> lines;
    bool lacksWorkingCores = false; ///< those that work left tables but no trace
};

/// Of the sub-cores whose names hold `type`. One with far fewer instructions than the busiest only starts up and ends.
std::vector<const SubCoreUse *> workingCores(const std::vector<SubCoreUse> &cores, const QString &type = {});

PipelineAnalysis analysePipeline(const Run &run);
std::vector<Finding> findPipelineFaults(const Trace &trace, const PipelineAnalysis &analysis);

QString waitCauseName(const WaitCharge &charge);

} // namespace opscope
