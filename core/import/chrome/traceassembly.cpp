#include "core/import/chrome/traceassembly.h"

#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

bool comesBefore(const LanePlacement &a, const LanePlacement &b)
{
    if (a.groupOrder != b.groupOrder)
        return a.groupOrder < b.groupOrder;
    if (a.group.name != b.group.name)
        return naturalLess(a.group.name, b.group.name);
    return a.laneOrder != b.laneOrder ? a.laneOrder < b.laneOrder : naturalLess(a.name, b.name);
}

QString withNumber(const QString &name, const QString &fallback, const QString &number)
{
    if (name.isEmpty())
        return number.isEmpty() || number.front().isDigit() ? fallback.arg(number) : number;
    return name.contains(number) ? name : name + u" ["_s + number + u']';
}

} // namespace

LanePlacement placeAsThread(const RawTrack &track)
{
    // Names can repeat, so the ids stay in them.
    return {.group = {withNumber(track.processName, Tr::tr("Process %1"), track.pid)},
            .name = withNumber(track.threadName, Tr::tr("Thread %1"), track.tid),
            .groupOrder = track.processOrder.value_or(0),
            .laneOrder = track.threadOrder.value_or(0)};
}

AssembledTrace::AssembledTrace(RawTrace raw, const std::function<LanePlacement(const RawTrack &)> &place)
    : looseFlowEnds(raw.looseFlowEnds), m_laneOfTrack(raw.tracks.size())
{
    std::vector<std::pair<LanePlacement, std::size_t>> placed;
    for (std::size_t index = 0; index < raw.tracks.size(); ++index) {
        const RawTrack &track = raw.tracks[index];
        if (LanePlacement placement = place(track);
            !track.slices.empty() || (placement.keepWhenEmpty && track.isDeclared))
            placed.emplace_back(std::move(placement), index);
    }
    std::ranges::sort(placed, [&](const auto &a, const auto &b) {
        return comesBefore(a.first, b.first) ||
               (!comesBefore(b.first, a.first) && naturalLess(raw.tracks[a.second].tid, raw.tracks[b.second].tid));
    });

    TraceBuilder<SliceDraft> builder(raw.time);
    for (const auto &[placement, index] : placed) {
        m_laneOfTrack[index] = builder.lane(placement.group, placement.name, placement.role, placement.startsFolded);
        std::vector<SliceDraft> &slices = builder.slicesOf(m_laneOfTrack[index]);
        if (slices.empty())
            slices = std::move(raw.tracks[index].slices);
        else
            std::ranges::copy(std::exchange(raw.tracks[index].slices, {}), std::back_inserter(slices));
    }
    for (RawKind &kind : raw.kinds)
        builder.trace().kinds.push_back(std::move(kind.kind));
    builder.trace().counters = std::move(raw.counters);
    builder.trace().files = std::move(raw.files);
    builder.trace().flowCount = raw.flowCount();
    flows = std::move(raw.flows);

    BuiltTrace built = std::move(builder).finish();
    trace = std::move(built.trace);
    m_tags = std::move(built.tags);
    const auto hasBoundIds = [](const std::vector<RawFlow> &batch) {
        return !batch.empty() && batch.back().toEvent != SliceTag::noEvent;
    };
    if (std::ranges::any_of(flows, hasBoundIds)) {
        m_sliceOfEvent.resize(2 * m_tags.size());
        for (const SliceId slice : m_tags.ids()) {
            if (m_tags[slice].event < m_sliceOfEvent.size())
                m_sliceOfEvent[m_tags[slice].event] = slice;
        }
    }
}

std::vector<Arrow> AssembledTrace::bindFlows(const std::function<Arrow(const RawFlow &)> &bind) const
{
    const StepTimer timer("bind arrows");
    std::vector<std::size_t> firsts{0};
    for (const std::vector<RawFlow> &batch : flows)
        firsts.push_back(firsts.back() + batch.size());
    std::vector<Arrow> arrows(firsts.back());
    parallelFor(flows.size(), [&](std::size_t batch, std::size_t) {
        std::ranges::transform(flows[batch], arrows.begin() + static_cast<std::ptrdiff_t>(firsts[batch]), bind);
    });
    std::erase_if(arrows, [](const Arrow &arrow) { return !arrow.from || !arrow.to; });
    arrows.shrink_to_fit();
    return arrows;
}

SliceId AssembledTrace::sliceAt(TrackIndex track, Ticks time, std::uint32_t event, bool inside) const
{
    if (event < m_sliceOfEvent.size() && m_sliceOfEvent[event] &&
        trace.slices[m_sliceOfEvent[event]].lane == laneOf(track))
        return m_sliceOfEvent[event];
    if (!laneOf(track))
        return {};
    // Producers round arrows and slices differently.
    const auto slack = static_cast<Ticks>(trace.time.ticksAreCycles ? 0 : trace.time.ticksPerMicrosecond / 1000);
    SliceId best;
    std::tuple<Ticks, Ticks> bestMiss;
    for (const SliceRow row : trace.lanes[laneOf(track)].rows) {
        SliceRow near = trace.slicesIn(row, {time - slack, time + slack});
        near.last = std::min({near.last + (inside ? 0 : 1), near.first + 16, row.last});
        for (const SliceId id : near) {
            const Slice &slice = trace.slices[id];
            if (!inside && slice.start < time - slack)
                continue;
            const Ticks outside = std::max({Ticks(0), slice.start - time, time - slice.end()});
            const std::tuple miss{outside, std::abs(slice.start - time)};
            if (!best || miss <= bestMiss) {
                best = id;
                bestMiss = miss;
            }
        }
    }
    return best;
}

Arrow AssembledTrace::bindAsChrome(const RawFlow &flow) const
{
    return {sliceAt(flow.fromTrack, flow.fromTime, flow.fromEvent, true),
            sliceAt(flow.toTrack, flow.toTime, flow.toEvent, flow.endsInsideSlice)};
}

Trace assembleGenericTrace(RawTrace raw, ImportContext &context)
{
    AssembledTrace assembled(std::move(raw), placeAsThread);
    Trace &trace = assembled.trace;
    if (trace.slices.empty() && trace.counters.empty())
        throw Failure(trace.files.front().path(), Tr::tr("holds no events"));
    trace.arrows = assembled.bindFlows([&](const RawFlow &flow) { return assembled.bindAsChrome(flow); });
    if (const std::size_t undrawn = assembled.looseFlowEnds + trace.flowCount - trace.arrows.size(); undrawn != 0)
        context.note(trace.files.front().path(),
                     Tr::tr("arrows that lack an end or touch no slice are not drawn: %1").arg(formatCount(undrawn)));
    return std::move(trace);
}

} // namespace opscope
