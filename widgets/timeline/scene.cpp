#include "widgets/timeline/scene.h"

#include "core/base/tr.h"
#include "core/report/describe/schedulecharts.h"

#include <QFontMetrics>

namespace opscope {

Scene::Scene(RunPtr shown, const Theme &look, ColourMode mode, const Trace *other)
    : run(std::move(shown)), trace(run->trace()), theme(&look), colours(*trace, mode, look, other),
      showsCycles(trace->time.ticksAreCycles), coreOfLane(trace->lanes.size())
{
    view.time = padded(trace->focus, 0.01);
    for (const CoreId core : run->tasks() != nullptr ? run->tasks()->cores.ids() : IdRange<CoreId>())
        coreOfLane[run->tasks()->cores[core].lane] = core;
}

void Scene::resize(QSize newSize, const LaneArrangement &arrangement)
{
    size = newSize;
    layout = layOutLanes(*trace, arrangement, size.height() - rulerHeight);
    const QFontMetrics metrics(pixelFont(11));
    const auto longest = std::ranges::max_element(
        layout.bands, {}, [](const Band &band) { return band.type == Band::Type::Lane ? band.name.size() : 0; });
    const int nameWidth = longest == layout.bands.end() || longest->type != Band::Type::Lane
                              ? 0
                              : metrics.horizontalAdvance(longest->name);
    view.left = std::clamp(nameWidth + 26, 96, std::max(96, std::min(200, size.width() / 4)));
    view.width = std::max(1.0, size.width() - view.left);
}

QRect Scene::clipOf(const Band &band) const
{
    const int top = rulerHeight + (band.top < layout.pinnedHeight ? 0 : layout.pinnedHeight);
    return QRect(0, topOf(band), size.width(), band.height) &
           QRect(0, top, size.width(), std::max(0, size.height() - top));
}

const Band *Scene::bandAt(int y) const
{
    const int within = y - rulerHeight + (y - rulerHeight < layout.pinnedHeight ? 0 : scroll);
    const auto after = std::ranges::upper_bound(layout.bands, within, {}, &Band::top);
    return after == layout.bands.begin() || within >= layout.height ? nullptr : &*(after - 1);
}

QRectF Scene::rectOf(SliceId id) const
{
    const Slice &slice = trace->slices[id];
    const Band *band = layout.find(slice.lane);
    if (band == nullptr)
        return {};
    const std::vector<SliceRow> &rows = trace->lanes[slice.lane].rows;
    const auto row =
        band->isFolded ? 0
                       : static_cast<int>(std::ranges::upper_bound(rows, id.value, {}, &SliceRow::last) - rows.begin());
    const double left = view.xOf(slice.start);
    return {left, static_cast<double>(topOf(*band) + row * band->rowHeight),
            std::max(1.0, view.xOf(slice.end()) - left), band->rowHeight - 1.0};
}

SliceId Scene::sliceAt(QPointF point) const
{
    const Band *band = bandAt(static_cast<int>(point.y()));
    if (band == nullptr || !band->lane() || point.x() < view.left)
        return {};
    const std::vector<SliceRow> &rows = trace->lanes[band->lane()].rows;
    const auto pointed = static_cast<std::size_t>((point.y() - topOf(*band)) / band->rowHeight);
    const auto reach = static_cast<Ticks>(2 * view.ticksPerPixel()) + 1;
    const Ticks time = view.timeAt(point.x());
    SliceId best;
    double bestDistance = 2.5;
    for (std::size_t row = pointed; row < (band->isFolded ? rows.size() : std::min(pointed + 1, rows.size())); ++row) {
        const SliceRow near = trace->slicesIn(rows[row], {time - reach, time + reach});
        // In a crowded column only the slices around the point itself need looking at.
        const std::uint32_t middle = trace->slicesIn(near, {time, time}).first;
        for (const SliceId id : SliceRow{std::max(near.first + 2, middle) - 2, std::min(near.last, middle + 3)}) {
            const double distance = std::max(
                {0.0, view.xOf(trace->slices[id].start) - point.x(), point.x() - view.xOf(trace->slices[id].end())});
            if (distance < bestDistance) {
                best = id;
                bestDistance = distance;
            }
        }
    }
    return best;
}

ExecutionId Scene::executionAfterGap(const Lane &lane, std::uint32_t next) const
{
    for (const SliceId slice : SliceRow{next, std::min(next + 2, lane.rows.front().last)}) {
        if (const ExecutionId execution = run->tasks()->executionOfSlice[slice])
            return execution;
    }
    return {};
}

std::optional<GapPart> Scene::gapAt(QPointF point) const
{
    const Band *band = bandAt(static_cast<int>(point.y()));
    if (band == nullptr || !band->lane() || !coreOfLane[band->lane()] || point.x() < view.left)
        return std::nullopt;
    const Lane &lane = trace->lanes[band->lane()];
    const Ticks time = view.timeAt(point.x());
    const ExecutionId next = lane.rows.empty()
                                 ? ExecutionId()
                                 : executionAfterGap(lane, trace->slicesIn(lane.rows.front(), {time, time}).last);
    for (const GapPart &part :
         next ? run->gaps()->before(next) : std::array<GapPart, 3>{run->gaps()->after(coreOfLane[band->lane()])}) {
        if (part.time.start <= time && time < part.time.end)
            return part;
    }
    return std::nullopt;
}

double Scene::ticksPerUnit() const
{
    return showsCycles ? trace->time.ticksPerCycle() : trace->time.ticksPerMicrosecond;
}

std::vector<LegendEntry> Scene::legend() const
{
    std::vector<LegendEntry> entries;
    for (const GapCause cause : {GapCause::Dispatch, GapCause::Predecessor, GapCause::Stitch, GapCause::Unknown}) {
        if (showsGaps && run->gaps() != nullptr && run->gaps()->totalUs(cause) > 0)
            entries.push_back({gapCauseName(cause), theme->ink(inkOf(cause)), true});
    }
    if (run->run->ref.kind == RunKind::Simulation)
        entries.push_back({Tr::tr("Waiting"), theme->ink(Ink::Dispatch), true});
    std::ranges::copy_if(colours.legend(), std::back_inserter(entries),
                         [](const LegendEntry &entry) { return !entry.name.isEmpty(); });
    return entries;
}

} // namespace opscope
