#pragma once

#include "core/report/chart.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"

class QCustomPlot;
class QCPAxis;

namespace opscope {

/// What lies under the pointer.
struct ChartHit {
    QString tip;
    Place place;
};

/// A chart that has been put into a QCustomPlot. The functions refer to the chart's data, which must outlive them.
struct Plotted {
    std::vector<LegendEntry> legend;
    std::function<ChartHit(QPointF pixel)> hitTest;
    /// In pixels; empty if the selection is not in this chart.
    std::function<QList<QRectF>(const Place &)> outlinesOf;
};

/// `size` decides how many categories are merged into one bar, or rows into one.
Plotted plotBars(QCustomPlot &plot, const Bars &bars, QSize size, const Theme &theme);
Plotted plotHeatmap(QCustomPlot &plot, const Heatmap &heatmap, QSize size, const Theme &theme);
Plotted plotLines(QCustomPlot &plot, const Plot &lines, const Theme &theme);

/// Labels an axis with values in a unit that suits them.
void labelWithUnit(QCPAxis &axis, Unit unit, bool isLogarithmic = false);
/// Labels whole positions with as many of the names as fit.
void labelWithNames(QCPAxis &axis, const QStringList &names);

} // namespace opscope
