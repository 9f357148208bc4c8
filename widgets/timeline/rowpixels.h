#pragma once

#include "core/model/trace.h"
#include "widgets/timeline/viewport.h"

namespace opscope {

/// What one column of pixels of one row shows.
struct RowPixel {
    SliceId slice;          ///< one that reaches into the column; none where it is empty
    float busy = 0;         ///< the share of the column that slices cover
    std::uint32_t next = 0; ///< the first slice that starts after the column
};

/// The times at the edges of `columns` equal columns. Closer in than a tick a column, edges repeat.
std::vector<Ticks> columnEdges(TimeRange time, int columns);

/// Costs one indexed search a column, however many slices there are.
void sampleRow(const Trace &trace, const Lane &lane, std::size_t row, const std::vector<Ticks> &edges,
               std::vector<RowPixel> &pixels);

/// The same for all rows of a lane at once: each column shows the row that is busiest there.
void sampleLane(const Trace &trace, const Lane &lane, const std::vector<Ticks> &edges, std::vector<RowPixel> &pixels);

} // namespace opscope
