#pragma once

#include "core/model/trace.h"

namespace opscope {

/// What a link leads to, and what all panels share as the selection. Any part may be empty.
struct Place {
    QString lane; ///< a Trace::laneKey, a core or a block
    SliceId slice;
    QString kind; ///< a SliceKind::key
    std::optional<TimeRange> range;
    QString file; ///< a health report or a graph
    QString node; ///< in that graph: "op:10003", "tensor:42" or "subgraph:3"
    QString code; ///< `path:line`
    QString run;  ///< the path of another run

    bool isEmpty() const { return *this == Place(); }
    bool operator==(const Place &) const = default;
};

} // namespace opscope
