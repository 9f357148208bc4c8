#include "core/report/describe/tracedescription.h"

#include "core/base/tr.h"

#include <ranges>

namespace opscope {
namespace {

constexpr std::size_t timeSteps = 160;

void describeLanes(Section &section, const Trace &trace)
{
    Bars bars{.series = {{Tr::tr("Busy"), Ink::Work, {}}}, .unit = trace.time.nativeUnit(), .isStacked = true};
    Heatmap heatmap = heatmapOverTime(trace.time, trace.focus);
    heatmap.valueName = Tr::tr("Busy");
    heatmap.higherIsWorse = false;
    for (const LaneId lane : trace.lanes.ids()) {
        bars.categories.append(trace.lanes[lane].name);
        bars.places.push_back({.lane = trace.laneKey(lane)});
        bars.series.front().values.push_back(trace.time.native(trace.busyTime(lane, trace.extent)));
        for (std::size_t column = 0; column < heatmap.columnCount; ++column) {
            const TimeRange step = stepOf(heatmap, column);
            heatmap.values.push_back(static_cast<float>(
                percentOf(static_cast<double>(trace.busyTime(lane, step)), static_cast<double>(step.length()))));
        }
    }
    heatmap.rows = bars.categories;
    heatmap.rowPlaces = bars.places;
    section.charts.push_back({u"bars"_s, Slot::Bars, Tr::tr("Busy time of each lane"), {}, std::move(bars)});
    section.charts.push_back({u"heatmap"_s, Slot::Heatmap, Tr::tr("Activity over time"), {}, std::move(heatmap)});
}

} // namespace

Heatmap heatmapOverTime(const TimeBase &time, TimeRange range)
{
    const auto steps = std::clamp<std::size_t>(static_cast<std::size_t>(range.length()), 1, timeSteps);
    return {
        .time = range, .timeLength = time.native(range.length()), .timeUnit = time.nativeUnit(), .columnCount = steps};
}

TimeRange stepOf(const Heatmap &heatmap, std::size_t column)
{
    const TimeRange all = heatmap.time.value_or(TimeRange());
    const double step = static_cast<double>(all.length()) / static_cast<double>(heatmap.columnCount);
    return {all.start + static_cast<Ticks>(step * static_cast<double>(column)),
            all.start + static_cast<Ticks>(step * static_cast<double>(column + 1))};
}

Table describeKindsInRange(const Trace &trace, const RangeStatistics &statistics, std::size_t kindsListed)
{
    const Unit unit = trace.time.nativeUnit();
    Table table{u"trace.kinds"_s,
                Tr::tr("Slices by name"),
                {{u"name"_s, Tr::tr("Name")},
                 {u"count"_s, Tr::tr("Count"), Unit::Count},
                 {u"total"_s, Tr::tr("Total"), unit, Better::Lower, Tr::tr("Sum of the parts that lie in the range.")},
                 {u"mean"_s, Tr::tr("Mean"), unit, Better::Lower},
                 {u"min"_s, Tr::tr("Minimum"), unit, Better::Lower},
                 {u"max"_s, Tr::tr("Maximum"), unit, Better::Lower}}};
    table.json = Table::Json::Omitted;
    for (const KindInRange &kind : statistics.kinds | std::views::take(kindsListed)) {
        const Tally &durations = kind.durations;
        table.rows.push_back({kind.key,
                              {trace.kinds[kind.example].title(), durations.count, kind.inside, durations.mean(),
                               durations.min, durations.max},
                              {.kind = kind.key}});
    }
    if (statistics.kinds.size() > kindsListed)
        table.explanation =
            Tr::tr("The largest %1 of %2 names.").arg(formatCount(kindsListed), formatCount(statistics.kinds.size()));
    return table;
}

Chart describeHistogram(const Trace &trace, const DurationHistogram &histogram)
{
    Bars bars{.series = {{Tr::tr("Slices"), Ink::Work, {}}}, .unit = Unit::Count, .isStacked = true};
    for (const DurationHistogram::Bin &bin : histogram.bins) {
        bars.categories.append(trace.time.format(bin.from));
        bars.places.push_back(
            bin.longest ? Place{.lane = trace.laneKey(trace.slices[bin.longest].lane), .slice = bin.longest} : Place());
        bars.series.front().values.push_back(static_cast<double>(bin.count));
    }
    return {u"histogram"_s, Slot::None, Tr::tr("Durations"), Tr::tr("Click a bar to go to its longest slice."),
            std::move(bars)};
}

void describeTrace(Description &description, const Trace &trace)
{
    const bool standsAlone = description.charts().empty();
    double busy = 0;
    for (const LaneId lane : trace.lanes.ids())
        busy += trace.time.micros(trace.busyTime(lane, trace.extent));
    Section &section = description.addSection(Tr::tr("Trace"), !description.sections.empty());
    section
        .add({u"trace.span_us"_s, Tr::tr("Trace span"), Unit::Microseconds, Better::Lower,
              Tr::tr("From the first slice's start to the last slice's end, on any lane.")},
             trace.time.micros(trace.extent.length()))
        .isHeadline = standsAlone;
    section
        .add({u"trace.busy_us"_s, Tr::tr("Busy time"), Unit::Microseconds, Better::Neither,
              Tr::tr("The union of each lane's slices, summed over lanes.")},
             busy)
        .isHeadline = standsAlone;
    section
        .add({u"trace.slices"_s, Tr::tr("Slices"), Unit::Count, Better::Neither, Tr::tr("On all lanes.")},
             trace.slices.size())
        .isHeadline = standsAlone;
    section
        .add({u"trace.flows"_s, Tr::tr("Arrows"), Unit::Count, Better::Neither,
              Tr::tr("Arrows with both ends in the file.")},
             trace.flowCount)
        .isHeadline = standsAlone;
    if (standsAlone) {
        describeLanes(section, trace);
        section.tables.push_back(describeKindsInRange(trace, measureRange(trace, trace.extent, primaryLanes(trace))));
    }
}

} // namespace opscope
