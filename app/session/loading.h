#pragma once

#include "core/analysis/compare/measurement.h"
#include "core/import/discovery.h"
#include "core/report/analysedrun.h"

namespace opscope {

RunPtr loadAndAnalyse(const RunRef &ref, const LoadRequest &request);

/// Calls `work(index)` for each run: small runs side by side, large ones in turn, so that only one is in memory.
void forEachRun(const std::vector<RunRef> &runs, const std::function<void(std::size_t)> &work);

/// A run that cannot be read gets a summary with no time, and the cause as its problem.
std::vector<RunSummary> summariseRuns(const std::vector<RunRef> &runs, const LoadRequest &request);

/// Where the built-in sample is.
QString samplePath();

} // namespace opscope
