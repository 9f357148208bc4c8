#pragma once

#include "core/analysis/finding.h"
#include "core/analysis/schedule/scheduleanalysis.h"
#include "core/model/health.h"

namespace opscope {

/// A report with its faults, and what its leaf cost in the run if there is a swimlane.
struct JudgedReport {
    HealthReport report;
    std::vector<Finding> faults;
    std::optional<double> taskTimeUs;
};

/// Worst first. `analysis` is null without a swimlane.
std::vector<JudgedReport> judgeHealth(const Run &run, const ScheduleAnalysis *analysis);

/// The worst fault of each kind, which says how many others share it.
std::vector<Finding> summariseHealthFaults(const std::vector<JudgedReport> &reports);

} // namespace opscope
