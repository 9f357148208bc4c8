#include "core/import/pypto/canngraph.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/import/pypto/topology.h"

namespace opscope {
namespace {

/// Finds the slice of a lane whose start, or end, is nearest to a time.
class EdgeIndex
{
public:
    EdgeIndex(const Trace &trace, const Lane &lane, bool byEnd)
    {
        m_entries.reserve(lane.slices().size());
        for (const SliceId slice : lane.slices())
            m_entries.push_back({byEnd ? trace.slices[slice].end() : trace.slices[slice].start, slice});
        if (lane.rows.size() > 1)
            std::ranges::stable_sort(m_entries, {}, &Entry::time);
        m_index = TimeIndex(m_entries.size(), [&](std::size_t at) { return m_entries[at].time; });
    }
    EdgeIndex() = default;

    struct Match {
        SliceId slice;
        Ticks distance = tickLimit;
        bool isTied = false;
    };
    Match nearest(Ticks time) const
    {
        if (m_entries.empty())
            return {};
        const auto [first, last] = m_index.around(time);
        auto at = std::ranges::lower_bound(m_entries.begin() + first, m_entries.begin() + last, time, {}, &Entry::time);
        if (at == m_entries.end() || (at != m_entries.begin() && time - (at - 1)->time < at->time - time))
            --at;
        const bool isTied = (at != m_entries.begin() && (at - 1)->time == at->time) ||
                            (at + 1 != m_entries.end() && (at + 1)->time == at->time);
        // Tied hubs cannot be told apart, so one of them takes the edges on both sides.
        if (isTied)
            at = std::ranges::lower_bound(m_entries, at->time, {}, &Entry::time);
        return {at->slice, std::abs(at->time - time), isTied};
    }

private:
    struct Entry {
        Ticks time;
        SliceId slice;
    };

    std::vector<Entry> m_entries;
    TimeIndex m_index;
};

bool isTaskLane(const Lane &lane)
{
    return lane.role != LaneRole::Thread && lane.role != LaneRole::Launch;
}

class ArrowBinder
{
public:
    explicit ArrowBinder(const AssembledTrace &assembled)
        : m_assembled(assembled), m_starts(assembled.trace.lanes.size()), m_ends(m_starts.size())
    {
        const Trace &trace = assembled.trace;
        parallelFor(m_starts.size(), [&](std::size_t index, std::size_t) {
            if (const LaneId lane(index); isTaskLane(trace.lanes[lane])) {
                m_starts[lane] = {trace, trace.lanes[lane], false};
                m_ends[lane] = {trace, trace.lanes[lane], true};
            }
        });
        // An arrow leaves a little before its task's end: 0.1 us in older files, 0.0001 us in newer ones.
        const auto older = static_cast<Ticks>(trace.time.ticksPerMicrosecond / 10);
        m_lead = misfit(older) < misfit(older / 1000) ? older : older / 1000;
        m_tolerance = older / 20;
    }

    Arrow bind(const RawFlow &flow)
    {
        const EdgeIndex::Match from = find(m_ends, flow.fromTrack, flow.fromTime + m_lead);
        const EdgeIndex::Match to = find(m_starts, flow.toTrack, flow.toTime);
        if (from.distance > m_tolerance || to.distance > m_tolerance)
            return {};
        if ((from.isTied || to.isTied) && !m_hasTies)
            m_hasTies = true;
        return {from.slice, to.slice};
    }
    bool hasTies() const { return m_hasTies; }

private:
    EdgeIndex::Match find(const IdVector<LaneId, EdgeIndex> &index, TrackIndex track, Ticks time) const
    {
        const LaneId lane = m_assembled.laneOf(track);
        return lane ? index[lane].nearest(time) : EdgeIndex::Match();
    }

    double misfit(Ticks lead) const
    {
        const double cap = m_assembled.trace.time.ticksPerMicrosecond;
        double total = 0;
        std::size_t tried = 0;
        for (const std::vector<RawFlow> &batch : m_assembled.flows) {
            for (auto flow = batch.begin(); flow != batch.end() && tried < 2000; ++flow, ++tried)
                total +=
                    std::min(cap, static_cast<double>(find(m_ends, flow->fromTrack, flow->fromTime + lead).distance));
        }
        return total;
    }

    const AssembledTrace &m_assembled;
    IdVector<LaneId, EdgeIndex> m_starts;
    IdVector<LaneId, EdgeIndex> m_ends;
    Ticks m_lead = 0;
    Ticks m_tolerance = 0;
    std::atomic<bool> m_hasTies = false;
};

/// The topology names tasks by id, which packs function and operation in one of two ways.
std::optional<std::vector<Link<TaskId>>> edgesFromTopology(const Topology &topology, const Trace &trace,
                                                           const TaskGraphDraft &graph)
{
    if (topology.nodes.size() != graph.taskCount)
        return std::nullopt;
    for (const int shift : {16, 20}) {
        TaskLookup lookup;
        lookup.reserve(graph.taskCount);
        for (const SliceId slice : trace.slices.ids()) {
            const auto &[stitch, function, operation] = trace.origins[slice].numbers;
            if (graph.taskOfSlice[slice])
                lookup.add(stitch, std::int64_t(function) << shift | operation, graph.taskOfSlice[slice]);
        }
        if (auto edges = lookup.edgesOf(topology))
            return edges;
    }
    return std::nullopt;
}

/// Hubs with equal times share their arrows, so an edge between two of them joins one to itself. It still counts as
/// a dependency, and gets a hub of its own to end at.
void untieLoops(TaskGraphDraft &graph)
{
    for (Link<TaskId> &edge : graph.edges) {
        if (edge.from == edge.to)
            edge.to = TaskId(graph.taskCount++);
    }
}

} // namespace

TaskGraphDraft bindCannGraph(AssembledTrace &assembled, const RunRef &run, ImportContext &context)
{
    Trace &trace = assembled.trace;
    TaskGraphDraft graph{.runtime = Runtime::Cann};
    graph.taskOfSlice.resize(trace.slices.size());
    for (const Lane &lane : trace.lanes) {
        for (const SliceId slice : isTaskLane(lane) ? lane.slices() : SliceRow())
            graph.taskOfSlice[slice] = TaskId(graph.taskCount++);
        for (const SliceId slice : lane.role == LaneRole::Hubs ? lane.slices() : SliceRow()) {
            SliceKind &kind = trace.kinds[trace.slices[slice].kind];
            kind.activity = kind.label.startsWith(u"fake") ? Activity::Overhead : kind.activity;
        }
    }

    ArrowBinder binder(assembled);
    const std::vector<Arrow> arrows = assembled.bindFlows([&](const RawFlow &flow) { return binder.bind(flow); });
    graph.edges.reserve(arrows.size());
    for (const Arrow &arrow : arrows)
        graph.edges.push_back({graph.taskOfSlice[arrow.from], graph.taskOfSlice[arrow.to]});

    const std::size_t unbound = trace.flowCount - arrows.size() + assembled.looseFlowEnds;
    if (binder.hasTies() || arrows.empty() || unbound != 0) {
        if (const std::optional<Topology> topology = readTopology(run, context)) {
            if (auto edges = edgesFromTopology(*topology, trace, graph)) {
                graph.edges = std::move(*edges);
                return graph;
            }
            context.note(topology->path, Tr::tr("describes other tasks than the swimlane, and was not used"));
        }
    }
    untieLoops(graph);
    if (unbound != 0)
        context.damage(run.files.front().path,
                       Tr::tr("dependencies that meet no task were left out: %1").arg(formatCount(unbound)));
    return graph;
}

} // namespace opscope
