#pragma once

#include "core/base/json.h"
#include "core/import/chrome/traceassembly.h"
#include "core/model/schedulebuilder.h"

namespace opscope {

/// The files that the simpler runtime writes beside its timings.
struct SimplerSidecars {
    QString dependenciesPath;
    std::vector<Link<std::int64_t>> edges;
    /// For each task, the names of its kernels on the cube core and the two vector cores; empty where it has none.
    QHash<std::int64_t, std::array<QString, 3>> kernelNames;

    static SimplerSidecars read(const RunRef &run, ImportContext &context);
    QString kernelName(std::int64_t task, CoreType type) const;
};

/// Joins the slices of each multi-core task, and takes the edges from the sidecars if they describe these tasks.
TaskGraphDraft groupSimplerTasks(const Trace &trace, const SimplerSidecars &sidecars, ImportContext &context);

/// The same for a swimlane, whose own arrows stand in for a missing `deps.json`. Its other arrows go to the trace.
TaskGraphDraft bindSimplerGraph(AssembledTrace &assembled, const RunRef &run, ImportContext &context);

} // namespace opscope
