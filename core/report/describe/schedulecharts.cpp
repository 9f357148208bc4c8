#include "core/report/describe/schedulecharts.h"

#include "core/base/tr.h"
#include "core/report/describe/tracedescription.h"

namespace opscope {
namespace {

Bars barsOfCores(const BubbleFigures &bubbles)
{
    Bars bars{.series = {{Tr::tr("Work"), Ink::Work, {}}}, .unit = Unit::Microseconds, .isStacked = true};
    for (const CoreWaits &core : bubbles.cores) {
        bars.categories.append(core.name);
        bars.places.push_back({.lane = core.name});
        bars.series.front().values.push_back(core.busy());
    }
    return bars;
}

std::vector<GapCause> causesPresent(const Gaps &gaps)
{
    std::vector<GapCause> causes{GapCause::Dispatch, GapCause::Predecessor, GapCause::Stitch, GapCause::Unknown,
                                 GapCause::Finished};
    std::erase_if(causes, [&](GapCause cause) { return gaps.totalUs(cause) == 0; });
    return causes;
}

} // namespace

Chart chartTimeByCause(const Schedule &schedule, const Gaps &gaps, const BubbleFigures &bubbles)
{
    Bars bars = barsOfCores(bubbles);
    for (const GapCause cause : causesPresent(gaps)) {
        Series &series = bars.series.emplace_back(Series{gapCauseName(cause), inkOf(cause), {}});
        for (const CoreId core : schedule.cores.ids()) {
            if (schedule.cores[core].type != CoreType::Host)
                series.values.push_back(schedule.time.micros(gaps.totalsOf(core)[static_cast<std::size_t>(cause)]));
        }
    }
    return {u"bars"_s, Slot::Bars, Tr::tr("Work and waits by cause"),
            Tr::tr("Each core's span, split into work and what it waited for."), std::move(bars)};
}

Chart chartLoggedWaits(const BubbleFigures &bubbles, double spanUs)
{
    Bars bars = barsOfCores(bubbles);
    bars.series.push_back({Tr::tr("Schedule wait"), Ink::Dispatch, {}});
    bars.series.push_back({Tr::tr("Predecessor wait"), Ink::Predecessor, {}});
    bars.series.push_back({gapCauseName(GapCause::Finished), Ink::Finished, {}});
    for (const CoreWaits &core : bubbles.cores) {
        bars.series[1].values.push_back(core.scheduleWait);
        bars.series[2].values.push_back(core.predecessorWait);
        bars.series[3].values.push_back(std::max(0.0, spanUs - core.work));
    }
    return {
        u"log-bars"_s, Slot::Bars, Tr::tr("Work and waits as the log counts them"),
        Tr::tr(
            "The log books dispatch delay behind a hub as predecessor wait, and pauses between stitches as schedule wait."),
        std::move(bars)};
}

Chart chartGapsOverTime(const Schedule &schedule, const Gaps &gaps)
{
    Heatmap heatmap = heatmapOverTime(schedule.time, schedule.span);
    heatmap.valueName = Tr::tr("Idle");
    const std::vector<TimeByCause> grid = idleGrid(schedule, gaps, heatmap.columnCount);
    for (const CoreId core : schedule.cores.ids()) {
        if (schedule.cores[core].type == CoreType::Host)
            continue;
        heatmap.rows.append(schedule.cores[core].name);
        heatmap.rowPlaces.push_back({.lane = schedule.cores[core].name});
        for (std::size_t column = 0; column < heatmap.columnCount; ++column) {
            const TimeByCause &cell = grid[core.value * heatmap.columnCount + column];
            const auto idle = static_cast<double>(std::accumulate(cell.begin(), cell.end(), Ticks(0)));
            heatmap.values.push_back(static_cast<float>(
                std::min(100.0, percentOf(idle, static_cast<double>(stepOf(heatmap, column).length())))));
            heatmap.inks.push_back(inkOf(static_cast<GapCause>(std::ranges::max_element(cell) - cell.begin())));
        }
    }
    for (const GapCause cause : causesPresent(gaps))
        heatmap.legend.push_back({gapCauseName(cause), inkOf(cause), {}});
    return {u"heatmap"_s, Slot::Heatmap, Tr::tr("Bubbles over time"),
            Tr::tr("The stronger the colour, the more a core idled; the hue is the main cause."), std::move(heatmap)};
}

Chart chartWaitShares(const BubbleFigures &bubbles, double spanUs)
{
    const Bars bars = std::get<Bars>(chartLoggedWaits(bubbles, spanUs).shape);
    Heatmap heatmap{.rows = bars.categories,
                    .rowPlaces = bars.places,
                    .columnCount = bars.series.size() - 1,
                    .valueName = Tr::tr("Share of the span")};
    for (const Series &series : std::span(bars.series).subspan(1))
        heatmap.columns.append(series.name);
    for (std::size_t core = 0; core < bubbles.cores.size(); ++core) {
        for (const Series &series : std::span(bars.series).subspan(1)) {
            heatmap.values.push_back(static_cast<float>(percentOf(series.values[core], spanUs)));
            heatmap.inks.push_back(series.ink);
        }
    }
    return {u"heatmap"_s, Slot::Heatmap, Tr::tr("Waits by kind"),
            Tr::tr("The log holds only totals; the swimlane would show when each core waited."), std::move(heatmap)};
}

} // namespace opscope
