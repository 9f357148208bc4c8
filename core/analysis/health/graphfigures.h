#pragma once

#include "core/model/health.h"

namespace opscope {

/// Distinct operations that write what each operation reads, without itself.
Adjacency<OperationId> predecessorsIn(const Graph &graph);

/// From its first operation to its last.
std::vector<OperationId> longestPathIn(const Graph &graph);

/// What a report of that stage would say, as far as a graph can tell, under the report's keys.
HealthValues computeHealthValues(const Graph &graph, Stage stage);

/// The report with what it lacks filled in from its graph, if that was read.
HealthReport completeReport(HealthReport report);

} // namespace opscope
