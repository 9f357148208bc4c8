#include "widgets/graph/graphview.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace opscope {
namespace {

constexpr double readableScale = 0.55;

} // namespace

GraphView::GraphView()
{
    setAccessibleName(Tr::tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(80);
}

void GraphView::setMessage(const QString &message)
{
    setGraph(nullptr, {});
    m_message = message;
}

void GraphView::setGraph(std::shared_ptr<const Graph> graph, GraphLayout layout)
{
    m_graph = std::move(graph);
    m_layout = std::move(layout);
    m_message.clear();
    m_selected.clear();
    m_overview = {};
    m_isOnPath.assign(m_layout.boxes.size(), false);
    m_scale = std::clamp(fittingScale(), 0.75, 1.0);
    m_centre = m_layout.bounds.center();
    const std::vector<OperationId> &path = m_layout.longestPath;
    for (std::size_t step = 0; step < path.size(); ++step) {
        m_isOnPath[path[step].value] = true;
        const std::vector<TensorId> &outputs = m_graph->operations[path[step]].outputs;
        if (const auto link = step + 1 < path.size()
                                  ? std::ranges::find_first_of(outputs, m_graph->operations[path[step + 1]].inputs)
                                  : outputs.end();
            link != outputs.end())
            m_isOnPath[m_graph->operations.size() + link->value] = true;
    }
    // Too large to read whole: start where the longest path does.
    if (fittingScale() < m_scale && !path.empty() && !m_layout.boxes[path.front().value].isNull())
        m_centre = m_layout.boxes[path.front().value].center() + QPointF((width() / 2.0 - 180) / m_scale, 0);
    update();
}

void GraphView::setShowsLongestPath(bool shows)
{
    m_showsPath = shows;
    update();
}

void GraphView::setSelected(std::vector<NodeIndex> nodes, bool centre)
{
    std::erase_if(nodes,
                  [&](NodeIndex node) { return node >= m_layout.boxes.size() || m_layout.boxes[node].isNull(); });
    m_selected = std::move(nodes);
    if (centre && !m_selected.empty()) {
        m_centre = m_layout.boxes[m_selected.front()].center();
        m_scale = std::max(m_scale, 0.85);
    }
    update();
}

double GraphView::fittingScale() const
{
    return std::min((width() - 20) / (m_layout.bounds.width() + 1), (height() - 20) / (m_layout.bounds.height() + 1));
}

QTransform GraphView::transform() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_scale, m_scale)
        .translate(-m_centre.x(), -m_centre.y());
}

QRectF GraphView::overviewRect() const
{
    const QSizeF size = m_layout.bounds.size().scaled(170, 90, Qt::KeepAspectRatio).expandedTo({24, 18});
    return m_scale <= fittingScale() ? QRectF()
                                     : QRectF(QPointF(width() - size.width() - 6, height() - size.height() - 6), size);
}

QColor GraphView::colourOf(NodeIndex node) const
{
    const Theme &theme = Theme::current();
    return node >= m_graph->operations.size() ? theme.line
                                              : theme.category(static_cast<std::size_t>(std::max<std::int64_t>(
                                                    0, m_graph->operations[OperationId(node)].subgraph)));
}

void GraphView::paintNode(QPainter &painter, NodeIndex node) const
{
    const Theme &theme = Theme::current();
    const QRectF box = m_layout.boxes[node];
    if (m_scale < readableScale)
        return painter.fillRect(box, colourOf(node));
    const bool isOperation = node < m_graph->operations.size();
    const QColor fill = isOperation ? colourOf(node) : theme.shade;
    painter.setPen(m_showsPath && m_isOnPath[node] ? QPen(theme.ink(Ink::Dispatch), 2) : QPen(colourOf(node), 0));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, isOperation ? 3 : 14, isOperation ? 3 : 14);
    std::array<QString, 2> lines;
    if (isOperation) {
        lines = {m_graph->operations[OperationId(node)].opcode,
                 QString::number(m_graph->operations[OperationId(node)].magic)};
    } else {
        const Graph::Tensor &tensor = m_graph->tensors[TensorId(node - m_graph->operations.size())];
        lines = {tensor.shape,
                 (QString::number(tensor.magic) + u' ' + tensor.dataType + u' ' + tensor.memory).trimmed()};
    }
    painter.setPen(isOperation ? textOn(fill.rgb()) : theme.text);
    for (int line = 0; line < 2; ++line) {
        painter.drawText(QRectF(box.left(), box.top() + 2 + 15 * line, box.width(), 15), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(lines[line].simplified(), Qt::ElideRight,
                                                          static_cast<int>(box.width()) - 10));
    }
}

