#include "core/base/tr.h"
#include "core/report/describe/tracedescription.h"
#include "widgets/charts/plotting.h"

#include <qcustomplot.h>

namespace opscope {
namespace {

QColor cellColour(const Heatmap &heatmap, double value, std::optional<Ink> ink, const Theme &theme)
{
    if (std::isnan(value))
        return theme.base;
    // A few steps are all that the eye tells apart, and equal neighbours merge into one rectangle.
    const double share = std::round(std::min(std::abs(value), 100.0) / 100 * 16) / 16;
    if (heatmap.isDifference)
        return mix(theme.shade, theme.ink((value > 0) == heatmap.higherIsWorse ? Ink::Worse : Ink::Better), share);
    return ink ? mix(theme.base, theme.ink(*ink), share) : theme.ramp(share);
}

/// Draws rectangles. QCPColorMap has one scale of colour for all cells, and would enter a PDF as a JPEG.
class HeatCells : public QCPAbstractItem
{
public:
    HeatCells(QCustomPlot &plot, const Heatmap &heatmap, std::size_t rowStep, const Theme &theme)
        : QCPAbstractItem(&plot), m_heatmap(heatmap), m_rowStep(rowStep), m_theme(theme)
    {
        setAntialiased(false);
    }

    double selectTest(const QPointF &, bool, QVariant *) const override { return -1; }

protected:
    void draw(QCPPainter *painter) override
    {
        const QRectF area = parentPlot()->axisRect()->rect();
        const std::size_t rows = m_heatmap.rowPlaces.size();
        const std::size_t columns = m_heatmap.columnCount;
        const auto xOf = [&](std::size_t column) {
            return std::round(area.left() + area.width() * static_cast<double>(column) / static_cast<double>(columns));
        };
        const auto yOf = [&](std::size_t row) {
            return std::round(area.top() +
                              area.height() * static_cast<double>(std::min(row, rows)) / static_cast<double>(rows));
        };
        const double rowHeight = area.height() / static_cast<double>(rows);
        const bool showsValues = !m_heatmap.time && rowHeight >= 12;
        // A change of brush costs far more than a rectangle, above all in a recording.
        std::map<QRgb, QList<QRectF>> cellsOfColour;
        std::vector<std::tuple<QRectF, QRgb, float>> values;
        for (std::size_t row = 0; row < rows; row += m_rowStep) {
            for (std::size_t from = 0, to = 0; from < columns; from = to) {
                const QColor colour = colourAt(row, from);
                for (to = from + 1; m_heatmap.time && to < columns && colourAt(row, to) == colour;)
                    ++to;
                const QRectF cell(
                    QPointF(xOf(from), yOf(row)),
                    QPointF(xOf(to) - (m_heatmap.time ? 0 : 1), yOf(row + m_rowStep) - (rowHeight >= 7 ? 1 : 0)));
                if (colour != m_theme.base)
                    cellsOfColour[colour.rgb()].append(cell);
                if (const float value = m_heatmap.values[row * columns + from]; showsValues && !std::isnan(value))
                    values.emplace_back(cell, colour.rgb(), value);
            }
        }
        painter->setPen(Qt::NoPen);
        for (const auto &[colour, cells] : cellsOfColour) {
            painter->setBrush(QColor(colour));
            painter->drawRects(cells);
        }
        painter->setFont(pixelFont(10));
        for (const auto &[cell, colour, value] : values) {
            painter->setPen(textOn(colour));
            painter->drawText(cell, Qt::AlignCenter,
                              m_heatmap.isDifference ? formatChange(std::round(value), Unit::Count)
                                                     : formatValue(value, Unit::Count) + u" %"_s);
        }
    }

private:
    /// Rows that share a pixel are shown by their largest value.
    QColor colourAt(std::size_t firstRow, std::size_t column) const
    {
        std::size_t cell = firstRow * m_heatmap.columnCount + column;
        for (std::size_t row = firstRow + 1; row < std::min(firstRow + m_rowStep, m_heatmap.rowPlaces.size()); ++row) {
            if (const std::size_t other = row * m_heatmap.columnCount + column;
                !(std::abs(m_heatmap.values[other]) <= std::abs(m_heatmap.values[cell])) &&
                !std::isnan(m_heatmap.values[other]))
                cell = other;
        }
        return cellColour(m_heatmap, m_heatmap.values[cell],
                          m_heatmap.inks.empty() ? std::nullopt : std::optional(m_heatmap.inks[cell]), m_theme);
    }

