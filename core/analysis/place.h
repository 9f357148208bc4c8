#pragma once

#include "core/model/trace.h"

namespace opscope {

/// Something in a graph file.
struct GraphNode {
    enum class Kind : std::uint8_t { None, Operation, Tensor, Subgraph, Function };

    Kind kind = Kind::None;
    std::int64_t number = 0; ///< the compiler's; for a function, its place in the file

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const GraphNode &) const = default;
};

/// What a link leads to, and what all panels share as the selection. Any part may be empty.
struct Place {
    QString lane; ///< a Trace::laneKey, a core or a block
    SliceId slice;
    QString kind; ///< a SliceKind::key
    std::optional<TimeRange> range;
    QString file;   ///< a health report or a graph
    GraphNode node; ///< in that graph
    QString code;   ///< `path:line`
    QString run;    ///< the path of another run

    bool isEmpty() const { return *this == Place(); }
    bool operator==(const Place &) const = default;
};

} // namespace opscope
