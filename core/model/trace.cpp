#include "core/model/trace.h"

#include "core/base/tr.h"

namespace opscope {

QString SliceKind::key() const
{
    if (form == NameForm::CannTask)
        return hash.isEmpty() ? label + u'#' + QString::number(subgraph) : hash;
    return hash.isEmpty() ? label : hash + u' ' + label;
}

QString SliceKind::title() const
{
    if (form != NameForm::CannTask)
        return hash.isEmpty() || hash == label ? label : label + u' ' + hash;
    const QString name = label.isEmpty() ? Tr::tr("subgraph %1").arg(subgraph) : label;
    return name + u" #"_s + (hash.isEmpty() ? QString::number(subgraph) : hash.right(4));
}

QString Trace::nameOf(SliceId slice) const
{
    const SliceKind &kind = kindOf(slice);
    const auto [first, second, third] = originOf(slice).numbers;
    switch (kind.form) {
    case NameForm::CannTask:
        return u"%1-%2-%3-%4-%5("_s.arg(first).arg(second).arg(third).arg(kind.rootIndex).arg(kind.subgraph) +
               kind.label + u')';
    case NameForm::SimplerTask:
        return kind.label + (first == 0 ? u"(t%1)"_s.arg(third) : u"(r%1t%2)"_s.arg(first).arg(third));
    case NameForm::Plain: break;
    }
    return kind.label;
}

QString Trace::laneKey(LaneId lane) const
{
    const Lane &entry = lanes[lane];
    return entry.isCore() ? entry.name : groups[entry.group].name + u'/' + entry.name;
}

LaneId Trace::findLane(const QString &key) const
{
    for (const LaneId lane : lanes.ids()) {
        if (key.endsWith(lanes[lane].name) && laneKey(lane) == key)
            return lane;
    }
    return {};
}

SliceRow Trace::slicesIn(SliceRow row, TimeRange range) const
{
    const auto begin = slices.begin() + row.first;
    const auto end = slices.begin() + row.last;
    const auto first = std::partition_point(begin, end, [&](const Slice &slice) { return slice.end() < range.start; });
    const auto last = std::partition_point(first, end, [&](const Slice &slice) { return slice.start <= range.end; });
    return {static_cast<std::uint32_t>(first - slices.begin()), static_cast<std::uint32_t>(last - slices.begin())};
}

Ticks Trace::busyTime(LaneId lane, TimeRange range) const
{
    const std::vector<SliceRow> &rows = lanes[lane].rows;
    if (rows.size() == 1) {
        const SliceRow inside = slicesIn(rows.front(), range);
        if (inside.size() == 0)
            return 0;
        const auto whole = static_cast<Ticks>(durationBefore[inside.last] - durationBefore[inside.first]);
        return whole - std::max<Ticks>(0, range.start - slices[SliceId(inside.first)].start) -
               std::max<Ticks>(0, slices[SliceId(inside.last - 1)].end() - range.end);
    }
    std::vector<TimeRange> spans;
    for (const SliceRow row : rows) {
        const auto earlier = std::ssize(spans);
        for (const SliceId slice : slicesIn(row, range))
            spans.push_back(slices[slice].range().clippedTo(range));
        // Each row is in order already, so merging a few beats sorting them all.
        if (rows.size() <= 16)
            std::ranges::inplace_merge(spans, spans.begin() + earlier, {}, &TimeRange::start);
    }
    return totalLength(unionOf(std::move(spans)));
}

} // namespace opscope
