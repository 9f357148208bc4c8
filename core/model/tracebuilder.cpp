#include "core/model/tracebuilder.h"

#include "core/base/log.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <queue>

namespace opscope {
namespace {

template <typename T>
using MinHeap = std::priority_queue<T, std::vector<T>, std::greater<>>;

/// Gives each slice the lowest row that is free, which draws nested calls as a stack.
std::vector<std::uint32_t> assignRows(const auto &drafts, Ticks tolerance)
{
    std::vector<std::uint32_t> rows(drafts.size());
    MinHeap<std::pair<Ticks, std::uint32_t>> busy;
    MinHeap<std::uint32_t> vacant;
    Ticks firstRowEnd = -2 * tickLimit;
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const Ticks end = drafts[index].start + drafts[index].duration;
        // Ends must stay in order too, for binary search.
        const Ticks freeBy = std::min(drafts[index].start + tolerance, end);
        if (firstRowEnd <= freeBy) {
            firstRowEnd = end;
            continue;
        }
        for (; !busy.empty() && busy.top().first <= drafts[index].start; busy.pop())
            vacant.push(busy.top().second);
        if (vacant.empty())
            vacant.push(static_cast<std::uint32_t>(busy.size()) + 1);
        rows[index] = vacant.top();
        vacant.pop();
        busy.emplace(end, rows[index]);
    }
    return rows;
}

template <typename Draft>
void placeLane(BuiltTrace &result, LaneId lane, std::vector<Draft> drafts, std::uint32_t first)
{
    Trace &trace = result.trace;
    const auto outerFirst = [](const Draft &a, const Draft &b) {
        return a.start != b.start ? a.start < b.start : a.duration > b.duration;
    };
    if (!std::ranges::is_sorted(drafts, outerFirst))
        std::ranges::stable_sort(drafts, outerFirst);

    // Producers round to a nanosecond at best; a smaller overlap is noise from their doubles.
    const Ticks tolerance = trace.time.ticksAreCycles ? 0 : static_cast<Ticks>(trace.time.ticksPerMicrosecond / 1000);
    const std::vector<std::uint32_t> rowOf = assignRows(drafts, tolerance > 1 ? tolerance : 0);
    std::vector<SliceRow> &rows = trace.lanes[lane].rows;
    for (const std::uint32_t row : rowOf) {
        if (row >= rows.size())
            rows.resize(row + 1);
        ++rows[row].last;
    }
    for (SliceRow &row : rows) {
        const std::uint32_t count = row.last;
        row = {first, first};
        first += count;
    }
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const Draft &draft = drafts[index];
        const SliceId id(rows[rowOf[index]].last++);
        trace.slices[id] = {draft.start, draft.duration, draft.kind, lane};
        if constexpr (std::is_same_v<Draft, SliceDraft>) {
            trace.origins[id] = draft.origin;
            result.tags[id] = draft.tag;
        }
    }
    for (const SliceRow row : rows)
        trace.lanes[lane].startIndexes.emplace_back(
            row.size(), [&](std::size_t at) { return trace.slices[SliceId(row.first + at)].start; });
}

/// The extent of all slices but those that lie far from the rest.
TimeRange focusOf(const Trace &trace)
{
    std::vector<Ticks> starts;
    std::vector<Ticks> durations;
    for (std::size_t index = 0; index < trace.slices.size(); index += trace.slices.size() / 2048 + 1) {
        starts.push_back(trace.slices[SliceId(index)].start);
        durations.push_back(trace.slices[SliceId(index)].duration);
    }
    const Ticks middle = quantile(starts, 0.5);
    std::vector<Ticks> distances;
    distances.reserve(starts.size());
    for (const Ticks start : starts)
        distances.push_back(std::abs(start - middle));
    const Ticks spread = std::max({quantile(distances, 0.9), quantile(durations, 0.5), Ticks(1)});
    const Ticks reach = std::min(spread, tickLimit / 50) * 50;
    if (trace.extent.length() <= reach)
        return trace.extent;

    TimeRange focus = TimeRange::nothing();
    for (const Slice &slice : trace.slices) {
        if (std::abs(slice.start - middle) <= reach)
            focus.include({slice.start, slice.duration <= 2 * reach ? slice.end() : slice.start});
    }
    return focus.length() > 0 && focus.length() < trace.extent.length() / 4 ? focus : trace.extent;
}

} // namespace

template <typename Draft>
LaneId TraceBuilder<Draft>::lane(const LaneGroup &group, const QString &name, LaneRole role, bool startsFolded)
{
    GroupId &groupId = m_groups[group.name];
    if (!groupId)
        groupId = m_trace.groups.add(group);
    LaneId &laneId = m_lanes[{groupId.value, name}];
    if (!laneId) {
        laneId = m_trace.lanes.add({name, groupId, role, startsFolded, {}, {}});
        m_drafts.emplace_back();
    }
    return laneId;
}

template <typename Draft>
BuiltTrace TraceBuilder<Draft>::finish() &&
{
    const StepTimer timer("pack lanes");
    std::vector<std::uint32_t> firsts;
    std::uint32_t total = 0;
    for (const std::vector<Draft> &drafts : m_drafts) {
        firsts.push_back(total);
        total += static_cast<std::uint32_t>(drafts.size());
    }
    BuiltTrace result{std::move(m_trace), {}};
    Trace &trace = result.trace;
    const std::size_t detailed = std::is_same_v<Draft, SliceDraft> ? total : 0;
    inParallel(
        [&] {
            resizeLarge(trace.slices, total);
            resizeLarge(result.tags, detailed);
        },
        [&] { resizeLarge(trace.origins, detailed); });
    parallelFor(m_drafts.size(), [&](std::size_t lane, std::size_t) {
        placeLane(result, LaneId(lane), std::move(m_drafts[LaneId(lane)]), firsts[lane]);
    });

    resizeLarge(trace.durationBefore, total + 1);
    TimeRange extent = TimeRange::nothing();
    for (const SliceId id : trace.slices.ids()) {
        const Slice &slice = trace.slices[id];
        trace.durationBefore[id.value + 1] =
            trace.durationBefore[id.value] + static_cast<std::uint64_t>(slice.duration);
        extent.include(slice.range());
    }
    for (const Counter &counter : trace.counters) {
        if (total == 0 && !counter.samples.empty())
            extent.include({counter.samples.front().time, counter.samples.back().time});
    }
    trace.extent = extent.isNothing() ? TimeRange() : extent;
    trace.focus = total == 0 ? trace.extent : focusOf(trace);
    trace.zero = trace.focus.start;
    return result;
}

template class TraceBuilder<Slice>;
template class TraceBuilder<SliceDraft>;

} // namespace opscope
