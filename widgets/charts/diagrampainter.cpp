#include "widgets/charts/diagrampainter.h"

#include "core/base/tr.h"

#include <QPainter>
#include <QPainterPath>

namespace opscope {
namespace {

void paintNode(QPainter &painter, const QRectF &box, const Diagram::Node &node, const Theme &theme)
{
    painter.setPen(QPen(theme.line, 1));
    painter.setBrush(theme.shade);
    painter.drawRoundedRect(box, 4, 4);
    if (node.percent) {
        const double height = (box.height() - 2) * std::clamp(*node.percent / 100, 0.0, 1.0);
        painter.fillRect(QRectF(box.left() + 1, box.bottom() - 1 - height, box.width() - 2, height),
                         mix(theme.shade, theme.accent, 0.3));
    }
    const QString detail = node.detail.isEmpty() && node.percent ? formatPercent(*node.percent) : node.detail;
    painter.setFont(pixelFont(10));
    const double detailHeight = detail.isEmpty() ? 0 : painter.boundingRect(box, Qt::TextWordWrap, detail).height();
    const double top = box.center().y() - (15 + detailHeight) / 2;
    painter.setPen(theme.text);
    painter.drawText(QRectF(box.left(), top + 15, box.width(), detailHeight), Qt::AlignHCenter | Qt::TextWordWrap,
                     detail);
    painter.setFont(pixelFont(12, true));
    painter.drawText(QRectF(box.left(), top, box.width(), 15), Qt::AlignCenter, node.label);
}

void paintEdge(QPainter &painter, QPointF from, QPointF to, const Diagram::Edge &edge, const Theme &theme)
{
    const double share = std::clamp(edge.percent.value_or(0) / 100, 0.0, 1.0);
    const QColor colour = edge.isIdle    ? theme.line
                          : edge.percent ? mix(theme.ink(Ink::Work), theme.ink(Ink::Dispatch), share > 0.6 ? 1 : 0)
                                         : theme.muted;
    const double width = 1.2 + 4 * share;
    const QPointF back((from.x() < to.x() ? -1 : 1) * (6 + width), 0);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to + back * 0.9);
    QPainterPath head;
    head.addPolygon(QPolygonF({to, to + back + QPointF(0, 3 + width / 2), to + back - QPointF(0, 3 + width / 2)}));
    painter.fillPath(head, colour);

    const QRectF span(std::min(from.x(), to.x()) - 6, from.y(), std::abs(to.x() - from.x()) + 12, 0);
    QString below = edge.label.section(u'\n', 1);
    QString above = edge.label.section(u'\n', 0, 0);
    if (edge.percent)
        (below.isEmpty() ? below : above) += (below.isEmpty() ? QString() : u" · "_s) +
                                             (*edge.percent < 1 ? u"< 1"_s : formatValue(*edge.percent, Unit::Count)) +
                                             u" %"_s;
    painter.setFont(pixelFont(span.width() < 95 ? 9 : 10));
    painter.setPen(edge.isIdle ? theme.muted : theme.text);
    painter.drawText(span.adjusted(0, -17 - width / 2, 0, -1 - width / 2),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, above);
    painter.setPen(theme.muted);
    painter.drawText(span.adjusted(0, 1 + width / 2, 0, 17), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, below);
}

} // namespace

QSize diagramCells(const Diagram &diagram)
{
    QSize cells(1, 1);
    for (const Diagram::Node &node : diagram.nodes)
        cells = cells.expandedTo(QSizeF(node.cell.x() + 1, node.cell.y() + node.height).toSize());
    return cells;
}

void paintDiagram(QPainter &painter, const QRectF &whole, const Diagram &diagram, const Theme &theme)
{
    const QSize cells = diagramCells(diagram);
    QRectF area = whole.adjusted(10, 6, -10, -6);
    const QSizeF size = area.size().boundedTo(QSizeF(cells.width() * 190, cells.height() * 80));
    area = QRectF(area.center() - QPointF(size.width(), size.height()) / 2, size);
    const double boxWidth = std::clamp(area.width() / cells.width() * 0.42, 40.0, 76.0);
    const double columnStep = (area.width() - boxWidth) / std::max(1, cells.width() - 1);
    const double rowStep = area.height() / cells.height();
    QHash<QString, QRectF> boxes;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Diagram::Node &node : diagram.nodes) {
        const QRectF box(area.left() + node.cell.x() * columnStep, area.top() + node.cell.y() * rowStep + 2, boxWidth,
                         node.height * rowStep - 4);
        paintNode(painter, *boxes.insert(node.key, box), node, theme);
    }
    for (const Diagram::Edge &edge : diagram.edges) {
        const QRectF from = boxes.value(edge.from);
        const QRectF to = boxes.value(edge.to);
        if (from.isNull() || to.isNull())
            continue;
        const bool leadsRight = from.left() < to.left();
        const bool hasReturn = std::ranges::any_of(
            diagram.edges, [&](const Diagram::Edge &other) { return other.from == edge.to && other.to == edge.from; });
        const double top = std::max(from.top(), to.top());
        const double y = top + (std::min(from.bottom(), to.bottom()) - top) * (!hasReturn   ? 0.5
                                                                               : leadsRight ? 0.25
                                                                                            : 0.75);
        paintEdge(painter, {leadsRight ? from.right() : from.left(), y}, {leadsRight ? to.left() : to.right(), y}, edge,
                  theme);
    }
    painter.restore();
}

} // namespace opscope
