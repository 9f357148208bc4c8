#pragma once

#include "widgets/common/theme.h"
#include "widgets/graph/graphlayout.h"

#include <QWidget>

namespace opscope {

/// A laid-out graph with zoom, pan and an overview. Operations are coloured by subgraph; tensors are plain.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    GraphView();

    void setGraph(std::shared_ptr<const Graph> graph, GraphLayout layout);
    void setMessage(const QString &message);
    void setShowsLongestPath(bool shows);
    /// Outlines the nodes, and centres the first if asked.
    void setSelected(std::vector<NodeIndex> nodes, bool centre);
    const GraphLayout &graphLayout() const { return m_layout; }
    QRectF screenRectOf(NodeIndex node) const { return transform().mapRect(m_layout.boxes[node]); }
    void paintGraph(QPainter &painter) const;

Q_SIGNALS:
    void nodeClicked(opscope::NodeIndex node);

protected:
    void paintEvent(QPaintEvent *) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTransform transform() const;
    QRectF overviewRect() const;
    double fittingScale() const;
    void zoomAt(QPointF point, double factor);
    void paintNode(QPainter &painter, NodeIndex node) const;
    void paintOverview(QPainter &painter);
    QColor colourOf(NodeIndex node) const;

    std::shared_ptr<const Graph> m_graph;
    GraphLayout m_layout;
    QString m_message;
    std::vector<bool> m_isOnPath;
    bool m_showsPath = true;
    std::vector<NodeIndex> m_selected;
    QPointF m_centre;
    double m_scale = 1;
    QPointF m_lastPoint;
    bool m_dragsOverview = false;
    QPixmap m_overview;
};

} // namespace opscope
