#include "core/report/comparecharts.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

QHash<QString, std::size_t> positionsOf(const QStringList &names)
{
    QHash<QString, std::size_t> positions;
    for (qsizetype index = 0; index < names.size(); ++index)
        positions.insert(names[index], static_cast<std::size_t>(index));
    return positions;
}

/// Over the categories and series of both, so that a core or a cause that is gone still shows what it was.
Bars pairBars(const Bars &now, const Bars &before)
{
    Bars paired = now;
    const QHash<QString, std::size_t> nowAt = positionsOf(now.categories);
    const QHash<QString, std::size_t> beforeAt = positionsOf(before.categories);
    for (const QString &category : before.categories) {
        if (!nowAt.contains(category)) {
            paired.categories.append(category);
            paired.places.emplace_back();
        }
    }
    for (const Series &series : before.series) {
        if (std::ranges::find(now.series, series.name, &Series::name) == now.series.end())
            paired.series.push_back({series.name, series.ink, {}});
    }
    for (Series &series : paired.series) {
        series.values.resize(paired.places.size(), missing);
        const auto earlier = std::ranges::find(before.series, series.name, &Series::name);
        Series &partner = paired.baseline.emplace_back(Series{series.name, series.ink, {}});
        for (const QString &category : paired.categories)
            partner.values.push_back(earlier != before.series.end() && beforeAt.contains(category)
                                         ? earlier->values[beforeAt.value(category)]
                                         : missing);
    }
    return paired;
}

/// Columns of time are matched by their share of each run's own span.
Heatmap subtract(const Heatmap &now, const Heatmap &before)
{
    Heatmap difference = now;
    difference.isDifference = true;
    difference.inks.clear();
    difference.legend.clear();
    const QHash<QString, std::size_t> rows = positionsOf(before.rows);
    const QHash<QString, std::size_t> columns = positionsOf(before.columns);
    // Shares of each run's own time would make a faster run look no better.
    float longest = 0;
    for (const Heatmap *side : {&now, &before}) {
        for (const float time : side->micros)
            longest = std::fmax(longest, time);
    }
    const auto valueOf = [&](const Heatmap &side, std::size_t cell) {
        return side.micros.empty() || std::isnan(side.micros[cell])
                   ? side.values[cell]
                   : static_cast<float>(percentOf(side.micros[cell], longest));
    };
    for (std::size_t cell = 0; cell < difference.values.size(); ++cell) {
        const QString &row = now.rows[static_cast<qsizetype>(cell / now.columnCount)];
        const std::size_t own = cell % now.columnCount;
        const std::size_t column = now.time
                                       ? own * before.columnCount / now.columnCount
                                       : columns.value(now.columns[static_cast<qsizetype>(own)], before.columnCount);
        const bool isMatched = rows.contains(row) && column < before.columnCount;
        difference.values[cell] =
            isMatched ? valueOf(now, cell) - valueOf(before, rows.value(row) * before.columnCount + column)
                      : static_cast<float>(missing);
    }
    return difference;
}

} // namespace

std::vector<Chart> chartsAgainst(const Chart &chart, const Description *baseline)
{
    const std::vector<const Chart *> others = baseline != nullptr ? baseline->charts() : std::vector<const Chart *>();
    const auto found = std::ranges::find(others, chart.title, &Chart::title);
    if (found == others.end() || (*found)->shape.index() != chart.shape.index())
        return {chart};
    Chart before = **found;
    Chart now = chart;
    if (auto *bars = std::get_if<Bars>(&now.shape)) {
        *bars = pairBars(*bars, std::get<Bars>(before.shape));
        now.explanation = Tr::tr("The left, fainter bar of each pair is the baseline.");
        return {now};
    }
    if (auto *plot = std::get_if<Plot>(&now.shape)) {
        for (const Plot::Line &line : std::get<Plot>(before.shape).lines) {
            if (!line.isJoined)
                plot->lines.push_back({line.name, line.points, {}, false, true, true});
        }
        now.explanation = joinSentences({now.explanation, Tr::tr("Rings are the baseline.")});
        return {now};
    }
    before.key += u"-baseline"_s;
    before.title = Tr::tr("%1, baseline").arg(before.title);
    before.explanation.clear();
    auto *heatmap = std::get_if<Heatmap>(&before.shape);
    if (heatmap == nullptr)
        return {before, now};
    heatmap->rowPlaces.assign(heatmap->rowPlaces.size(), {});
    return {
        before,
        now,
        {now.key + u"-difference"_s, now.slot, Tr::tr("%1, difference").arg(now.title),
         heatmap->time
             ? Tr::tr("This run less the baseline, in points; times are matched as shares of each span.")
             : Tr::tr("This run less the baseline, in points; times are shares of the slowest block of either run."),
         subtract(std::get<Heatmap>(now.shape), *heatmap)}};
}

} // namespace opscope
