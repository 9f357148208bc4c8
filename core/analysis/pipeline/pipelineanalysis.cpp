#include "core/analysis/pipeline/pipelineanalysis.h"

#include "core/analysis/thresholds.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <map>
#include <ranges>

namespace opscope {
namespace {

using Ranges = std::vector<TimeRange>;

/// Rows are sorted and disjoint, so merging them one by one needs no sort.
Ranges unionOfLane(const Trace &trace, const Lane &lane, const auto &counts)
{
    Ranges all;
    for (const SliceRow row : lane.rows | std::views::reverse) {
        const auto before = std::ssize(all);
        for (const SliceId id : row) {
            if (counts(trace.kindOf(id)))
                all.push_back(trace.slices[id].range());
        }
        std::ranges::inplace_merge(all, all.begin() + before, {}, &TimeRange::start);
        all = unionOf(std::move(all));
    }
    return all;
}

Ranges joined(Ranges first, const Ranges &second)
{
    const auto before = std::ssize(first);
    first.insert(first.end(), second.begin(), second.end());
    std::ranges::inplace_merge(first, first.begin() + before, {}, &TimeRange::start);
    return unionOf(std::move(first));
}

void chargeWaits(SubCoreUse &use, const Trace &trace, const Lane &lane, const IdVector<SliceId, LaneId> &setters)
{
    std::map<QString, std::pair<Ranges, SliceId>> byCause;
    for (const SliceId id : lane.slices()) {
        const SliceKind &kind = trace.kindOf(id);
        if (kind.activity != Activity::Wait)
            continue;
        const LaneId setter = setters[id];
        const bool isOtherCore = setter ? trace.lanes[setter].group != lane.group
                                        : kind.label.contains(u"_DEV") || kind.label.contains(u"INTRA");
        auto &[spans, longest] = byCause[isOtherCore ? QString()
                                         : setter    ? trace.lanes[setter].name
                                                     : kind.label.toUpper()];
        spans.push_back(trace.slices[id].range());
        longest = !longest || trace.slices[id].duration > trace.slices[longest].duration ? id : longest;
    }
    for (auto &[cause, waits] : byCause) {
        if (const Ticks time = totalLength(unionOf(std::move(waits.first))); time > 0)
            use.waits.push_back({lane.name, cause, time, waits.second});
    }
}

SubCoreUse measureSubCore(const Trace &trace, const Pipeline::SubCore &core, const IdVector<SliceId, LaneId> &setters)
{
    SubCoreUse use{core.name};
    Ranges copying;
    Ranges computing;
    Ranges scalar;
    Ranges misses;
    for (const LaneId id : trace.lanes.ids()) {
        const Lane &lane = trace.lanes[id];
        if (lane.group != core.group)
            continue;
        if (lane.name == cacheMissLane) {
            misses = unionOfLane(trace, lane, [](const SliceKind &) { return true; });
            continue;
        }
        const auto isCompleted = [](const SliceKind &kind) {
            return kind.activity != Activity::Overhead && !kind.unfinished;
        };
        PipeUse pipe{lane.name, id, 0, totalLength(unionOfLane(trace, lane, isCompleted)),
                     unionOfLane(trace, lane, [](const SliceKind &kind) { return kind.activity == Activity::Work; })};
        for (const SliceId slice : lane.slices()) {
            pipe.instructions += isCompleted(trace.kindOf(slice)) ? 1 : 0;
            use.span.include(trace.slices[slice].range());
        }
        const bool copies = lane.name.startsWith(u"MTE") || lane.name == u"FIXP";
        const bool computes = lane.name == u"CUBE" || lane.name == u"VECTOR" || lane.name.startsWith(u"RVEC");
        Ranges &part = copies ? copying : computes ? computing : scalar;
        part = joined(std::move(part), pipe.working);
        chargeWaits(use, trace, lane, setters);
        use.instructions += pipe.instructions;
        if (pipe.instructions > 0)
            use.pipes.push_back(std::move(pipe));
    }
    std::ranges::stable_sort(use.waits, std::greater(), &WaitCharge::time);
    const Ranges units = joined(copying, computing);
    const Ranges anything = joined(units, scalar);
    use.copying = totalLength(copying);
    use.computing = totalLength(computing);
    use.overlap = sharedLength(copying, computing);
    use.unitsBusy = totalLength(units);
    use.scalarAlone = totalLength(anything) - use.unitsBusy;
    use.fetchStall = sharedLength(misses, {use.span}) - sharedLength(misses, anything);
    return use;
}

SubCoreUse countFromTables(const Pipeline::SubCore &core)
{
    SubCoreUse use{core.name};
    for (const CostRow &row : core.instructions) {
        auto pipe = std::ranges::find(use.pipes, row.pipe, &PipeUse::pipe);
        if (pipe == use.pipes.end() && !row.pipe.isEmpty())
            pipe = use.pipes.insert(pipe, {row.pipe});
        if (pipe != use.pipes.end())
            pipe->instructions += row.calls;
        use.instructions += row.calls;
    }
    return use;
}

void sortByWork(std::vector<HotSpot> &spots)
{
    std::ranges::stable_sort(spots, std::greater(),
                             [](const HotSpot &spot) { return std::pair(spot.work, spot.waiting); });
}

std::vector<HotSpot> findHotInstructions(const Trace &trace)
{
    IdVector<SliceKindId, HotSpot> byKind(trace.kinds.size());
    for (const Slice &slice : trace.slices) {
        HotSpot &spot = byKind[slice.kind];
        if (spot.calls++ == 0)
            spot.pipe = trace.lanes[slice.lane].name;
        (trace.kinds[slice.kind].activity == Activity::Work ? spot.work : spot.waiting) +=
            trace.time.native(slice.duration);
    }
    std::vector<HotSpot> spots;
    QHash<QString, std::size_t> places;
    for (const SliceKindId id : byKind.ids()) {
        if (byKind[id].calls == 0 || trace.kinds[id].activity == Activity::Overhead)
            continue;
        const QString key = trace.kinds[id].key();
        if (!places.contains(key)) {
            places.insert(key, spots.size());
            spots.push_back({key, id, byKind[id].pipe});
        }
        HotSpot &spot = spots[places.value(key)];
        spot.calls += byKind[id].calls;
        spot.work += byKind[id].work;
        spot.waiting += byKind[id].waiting;
    }
    sortByWork(spots);
    return spots;
}

/// A line's time is the union of its instructions' spans on each sub-core, and includes what is inlined into it.
std::vector<HotSpot> findHotLines(const Trace &trace)
{
    std::vector<HotSpot> lines;
    QHash<QString, std::size_t> places;
    IdVector<SliceKindId, std::vector<std::size_t>> linesOfKind(trace.kinds.size());
    for (const SliceKindId id : trace.kinds.ids()) {
        QStringList frames = trace.kinds[id].activity == Activity::Overhead
                                 ? QStringList()
                                 : trace.kinds[id].code.split(u'\n', Qt::SkipEmptyParts);
        frames.removeDuplicates();
        for (const QString &frame : std::as_const(frames)) {
            if (!places.contains(frame)) {
                places.insert(frame, lines.size());
                lines.push_back({frame});
            }
            linesOfKind[id].push_back(places.value(frame));
        }
    }
    for (const GroupId group : lines.empty() ? IdRange<GroupId>() : trace.groups.ids()) {
        std::vector<std::array<Ranges, 2>> spans(lines.size());
        for (const Lane &lane : trace.lanes) {
            for (const SliceId id : lane.group == group ? lane.slices() : SliceRow()) {
                for (const std::size_t line : linesOfKind[trace.slices[id].kind])
                    spans[line][trace.kindOf(id).activity == Activity::Work ? 0 : 1].push_back(
                        trace.slices[id].range());
            }
        }
        for (std::size_t line = 0; line < lines.size(); ++line) {
            auto &[work, waiting] = spans[line];
            lines[line].calls += static_cast<double>(work.size() + waiting.size());
            lines[line].work += trace.time.native(totalLength(unionOf(std::move(work))));
            lines[line].waiting += trace.time.native(totalLength(unionOf(std::move(waiting))));
        }
    }
    std::erase_if(lines, [](const HotSpot &line) { return line.calls == 0; });
    sortByWork(lines);
    return lines;
}

} // namespace

QString waitCauseName(const WaitCharge &charge)
{
    return charge.cause.isEmpty() ? Tr::tr("another core") : charge.cause;
}

std::vector<const SubCoreUse *> workingCores(const std::vector<SubCoreUse> &cores, const QString &type)
{
    std::vector<const SubCoreUse *> working;
    double most = 0;
    for (const SubCoreUse &core : cores) {
        if (core.name.contains(type)) {
            working.push_back(&core);
            most = std::max(most, core.instructions);
        }
    }
    const double least = most * threshold("working_core_pct") / 100;
    std::erase_if(working, [&](const SubCoreUse *core) { return core->instructions <= least; });
    return working;
}

PipelineAnalysis analysePipeline(const Run &run)
{
    const std::vector<Pipeline::SubCore> &cores = run.pipeline->cores;
    PipelineAnalysis analysis{std::vector<SubCoreUse>(cores.size())};
    const Trace *trace = run.trace ? &*run.trace : nullptr;
    IdVector<SliceId, LaneId> setters;
    resizeLarge(setters, trace != nullptr ? trace->slices.size() : 0);
    for (const Arrow &arrow : trace != nullptr ? std::span(trace->arrows) : std::span<const Arrow>())
        setters[arrow.to] = trace->slices[arrow.from].lane;
    parallelFor(cores.size() + (trace != nullptr ? 2 : 0), [&](std::size_t index, std::size_t) {
        if (index < cores.size())
            analysis.cores[index] =
                cores[index].group ? measureSubCore(*trace, cores[index], setters) : countFromTables(cores[index]);
        else if (index == cores.size())
            analysis.instructions = findHotInstructions(*trace);
        else
            analysis.lines = findHotLines(*trace);
    });
    const auto main = std::ranges::max_element(
        analysis.cores, {}, [](const SubCoreUse &use) { return std::pair(use.unitsBusy, use.span.length()); });
    analysis.mainCore = static_cast<std::size_t>(main - analysis.cores.begin());
    analysis.lacksWorkingCores = std::ranges::none_of(workingCores(analysis.cores),
                                                      [](const SubCoreUse *core) { return core->span.length() > 0; });
    return analysis;
}

} // namespace opscope
