#pragma once

#include "core/report/chart.h"
#include "widgets/common/theme.h"

class QPainter;

namespace opscope {

/// Arrows run level, at a height that both of their boxes share; the nearer to a peak, the thicker and warmer.
void paintDiagram(QPainter &painter, const QRectF &area, const Diagram &diagram, const Theme &theme);

QSize diagramCells(const Diagram &diagram);

} // namespace opscope