void GraphView::paintGraph(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    painter.fillRect(rect(), theme.base);
    painter.setPen(theme.muted);
    if (!m_graph)
        return painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    const QRectF visible = transform().inverted().mapRect(QRectF(rect()));
    painter.save();
    painter.setClipRect(rect());
    painter.setTransform(transform(), true);
    painter.setRenderHint(QPainter::Antialiasing, m_scale >= readableScale);
    painter.setFont(pixelFont(11));
    for (const auto &[from, to] : m_layout.edges) {
        const QPointF start(m_layout.boxes[from].right(), m_layout.boxes[from].center().y());
        const QPointF end(m_layout.boxes[to].left(), m_layout.boxes[to].center().y());
        if (!visible.intersects(QRectF(start, end).normalized().adjusted(-1, -1, 1, 1)))
            continue;
        const bool isOnPath = m_showsPath && m_isOnPath[from] && m_isOnPath[to];
        painter.setPen(isOnPath ? QPen(theme.ink(Ink::Dispatch), 2 / std::min(m_scale, 1.0))
                                : QPen(mix(theme.base, theme.muted, 0.55), 0));
        painter.drawLine(start, end);
    }
    for (NodeIndex node = 0; node < m_layout.boxes.size(); ++node) {
        if (visible.intersects(m_layout.boxes[node]))
            paintNode(painter, node);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.text, 2.5 / m_scale));
    for (const NodeIndex node : m_selected)
        painter.drawRect(m_layout.boxes[node].adjusted(-3, -3, 3, 3));
    painter.restore();
}

void GraphView::paintOverview(QPainter &painter)
{
    const QRectF area = overviewRect();
    if (!m_graph || area.isNull())
        return;
    const QRectF &bounds = m_layout.bounds;
    const QTransform shrink = QTransform::fromScale(area.width() / bounds.width(), area.height() / bounds.height())
                                  .translate(-bounds.left(), -bounds.top());
    if (m_overview.isNull()) {
        m_overview = QPixmap(area.size().toSize());
        m_overview.fill(Theme::current().shade);
        QPainter small(&m_overview);
        for (NodeIndex node = 0; node < m_graph->operations.size(); ++node) {
            if (!m_layout.boxes[node].isNull())
                small.fillRect(shrink.mapRect(m_layout.boxes[node]).toAlignedRect(), colourOf(node));
        }
    }
    painter.drawPixmap(area.topLeft(), m_overview);
    painter.setPen(Theme::current().line);
    painter.drawRect(area);
    painter.setPen(Theme::current().text);
    painter.drawRect(shrink.mapRect(transform().inverted().mapRect(QRectF(rect()))).translated(area.topLeft()) & area);
}

void GraphView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintGraph(painter);
    paintOverview(painter);
}

void GraphView::zoomAt(QPointF point, double factor)
{
    const QPointF anchor = transform().inverted().map(point);
    m_scale = std::clamp(m_scale * factor, std::clamp(fittingScale(), 1e-4, 0.5), 3.0);
    m_centre += anchor - transform().inverted().map(point);
    update();
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    m_lastPoint = event->position();
    m_dragsOverview = m_graph && overviewRect().contains(m_lastPoint);
    if (m_dragsOverview)
        return mouseMoveEvent(event);
    const QPointF point = transform().inverted().map(m_lastPoint);
    if (const auto hit = std::ranges::find_if(m_layout.boxes, [&](const QRectF &box) { return box.contains(point); });
        hit != m_layout.boxes.end())
        Q_EMIT nodeClicked(static_cast<NodeIndex>(hit - m_layout.boxes.begin()));
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF area = overviewRect();
    const QPointF within = event->position() - area.topLeft();
    if (m_dragsOverview && !area.isNull())
        m_centre = m_layout.bounds.topLeft() + QPointF(within.x() / area.width() * m_layout.bounds.width(),
                                                       within.y() / area.height() * m_layout.bounds.height());
    else
        m_centre -= (event->position() - m_lastPoint) / m_scale;
    m_lastPoint = event->position();
    update();
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const double step = 80 / m_scale;
    switch (event->key()) {
    case Qt::Key_W: zoomAt(rect().center(), 1.25); break;
    case Qt::Key_S: zoomAt(rect().center(), 0.8); break;
    case Qt::Key_A:
    case Qt::Key_Left: m_centre.rx() -= step; break;
    case Qt::Key_D:
    case Qt::Key_Right: m_centre.rx() += step; break;
    case Qt::Key_Up: m_centre.ry() -= step; break;
    case Qt::Key_Down: m_centre.ry() += step; break;
    case Qt::Key_0:
        m_scale = std::clamp(fittingScale(), 1e-4, 1.0);
        m_centre = m_layout.bounds.center();
        break;
    default: return QWidget::keyPressEvent(event);
    }
    update();
}

} // namespace opscope
