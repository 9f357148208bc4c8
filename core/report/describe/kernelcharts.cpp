#include "core/report/describe/kernelcharts.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

constexpr double absent = std::numeric_limits<double>::quiet_NaN();

std::vector<std::size_t> rowsOfSide(const Kernel &kernel, Side side)
{
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < kernel.rows.size(); ++row) {
        if (kernel.rows[row].side == side)
            rows.push_back(row);
    }
    return rows;
}

Bars barsOfSide(const Kernel &kernel, const SideFigures &side, bool asRatio)
{
    Bars bars{.unit = asRatio ? Unit::Percent : Unit::Microseconds};
    const std::vector<std::size_t> rows = rowsOfSide(kernel, side.side);
    std::vector<double> times;
    for (const std::size_t row : rows) {
        bars.categories.append(kernel.rows[row].name());
        bars.places.push_back({.lane = kernel.rows[row].name()});
        times.push_back(kernel.sideValue(u"time(us)", row).value_or(absent));
    }
    if (!asRatio)
        bars.series.push_back({Tr::tr("Core time"), Ink::Neutral, times});
    for (const PipeFigures &pipe : side.pipes) {
        Series &series = bars.series.emplace_back(Series{pipeName(pipe.pipe), inkOf(pipe.pipe), {}});
        const MetricColumn &column = *kernel.column(pipe.stem() + u"_time(us)"_s);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const double time = column.values[rows[index]].value_or(absent);
            series.values.push_back(asRatio ? percentOf(time, times[index]) : time);
        }
    }
    return bars;
}

Heatmap heatmapOfSide(const Kernel &kernel, const SideFigures &side)
{
    Bars ratios = barsOfSide(kernel, side, true);
    const std::vector<std::size_t> rows = rowsOfSide(kernel, side.side);
    const auto addMetric = [&](const QString &name, QStringView column, double scale, double offset = 0) {
        Series series{name, Ink::Work, {}};
        for (const std::size_t row : rows)
            series.values.push_back(kernel.sideValue(column, row).value_or(absent) * scale + offset);
        if (kernel.sideTally(side.side, column).count != 0)
            ratios.series.push_back(std::move(series));
    };
    const Bars times = barsOfSide(kernel, side, false);
    addMetric(times.series.front().name, u"time(us)", percentOf(1, side.timeUs.max));
    std::ranges::rotate(ratios.series, ratios.series.end() - (ratios.series.empty() ? 0 : 1));
    addMetric(Tr::tr("L2 misses"), u"total_hit_rate(%)", -1, 100);
    addMetric(Tr::tr("Conflicts"), u"vec_total_cflt_ratio", 100);
    addMetric(u"ICmiss"_s, u"icache_miss_rate", 100);
    Heatmap heatmap{.rows = ratios.categories,
                    .rowPlaces = ratios.places,
                    .columnCount = ratios.series.size(),
                    .valueName = Tr::tr("Ratio")};
    for (const Series &series : ratios.series)
        heatmap.columns.append(series.name);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const Series &series : ratios.series) {
            const auto time = std::ranges::find(times.series, series.name, &Series::name);
            heatmap.values.push_back(static_cast<float>(series.values[row]));
            heatmap.micros.push_back(static_cast<float>(time != times.series.end() ? time->values[row] : absent));
        }
    }
    return heatmap;
}

Diagram memoryDiagram(const KernelAnalysis &analysis, double seconds)
{
    const Traffic &traffic = analysis.traffic;
    const Chip &chip = analysis.chip.chip;
    Diagram diagram;
    const auto addEdge = [&](const QString &from, const QString &to, std::optional<double> bytes,
                             std::optional<double> peak) {
        if (!bytes)
            return;
        const double rate = *bytes / seconds;
        const std::optional<double> percent =
            peak ? std::optional(std::min(100.0, percentOf(rate, *peak))) : std::nullopt;
        QString label = formatValue(*bytes, Unit::Bytes) + u'\n' + formatValue(rate, Unit::BytesPerSecond);
        diagram.edges.push_back(
            {from, to, *bytes > 0 ? label : QString(), *bytes > 0 ? percent : std::nullopt, *bytes == 0});
    };
    const auto addPath = [&](const QString &from, const QString &to, QStringView key) {
        if (const PathTraffic *path = traffic.path(key))
            addEdge(from, to, path->bytes,
                    path->corePeak ? std::optional(*path->corePeak * chip.coresOf(path->side)) : std::nullopt);
    };
    const auto busyNode = [&](Pipe pipe, QPointF cell, double height) {
        Diagram::Node node{stemOf(pipe), pipeName(pipe), {}, cell, height};
        for (const SideFigures &side : analysis.sides) {
            if (side.percentOf(pipe) > 0)
                node.percent = side.percentOf(pipe);
        }
        return node;
    };

    const bool hasCube = traffic.bytesOn(u"gm_to_l1") + traffic.bytesOn(u"l0c_to_gm") > 0;
    const bool hasVector = !hasCube || traffic.bytesOn(u"gm_to_ub") + traffic.bytesOn(u"ub_to_gm") > 0;
    const double vectorRow = hasCube ? 3 : 0;
    const double height = vectorRow + (hasVector ? 2 : 0);
    const double first = traffic.memoryBytes() ? 1 : 0;
    if (traffic.memoryBytes())
        diagram.nodes.push_back({u"gm"_s, u"GM"_s, {}, {0, 0}, height});
    diagram.nodes.push_back({u"l2"_s,
                             traffic.memoryBytes() ? u"L2"_s : u"GM / L2"_s,
                             traffic.hitPercent ? Tr::tr("%1 hits").arg(formatPercent(*traffic.hitPercent)) : QString(),
                             {first, 0},
                             height});
    addEdge(u"gm"_s, u"l2"_s, traffic.memoryReadBytes, chip.memoryBytesPerSecond);
    addEdge(u"l2"_s, u"gm"_s, traffic.memoryWriteBytes, chip.memoryBytesPerSecond);
    if (hasCube) {
        diagram.nodes.insert(diagram.nodes.end(), {{u"l1"_s, u"L1"_s, {}, {first + 1, 0}, 2},
                                                   {u"l0a"_s, u"L0A"_s, {}, {first + 2, 0}},
                                                   {u"l0b"_s, u"L0B"_s, {}, {first + 2, 1}},
                                                   {u"l0c"_s, u"L0C"_s, {}, {first + 2, 2}},
                                                   busyNode(Pipe::Cube, {first + 3, 0}, 3)});
        addPath(u"l2"_s, u"l1"_s, u"gm_to_l1");
        addPath(u"l1"_s, u"l0a"_s, u"l1_to_l0a");
        addPath(u"l1"_s, u"l0b"_s, u"l1_to_l0b");
        addPath(u"l0a"_s, u"cube"_s, u"l0a_to_cube");
        addPath(u"l0b"_s, u"cube"_s, u"l0b_to_cube");
        addPath(u"cube"_s, u"l0c"_s, u"cube_to_l0c");
        addPath(u"l0c"_s, u"l2"_s, u"l0c_to_gm");
    }
    if (hasVector) {
        diagram.nodes.insert(diagram.nodes.end(), {{u"ub"_s, u"UB"_s, {}, {first + 1, vectorRow}, 2},
                                                   busyNode(Pipe::Vector, {first + 2, vectorRow}, 2)});
        addPath(u"l2"_s, u"ub"_s, u"gm_to_ub");
        addPath(u"ub"_s, u"l2"_s, u"ub_to_gm");
        addPath(u"ub"_s, u"vec"_s, u"ub_to_vector");
        addPath(u"vec"_s, u"ub"_s, u"vector_to_ub");
    }
    return diagram;
}