    const Heatmap &m_heatmap;
    std::size_t m_rowStep;
    const Theme &m_theme;
};

std::vector<LegendEntry> legendOf(const Heatmap &heatmap, const Theme &theme)
{
    std::vector<LegendEntry> legend;
    legend.reserve(heatmap.legend.size());
    for (const Series &series : heatmap.legend)
        legend.push_back({series.name, theme.ink(series.ink)});
    for (const double value : heatmap.isDifference   ? std::vector{-100.0, 0.0, 100.0}
                              : heatmap.inks.empty() ? std::vector{0.0, 25.0, 50.0, 75.0, 100.0}
                                                     : std::vector<double>()) {
        const QString text =
            heatmap.isDifference ? formatChange(value, Unit::Count) : formatValue(value, Unit::Count) + u" %"_s;
        legend.push_back(
            {legend.empty() ? heatmap.valueName + u' ' + text : text, cellColour(heatmap, value, std::nullopt, theme)});
    }
    return legend;
}

ChartHit describeCell(const Heatmap &heatmap, std::size_t row, std::size_t column)
{
    const std::size_t cell = row * heatmap.columnCount + column;
    ChartHit hit{heatmap.rows[static_cast<qsizetype>(row)], heatmap.rowPlaces[row]};
    const double step = heatmap.timeLength / static_cast<double>(heatmap.columnCount);
    hit.tip += u", "_s + (heatmap.time ? formatFromTo(step * static_cast<double>(column),
                                                      step * static_cast<double>(column + 1), heatmap.timeUnit)
                                       : heatmap.columns[static_cast<qsizetype>(column)]);
    hit.tip += u'\n' + heatmap.valueName + u": "_s + Value(heatmap.values[cell]).format(Unit::Percent);
    if (!heatmap.inks.empty() && heatmap.values[cell] > 0) {
        if (const auto cause = std::ranges::find(heatmap.legend, heatmap.inks[cell], &Series::ink);
            cause != heatmap.legend.end())
            hit.tip += u" ("_s + cause->name + u')';
    }
    if (heatmap.time && !hit.place.isEmpty())
        hit.place.range = stepOf(heatmap, column);
    return hit;
}

} // namespace

Plotted plotHeatmap(QCustomPlot &plot, const Heatmap &heatmap, QSize size, const Theme &theme)
{
    const std::size_t rows = heatmap.rowPlaces.size();
    if (rows == 0 || heatmap.columnCount == 0)
        return {};
    new HeatCells(plot, heatmap, rows / static_cast<std::size_t>(std::max(size.height() - 30, 1)) + 1, theme);
    labelWithNames(*plot.yAxis, heatmap.rows);
    plot.yAxis->setRangeReversed(true);
    if (heatmap.time) {
        labelWithUnit(*plot.xAxis, heatmap.timeUnit);
        plot.xAxis->setRange(0, std::max(heatmap.timeLength, 1e-6));
        plot.xAxis->grid()->setVisible(false);
    } else {
        labelWithNames(*plot.xAxis, heatmap.columns);
    }

    Plotted plotted{legendOf(heatmap, theme), {}, {}};
    plotted.hitTest = [&plot, &heatmap, rows](QPointF pixel) {
        const QRectF area = plot.axisRect()->rect();
        const auto cellAlong = [](double share, std::size_t count) {
            return std::min(count - 1, static_cast<std::size_t>(share * static_cast<double>(count)));
        };
        if (!area.contains(pixel))
            return ChartHit();
        return describeCell(heatmap, cellAlong((pixel.y() - area.top()) / area.height(), rows),
                            cellAlong((pixel.x() - area.left()) / area.width(), heatmap.columnCount));
    };
    plotted.outlinesOf = [&plot, &heatmap](const Place &place) -> QList<QRectF> {
        QRectF area = plot.axisRect()->rect();
        const auto found = place.lane.isEmpty() ? heatmap.rowPlaces.end()
                                                : std::ranges::find(heatmap.rowPlaces, place.lane, &Place::lane);
        if (found != heatmap.rowPlaces.end()) {
            const auto row = static_cast<double>(found - heatmap.rowPlaces.begin());
            return {QRectF(QPointF(area.left(), plot.yAxis->coordToPixel(row - 0.5)),
                           QPointF(area.right(), plot.yAxis->coordToPixel(row + 0.5)))};
        }
        if (!place.range || !heatmap.time || heatmap.rowPlaces.front().isEmpty())
            return {};
        const auto xOf = [&](Ticks time) {
            return area.left() + area.width() * std::clamp(percentOf(static_cast<double>(time - heatmap.time->start),
                                                                     static_cast<double>(heatmap.time->length())) /
                                                               100,
                                                           0.0, 1.0);
        };
        return {QRectF(QPointF(xOf(place.range->start), area.top()), QPointF(xOf(place.range->end), area.bottom()))};
    };
    return plotted;
}

} // namespace opscope
