#include "widgets/timeline/rowpixels.h"

namespace opscope {

std::vector<Ticks> columnEdges(TimeRange time, int columns)
{
    std::vector<Ticks> edges(static_cast<std::size_t>(std::max(columns, 1)) + 1);
    const double step = static_cast<double>(time.length()) / static_cast<double>(edges.size() - 1);
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
        edges[edge] = time.start + static_cast<Ticks>(step * static_cast<double>(edge) + 1e-6);
    return edges;
}

void sampleRow(const Trace &trace, const Lane &lane, std::size_t rowIndex, const std::vector<Ticks> &edges,
               std::vector<RowPixel> &pixels)
{
    pixels.assign(edges.size() - 1, {});
    if (rowIndex >= lane.rows.size())
        return;
    const SliceRow row = lane.rows[rowIndex];
    const Slice *const slices = trace.slices.data();

    // Separate passes let the processor overlap the cache misses of many columns.
    thread_local std::vector<std::pair<std::uint32_t, std::uint32_t>> bounds;
    bounds.resize(edges.size());
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
        bounds[edge] = lane.startIndexes[rowIndex].around(edges[edge]);
    const auto startedBefore = [&](std::size_t edge, Ticks time) {
        const Slice *first = slices + row.first + bounds[edge].first;
        const Slice *last = slices + row.first + bounds[edge].second;
        return static_cast<std::uint32_t>(
            std::partition_point(first, last, [&](const Slice &slice) { return slice.start < time; }) - slices);
    };
    const auto busyUntil = [&](std::uint32_t started, Ticks time) {
        const Ticks overhang = started > row.first ? std::max<Ticks>(0, slices[started - 1].end() - time) : 0;
        return trace.durationBefore[started] - static_cast<std::uint64_t>(overhang);
    };

    constexpr std::size_t lookAhead = 12;
    std::uint32_t before = startedBefore(0, edges[0]);
    std::uint64_t busyBefore = busyUntil(before, edges[0]);
    for (std::size_t column = 0; column < pixels.size(); ++column) {
#ifdef __GNUC__
        if (column + lookAhead < edges.size()) {
            const std::uint32_t ahead = row.first + bounds[column + lookAhead].first;
            __builtin_prefetch(slices + std::max(ahead, 1U) - 1);
            __builtin_prefetch(reinterpret_cast<const char *>(slices + ahead) + 40);
            __builtin_prefetch(trace.durationBefore.data() + ahead);
        }
#endif
        const Ticks from = edges[column];
        const Ticks to = edges[column + 1];
        RowPixel &pixel = pixels[column];
        if (from == to) {
            // The column lies within one tick.
            pixel.next = startedBefore(column, from + 1);
            if (pixel.next > row.first && slices[pixel.next - 1].end() > from)
                pixel = {SliceId(pixel.next - 1), 1, pixel.next};
            continue;
        }
        pixel.next = startedBefore(column + 1, to);
        const std::uint64_t busyAfter = busyUntil(pixel.next, to);
        if (pixel.next > before || (before > row.first && slices[before - 1].end() > from)) {
            pixel.slice = SliceId(pixel.next - 1);
            pixel.busy = std::clamp(static_cast<float>(static_cast<Ticks>(busyAfter - busyBefore)) /
                                        static_cast<float>(to - from),
                                    0.0F, 1.0F);
        }
        before = pixel.next;
        busyBefore = busyAfter;
    }
}

void sampleLane(const Trace &trace, const Lane &lane, const std::vector<Ticks> &edges, std::vector<RowPixel> &pixels)
{
    // Slices take the lowest free row, so beyond the first few there is nothing that those do not cover.
    constexpr std::size_t rowsMerged = 8;
    sampleRow(trace, lane, 0, edges, pixels);
    std::vector<RowPixel> other;
    for (std::size_t row = 1; row < std::min(lane.rows.size(), rowsMerged); ++row) {
        sampleRow(trace, lane, row, edges, other);
        for (std::size_t column = 0; column < pixels.size(); ++column) {
            if (other[column].slice && (!pixels[column].slice || other[column].busy > pixels[column].busy))
                pixels[column] = other[column];
        }
    }
}

} // namespace opscope