std::optional<Plot> roofline(const KernelAnalysis &analysis, double seconds)
{
    const auto compute = std::ranges::find(analysis.floor, Unit::Operations, &FloorTerm::amountUnit);
    if (compute == analysis.floor.end())
        return std::nullopt;
    Plot plot{.xLabel = Tr::tr("Operations per byte"), .yUnit = Unit::OperationsPerSecond, .isLogarithmic = true};
    std::vector<const FloorTerm *> levels;
    Tally intensities;
    for (const FloorTerm &term : analysis.floor) {
        if ((term.key == u"memory" || term.key == u"l2") && term.amount > 0) {
            levels.push_back(&term);
            intensities.add(compute->amount / term.amount);
            intensities.add(compute->rate / term.rate);
        }
    }
    for (const FloorTerm *level : levels) {
        const QString name = level->key == u"l2" ? u"L2"_s : u"GM"_s;
        const double left = intensities.min / 4;
        plot.lines.push_back({name,
                              {{left, left * level->rate},
                               {compute->rate / level->rate, compute->rate},
                               {intensities.max * 4, compute->rate}},
                              {},
                              true,
                              false});
        plot.lines.push_back({name, {{compute->amount / level->amount, compute->amount / seconds}}, {}, false, true});
    }
    return levels.empty() ? std::nullopt : std::optional(plot);
}

} // namespace

void addPipeCharts(Section &section, const Kernel &kernel, const KernelAnalysis &analysis)
{
    std::vector<SideFigures> sides = analysis.sides;
    std::ranges::stable_partition(sides,
                                  [&](const SideFigures &side) { return side.side == analysis.mainSide()->side; });
    for (const SideFigures &side : sides) {
        const QString name = sideName(kernel, side.side);
        const QString suffix = &side == &sides.front() ? QString() : u'-' + prefixOf(side.side);
        const QString slowest = joinSentences(
            {Tr::tr("Slowest block: %1, %2.").arg(kernel.rows[side.slowestRow].name(), formatMicros(side.timeUs.max)),
             side.isIdle ? Tr::tr("This side has next to nothing to do.") : QString()});
        if (!side.pipes.empty())
            section.charts.push_back({u"bars"_s + suffix, Slot::Bars, Tr::tr("%1: pipe ratios").arg(name), slowest,
                                      barsOfSide(kernel, side, true)});
        section.charts.push_back({u"time-bars"_s + suffix, Slot::Bars, Tr::tr("%1: pipe times").arg(name), slowest,
                                  barsOfSide(kernel, side, false)});
        if (!side.pipes.empty())
            section.charts.push_back(
                {u"heatmap"_s + suffix, Slot::Heatmap, Tr::tr("%1: blocks and metrics").arg(name),
                 Tr::tr("Core time is a share of the slowest block's; pipes are shares of each block's own time."),
                 heatmapOfSide(kernel, side)});
    }
}

void addMemoryCharts(Section &section, const KernelAnalysis &analysis)
{
    const double seconds = analysis.timeUs.value_or(0) / 1e6;
    if (seconds <= 0)
        return;
    section.charts.push_back(
        {u"memory"_s, Slot::Memory, Tr::tr("Memory paths"),
         Tr::tr(
             "Bytes and mean bandwidth of all cores' copies, and the share of that path's own peak. Scalar loads and stores use the bus, but no path."),
         memoryDiagram(analysis, seconds)});
    if (std::optional<Plot> plot = roofline(analysis, seconds))
        section.charts.push_back(
            {u"roofline"_s, Slot::Roofline, Tr::tr("Roofline"),
             Tr::tr("Each point belongs to the roof of its colour. The further below it, the more there is to gain."),
             std::move(*plot)});
}

} // namespace opscope
