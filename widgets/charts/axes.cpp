#include "core/base/tr.h"
#include "widgets/charts/plotting.h"

#include <qcustomplot.h>

namespace opscope {
namespace {

template <typename Base>
class UnitTicker : public Base
{
public:
    UnitTicker(Unit unit, const QCPAxis &axis) : m_unit(unit), m_axis(axis)
    {
        Base::setTickStepStrategy(QCPAxisTicker::tssReadability);
    }

protected:
    double getTickStep(const QCPRange &range) override
    {
        constexpr int roomForLabel = 80;
        constexpr int roomForLine = 26;
        const QRect area = m_axis.parentPlot()->viewport();
        const int fitting =
            m_axis.orientation() == Qt::Horizontal ? area.width() / roomForLabel : area.height() / roomForLine;
        Base::setTickCount(std::clamp(fitting - 1, 1, 4));
        return Base::getTickStep(range);
    }
    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        static const QRegularExpression idleZeros(uR"((\.\d*[1-9])0+\b|\.0+\b)"_s);
        if (m_unit == Unit::Count && tick != std::round(tick))
            return {};
        return formatValue(tick, m_unit == Unit::Cycles ? Unit::Count : m_unit).replace(idleZeros, u"\\1"_s);
    }
    int getSubTickCount(double) override { return 0; }

private:
    Unit m_unit;
    const QCPAxis &m_axis;
};

class NameTicker : public QCPAxisTicker
{
public:
    NameTicker(QStringList names, const QCPAxis &axis) : m_names(std::move(names)), m_axis(axis) {}

protected:
    double getTickStep(const QCPRange &range) override
    {
        if (m_names.isEmpty())
            return 1;
        const QFontMetrics metrics(m_axis.tickLabelFont());
        const bool isVertical = m_axis.orientation() == Qt::Vertical;
        const auto longest = std::ranges::max_element(m_names, {}, &QString::size);
        const int needed =
            isVertical ? metrics.height() - 1 : std::min(metrics.horizontalAdvance(*longest), longestName) + 6;
        // The axes are laid out after this, so go by the size of the whole plot.
        const QRect area = m_axis.parentPlot()->viewport();
        const double room = std::max(1, isVertical ? area.height() - 26 : area.width() - 70) / range.size();
        // A few names that are all different are better shortened than skipped.
        const bool shortens =
            !isVertical && m_names.size() <= 12 && room >= 36 && m_names.front().left(3) != m_names.back().left(3);
        m_width = shortens ? std::min(static_cast<int>(room) - 2, longestName) : longestName;
        return shortens ? 1 : std::max(1.0, std::ceil(needed / room));
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        return QFontMetrics(m_axis.tickLabelFont())
            .elidedText(m_names.value(std::lround(tick)).simplified(),
                        m_width < longestName ? Qt::ElideRight : Qt::ElideMiddle, m_width);
    }

private:
    static constexpr int longestName = 130;

    QStringList m_names;
    int m_width = longestName;
    const QCPAxis &m_axis;
};

} // namespace

void labelWithUnit(QCPAxis &axis, Unit unit, bool isLogarithmic)
{
    axis.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<QCPAxisTicker>(
        isLogarithmic ? static_cast<QCPAxisTicker *>(new UnitTicker<QCPAxisTickerLog>(unit, axis))
                      : new UnitTicker<QCPAxisTicker>(unit, axis)));
    axis.ticker()->setTickCount(4);
    axis.setLabel(unit == Unit::Cycles ? unitSymbol(unit) : QString());
    axis.grid()->setVisible(true);
}

void labelWithNames(QCPAxis &axis, const QStringList &names)
{
    axis.setScaleType(QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<QCPAxisTicker>(new NameTicker(names, axis)));
    axis.setRange(-0.5, static_cast<double>(std::max<qsizetype>(names.size(), 1)) - 0.5);
    axis.setLabel({});
    axis.grid()->setVisible(false);
}

Plotted plotLines(QCustomPlot &plot, const Plot &lines, const Theme &theme)
{
    Plotted plotted;
    for (const Plot::Line &line : lines.lines) {
        auto entry = std::ranges::find(plotted.legend, line.name, &LegendEntry::name);
        if (entry == plotted.legend.end())
            entry = plotted.legend.insert(entry, {line.name, theme.category(plotted.legend.size())});
        QCPGraph *graph = plot.addGraph();
        graph->setPen(QPen(entry->colour, 2));
        graph->setLineStyle(line.isJoined ? QCPGraph::lsLine : QCPGraph::lsNone);
        if (line.isMarked)
            graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle,
                                                   line.isBaseline ? entry->colour : theme.base,
                                                   line.isBaseline ? theme.base : entry->colour,
                                                   !line.isJoined            ? 12
                                                   : line.points.size() > 60 ? 4
                                                                             : 8));
        for (const QPointF point : line.points)
            graph->addData(point.x(), point.y());
    }
    labelWithUnit(*plot.yAxis, lines.yUnit, lines.isLogarithmic);
    labelWithUnit(*plot.xAxis, Unit::Plain, lines.isLogarithmic);
    plot.rescaleAxes();
    if (lines.isLogarithmic)
        plot.xAxis->scaleRange(1.1);
    const QCPRange values = plot.yAxis->range();
    plot.yAxis->setRange(lines.isLogarithmic ? values.lower / 3 : 0, values.upper * (lines.isLogarithmic ? 2 : 1.08));
    if (!lines.xNames.isEmpty())
        labelWithNames(*plot.xAxis, lines.xNames);
    plot.xAxis->setLabel(lines.xLabel);
    plotted.hitTest = [&plot, &lines](QPointF pixel) {
        ChartHit hit;
        double nearest = 12;
        for (const Plot::Line &line : lines.lines) {
            for (std::size_t index = 0; index < line.points.size(); ++index) {
                const QPointF point = line.points[index];
                const double distance =
                    QLineF(pixel, {plot.xAxis->coordToPixel(point.x()), plot.yAxis->coordToPixel(point.y())}).length();
                if (distance >= nearest)
                    continue;
                nearest = distance;
                const QString x = lines.xNames.isEmpty() ? lines.xLabel + u": "_s + formatValue(point.x(), Unit::Plain)
                                                         : lines.xNames.value(std::lround(point.x()));
                hit = {x + u'\n' + line.name + u": "_s + formatValue(point.y(), lines.yUnit),
                       index < line.places.size() ? line.places[index] : Place()};
            }
        }
        return hit;
    };
    return plotted;
}

} // namespace opscope
