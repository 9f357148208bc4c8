#include "widgets/timeline/lanelayout.h"

#include "core/base/tr.h"

namespace opscope {
namespace {

constexpr int headerHeight = 16;
constexpr int counterHeight = 34;
constexpr int tallestRow = 22;
constexpr int shortestCoreRow = 3;
constexpr int shortestNamedRow = 13;
constexpr int stackedRow = 4;

std::vector<LaneId> inUserOrder(const Trace &trace, std::vector<LaneId> lanes, const QStringList &order)
{
    if (!order.isEmpty())
        std::ranges::stable_sort(lanes, {}, [&](LaneId lane) { return order.indexOf(trace.laneKey(lane)); });
    return lanes;
}

IdVector<GroupId, std::vector<LaneId>> lanesByGroup(const Trace &trace)
{
    IdVector<GroupId, std::vector<LaneId>> groups(trace.groups.size());
    for (const LaneId lane : trace.lanes.ids())
        groups[trace.lanes[lane].group].push_back(lane);
    return groups;
}

std::vector<Band> listBands(const Trace &trace, const LaneArrangement &arrangement)
{
    std::vector<Band> pinned;
    std::vector<Band> bands;
    const auto add = [&](Band band, bool groupIsFolded) {
        band.isPinned = arrangement.pinned.contains(band.key);
        if (!arrangement.hidden.contains(band.key) && (band.isPinned || !groupIsFolded))
            (band.isPinned ? pinned : bands).push_back(std::move(band));
    };
    const auto addHeader = [&](const LaneGroup &group, std::size_t count) {
        const bool isFolded = group.startsFolded != arrangement.toggled.contains(groupKey(group));
        bands.push_back({.type = Band::Type::Group,
                         .index = count,
                         .key = groupKey(group),
                         .name = group.name,
                         .isFolded = isFolded});
        return isFolded;
    };
    const IdVector<GroupId, std::vector<LaneId>> groups = lanesByGroup(trace);
    for (const GroupId group : groups.ids()) {
        const bool groupIsFolded = addHeader(trace.groups[group], groups[group].size());
        for (const LaneId id : inUserOrder(trace, groups[group], arrangement.order)) {
            const Lane &lane = trace.lanes[id];
            const QString key = trace.laneKey(id);
            const bool isFolded = lane.rows.size() > 1 && lane.startsFolded != arrangement.toggled.contains(key);
            add({.index = id.value,
                 .key = key,
                 .name = lane.name,
                 .rowCount = isFolded ? 1 : std::max<std::size_t>(lane.rows.size(), 1),
                 .isFolded = isFolded},
                groupIsFolded);
        }
    }
    if (!trace.counters.empty()) {
        const bool isFolded = addHeader({Tr::tr("Counters"), !trace.slices.empty()}, trace.counters.size());
        for (std::size_t index = 0; index < trace.counters.size(); ++index)
            add({.type = Band::Type::Counter,
                 .index = index,
                 .key = u"counter/"_s + trace.counters[index].name,
                 .name = trace.counters[index].name},
                isFolded);
    }
    std::ranges::stable_sort(pinned, {}, [&](const Band &band) { return arrangement.pinned.indexOf(band.key); });
    bands.insert(bands.begin(), pinned.begin(), pinned.end());
    return bands;
}

int placeBands(const Trace &trace, std::vector<Band> &bands, int rowHeight, bool isTall)
{
    int top = 0;
    for (Band &band : bands) {
        band.top = top;
        if (band.type == Band::Type::Lane) {
            // Cores are many and alike, and seeing all at once matters more than reading each one's name.
            const LaneRole role = trace.lanes[band.lane()].role;
            const bool mayShrink = trace.lanes[band.lane()].isCore() && !band.isPinned;
            const int least = mayShrink ? rowHeight : std::max(rowHeight, shortestNamedRow);
            const auto rows = static_cast<int>(std::min<std::size_t>(band.rowCount, 100'000));
            const bool isStack = role == LaneRole::Pipe && !isTall;
            band.rowHeight = isStack ? std::max(stackedRow, (least + rows - 1) / rows) : least;
            band.height = band.rowHeight * rows;
        } else {
            band.height = band.rowHeight = band.type == Band::Type::Group ? headerHeight : counterHeight;
        }
        top += band.height;
    }
    return top;
}

} // namespace

QString groupKey(const LaneGroup &group)
{
    return u"group/"_s + group.name;
}

void LaneArrangement::toggle(const QString &key)
{
    if (!toggled.remove(key))
        toggled.insert(key);
}

void LaneArrangement::togglePin(const QString &key)
{
    if (!pinned.removeOne(key))
        pinned.append(key);
}

void LaneArrangement::move(const Trace &trace, LaneId lane, LaneId to)
{
    const QString key = trace.laneKey(lane);
    const QString target = trace.laneKey(to);
    if (pinned.contains(key) && pinned.contains(target))
        return pinned.move(pinned.indexOf(key), pinned.indexOf(target));
    if (trace.lanes[lane].group != trace.lanes[to].group)
        return;
    for (const LaneId other : inUserOrder(trace, lanesByGroup(trace)[trace.lanes[lane].group], order)) {
        order.removeOne(trace.laneKey(other));
        order.append(trace.laneKey(other));
    }
    order.move(order.indexOf(key), order.indexOf(target));
}

LaneLayout layOutLanes(const Trace &trace, const LaneArrangement &arrangement, int availableHeight)
{
    LaneLayout layout{listBands(trace, arrangement)};
    // The lanes after the cores may need scrolling to; they should not squeeze them.
    const auto isCore = [&](const Band &band) { return band.lane() && trace.lanes[band.lane()].isCore(); };
    const auto lastCore = std::find_if(layout.bands.rbegin(), layout.bands.rend(), isCore);
    for (int rowHeight = tallestRow; rowHeight >= shortestCoreRow; --rowHeight) {
        layout.height = placeBands(trace, layout.bands, rowHeight, arrangement.isTall);
        const int needed = lastCore == layout.bands.rend()
                               ? layout.height
                               : std::min(layout.height, lastCore->top + lastCore->height + headerHeight);
        if (arrangement.isTall || needed <= availableHeight)
            break;
    }
    layout.bandOfLane.resize(trace.lanes.size(), -1);
    for (std::size_t index = 0; index < layout.bands.size(); ++index) {
        const Band &band = layout.bands[index];
        if (band.lane())
            layout.bandOfLane[band.lane()] = static_cast<int>(index);
        if (band.isPinned)
            layout.pinnedHeight = band.top + band.height;
    }
    // Pinned lanes that fill the view would leave nothing to scroll.
    if (layout.pinnedHeight > availableHeight / 2)
        layout.pinnedHeight = 0;
    return layout;
}

} // namespace opscope
