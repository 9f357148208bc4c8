#pragma once

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/analysis/schedule/scheduleanalysis.h"
#include "core/report/description.h"

namespace opscope {

struct JudgedReport;
struct PipelineAnalysis;

/// A run with all that is known about it. It never changes, so threads and panels share it.
struct AnalysedRun {
    std::shared_ptr<const Run> run;
    Options options;
    std::optional<ScheduleAnalysis> schedule;
    std::optional<KernelAnalysis> kernel;
    std::shared_ptr<const std::vector<JudgedReport>> health; ///< worst first; set if the run has reports or graphs
    std::shared_ptr<const PipelineAnalysis> pipeline;
    Description description;

    /// Task Duration, or the span.
    std::optional<double> timeUs() const;
    const Trace *trace() const { return run->trace ? &*run->trace : nullptr; }
    const Schedule *tasks() const { return run->schedule ? &*run->schedule : nullptr; }
    const Gaps *gaps() const { return schedule && schedule->gaps ? &*schedule->gaps : nullptr; }
};

using RunPtr = std::shared_ptr<const AnalysedRun>;

RunPtr analyseRun(std::shared_ptr<const Run> run, const Options &options);

/// A place with all that follows from it: a slice's lane, kind, source line and Block report.
Place completePlace(const AnalysedRun &run, Place place);

} // namespace opscope
