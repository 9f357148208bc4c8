#pragma once

#include "core/model/graph.h"

namespace opscope {

/// Every function in a graph file or `program.json`. Throws a Failure.
std::vector<Graph> readGraphs(const QString &path);

} // namespace opscope
