#pragma once

#include "core/model/graph.h"

#include <QRectF>

#include <stop_token>

namespace opscope {

/// A graph's operations and tensors as one list of nodes, operations first.
using NodeIndex = std::size_t;

struct GraphLayout {
    static constexpr QSizeF nodeSize{118, 34};

    std::vector<QRectF> boxes; ///< null for a node that is left out
    std::vector<std::pair<NodeIndex, NodeIndex>> edges;
    QRectF bounds;
    std::vector<OperationId> longestPath;
    bool isWhole = true;
};

/// Lays out with Graphviz's `dot`, which is given numbers only, never text from the profile. If the whole graph is
/// too large or takes too long, only the surroundings of `focus` are laid out. Throws a Failure if `dot` is missing.
GraphLayout layOutGraph(const Graph &graph, NodeIndex focus, bool tryWhole, const std::stop_token &stop);

} // namespace opscope
