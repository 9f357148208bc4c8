#include "core/analysis/trace/rangestatistics.h"

#include <QHash>

#include <bit>

namespace opscope {
namespace {

/// Eight bins for each doubling, straight from the bits of a double.
std::size_t fineBinOf(Ticks duration)
{
    return duration <= 0 ? 0 : (std::bit_cast<std::uint64_t>(static_cast<double>(duration)) >> 49) - (1023 << 3) + 1;
}

DurationHistogram coarsen(const std::vector<DurationHistogram::Bin> &fine)
{
    constexpr std::ptrdiff_t mostBins = 48;
    const auto isUsed = [](const DurationHistogram::Bin &bin) { return bin.count != 0; };
    const auto first = std::ranges::find_if(fine, isUsed);
    const auto last = std::find_if(fine.rbegin(), fine.rend(), isUsed).base();
    const auto lowerEdge = [&](auto bin) {
        const auto index = static_cast<std::uint64_t>(bin - fine.begin());
        return index == 0 ? 0 : static_cast<Ticks>(std::ceil(std::bit_cast<double>((index - 1 + (1023 << 3)) << 49)));
    };
    DurationHistogram histogram;
    const std::ptrdiff_t step = (last - first) / mostBins + 1;
    for (auto bin = first; bin < last;) {
        const auto end = bin + std::min(step, last - bin);
        DurationHistogram::Bin &merged =
            histogram.bins.emplace_back(DurationHistogram::Bin{lowerEdge(bin), lowerEdge(end), 0, {}});
        for (; bin != end; ++bin) {
            merged.count += bin->count;
            merged.longest = bin->longest ? bin->longest : merged.longest;
        }
    }
    return histogram;
}

} // namespace

RangeStatistics measureRange(const Trace &trace, TimeRange range, const std::vector<LaneId> &lanes,
                             const QString &kindKey)
{
    IdVector<SliceKindId, KindInRange> byKind(trace.kinds.size());
    IdVector<SliceKindId, char> isWanted(trace.kinds.size(), 1);
    for (const SliceKindId kind : kindKey.isEmpty() ? IdRange<SliceKindId>() : trace.kinds.ids())
        isWanted[kind] = trace.kinds[kind].key() == kindKey ? 1 : 0;

    RangeStatistics statistics;
    std::vector<DurationHistogram::Bin> bins(fineBinOf(2 * tickLimit) + 1);
    TimeRange covered = TimeRange::nothing();
    const double scale = trace.time.native(1);
    std::vector<TimeRange> spans;
    for (const LaneId lane : lanes) {
        spans.clear();
        const bool needsUnion = !kindKey.isEmpty() || trace.lanes[lane].rows.size() > 1;
        for (const SliceRow row : trace.lanes[lane].rows) {
            for (const SliceId id : trace.slicesIn(row, range)) {
                const Slice &slice = trace.slices[id];
                const TimeRange inside = slice.range().clippedTo(range);
                if (isWanted[slice.kind] == 0 || (inside.length() == 0 && slice.duration != 0))
                    continue;
                byKind[slice.kind].durations.add(static_cast<double>(slice.duration) * scale);
                byKind[slice.kind].inside += static_cast<double>(inside.length()) * scale;
                covered.include(inside);
                if (needsUnion)
                    spans.push_back(inside);
                DurationHistogram::Bin &bin = bins[fineBinOf(slice.duration)];
                if (++bin.count == 1 || slice.duration > bin.to) {
                    bin.to = slice.duration;
                    bin.longest = id;
                }
            }
        }
        statistics.busy += trace.time.native(needsUnion ? totalLength(unionOf(spans)) : trace.busyTime(lane, range));
    }

    QHash<QString, std::size_t> placeOfKey;
    for (const SliceKindId id : byKind.ids()) {
        if (byKind[id].durations.count == 0)
            continue;
        const QString key = trace.kinds[id].key();
        if (!placeOfKey.contains(key)) {
            placeOfKey.insert(key, statistics.kinds.size());
            statistics.kinds.push_back({key, id, {}, 0});
        }
        KindInRange &kind = statistics.kinds[placeOfKey.value(key)];
        kind.durations.add(byKind[id].durations);
        kind.inside += byKind[id].inside;
        statistics.slices += byKind[id].durations.count;
        statistics.sum += byKind[id].inside;
    }
    std::ranges::stable_sort(statistics.kinds, std::greater(), &KindInRange::inside);
    statistics.span = trace.time.native(covered.length());
    statistics.histogram = coarsen(bins);
    return statistics;
}

std::vector<LaneId> primaryLanes(const Trace &trace)
{
    const bool hasCores = std::ranges::any_of(trace.lanes, &Lane::isCore);
    std::vector<LaneId> lanes;
    for (const LaneId lane : trace.lanes.ids()) {
        if (!hasCores || trace.lanes[lane].isCore())
            lanes.push_back(lane);
    }
    return lanes;
}

} // namespace opscope
