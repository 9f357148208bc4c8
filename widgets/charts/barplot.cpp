#include "core/base/tr.h"
#include "core/report/description.h"
#include "widgets/charts/plotting.h"

#include <qcustomplot.h>

#include <ranges>

namespace opscope {
namespace {

/// Where there are more categories than room, each run of neighbours is shown by its largest member.
std::vector<std::size_t> representatives(const Bars &bars, std::size_t room)
{
    const std::size_t count = bars.places.size();
    const std::size_t step = (count + room - 1) / room;
    const auto sizeOf = [&](std::size_t category) {
        double sum = 0;
        for (const Series &series : bars.series)
            sum += std::isnan(series.values[category]) || series.ink == Ink::Finished ? 0 : series.values[category];
        return sum;
    };
    std::vector<std::size_t> chosen;
    for (std::size_t first = 0; first < count; first += step)
        chosen.push_back(std::ranges::max(std::views::iota(first, std::min(count, first + step)), {}, sizeOf));
    return chosen;
}

QString describeCategory(const Bars &bars, std::size_t category)
{
    QString text = bars.categories[static_cast<qsizetype>(category)];
    for (std::size_t index = 0; index < bars.series.size(); ++index) {
        const QString before = bars.baseline.empty()
                                   ? QString()
                                   : Value(bars.baseline[index].values[category]).format(bars.unit) + u" → "_s;
        text += u'\n' + bars.series[index].name + u": "_s + before +
                Value(bars.series[index].values[category]).format(bars.unit);
    }
    return text;
}

} // namespace

Plotted plotBars(QCustomPlot &plot, const Bars &bars, QSize size, const Theme &theme)
{
    // Series that do not stack stand side by side, each with all categories, so that uneven cores show as a profile.
    const std::size_t groups = bars.isStacked ? 1 : std::max<std::size_t>(bars.series.size(), 1);
    const std::size_t sides = bars.baseline.empty() ? 1 : 2;
    const double pixels = std::max(size.width() - 60, 1);
    const std::vector<std::size_t> shown =
        representatives(bars, std::max<std::size_t>(1, static_cast<std::size_t>(pixels / 1.5) / (groups * sides)));
    const auto count = static_cast<double>(std::max<std::size_t>(shown.size(), 1));
    const double pitch = groups == 1 ? 1 : 0.88 / count;
    const bool hasRoomForGaps = pixels / (count * static_cast<double>(groups * sides)) >= 4;
    const double width = pitch * (count < 4 ? 0.6 : hasRoomForGaps ? 0.82 : 1) / static_cast<double>(sides);
    const auto xOf = [=](std::size_t group, double position) {
        return groups == 1 ? position : static_cast<double>(group) + (position - (count - 1) / 2) * pitch;
    };

    Plotted plotted;
    double highest = 0;
    for (std::size_t side = 0; side < sides; ++side) {
        const bool isBaseline = side + 1 < sides;
        std::vector<double> tops(shown.size());
        QCPBars *below = nullptr;
        for (std::size_t index = 0; index < bars.series.size(); ++index) {
            const Series &series = (isBaseline ? bars.baseline : bars.series)[index];
            const double offset = (static_cast<double>(side) - static_cast<double>(sides - 1) / 2) * width;
            auto *plottable = new QCPBars(plot.xAxis, plot.yAxis);
            plottable->setWidth(width);
            plottable->setPen(Qt::NoPen);
            plottable->setAntialiased(false);
            plottable->setAntialiasedFill(false);
            plottable->setStackingGap(0);
            plottable->setBrush(mix(theme.base, theme.ink(series.ink), isBaseline ? 0.42 : 1));
            for (std::size_t position = 0; position < shown.size(); ++position) {
                const double value =
                    std::isnan(series.values[shown[position]]) ? 0 : std::max(0.0, series.values[shown[position]]);
                plottable->addData(xOf(index, static_cast<double>(position)) + offset, value);
                highest = std::max(highest, tops[position] = value + (bars.isStacked ? tops[position] : 0));
            }
            if (bars.isStacked)
                plottable->moveAbove(std::exchange(below, plottable));
            if (!isBaseline)
                plotted.legend.push_back({series.name, theme.ink(series.ink)});
        }
    }

    QStringList names;
    for (std::size_t index = 0; index < (groups == 1 ? shown.size() : groups); ++index)
        names.append(groups == 1 ? bars.categories[static_cast<qsizetype>(shown[index])] : bars.series[index].name);
    labelWithNames(*plot.xAxis, names);
    labelWithUnit(*plot.yAxis, bars.unit);
    plot.yAxis->setRange(0, bars.unit == Unit::Percent ? std::max(100.0, highest) : highest > 0 ? highest * 1.03 : 1);
    const std::size_t step = shown.empty() ? 1 : (bars.places.size() + shown.size() - 1) / shown.size();
    if (shown.size() < bars.places.size())
        plot.xAxis->setLabel(Tr::tr("Each bar is the largest of %1 neighbours").arg(step));
    else if (groups > 1 && shown.size() > 1)
        plot.xAxis->setLabel(Tr::tr("Each group has a bar for each of %1 cores").arg(shown.size()));
    plotted.hitTest = [&plot, &bars, shown, groups, pitch, xOf](QPointF pixel) {
        const double x = plot.xAxis->pixelToCoord(pixel.x());
        const auto position = static_cast<std::size_t>(std::lround(
            (x - xOf(std::min(static_cast<std::size_t>(std::max(0L, std::lround(x))), groups - 1), 0)) / pitch));
        return position < shown.size() ? ChartHit{describeCategory(bars, shown[position]), bars.places[shown[position]]}
                                       : ChartHit();
    };
    plotted.outlinesOf = [&plot, &bars, step, groups, xOf](const Place &place) {
        const auto found = std::ranges::find_if(bars.places, [&](const Place &own) {
            return own.slice ? own.slice == place.slice : !own.lane.isEmpty() && own.lane == place.lane;
        });
        const double position =
            std::floor(static_cast<double>(found - bars.places.begin()) / static_cast<double>(step));
        const QRect area = plot.axisRect()->rect();
        QList<QRectF> outlines;
        for (std::size_t group = 0; group < groups && found != bars.places.end(); ++group)
            outlines.append({QPointF(plot.xAxis->coordToPixel(xOf(group, position - 0.5)), area.top()),
                             QPointF(plot.xAxis->coordToPixel(xOf(group, position + 0.5)), area.bottom())});
        return outlines;
    };
    return plotted;
}

} // namespace opscope
