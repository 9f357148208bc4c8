#pragma once

#include "widgets/charts/plotting.h"

#include <QWidget>

class QPicture;

namespace opscope {

/// Pixel for pixel, whatever the resolution of the painter's device.
void playRecording(QPainter &painter, QPoint at, const QPicture &recording);

/// Shows any Chart, with tooltips and clicks.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(const Theme &theme = Theme::current());

    void setChart(Chart chart);
    const Chart &chart() const { return m_chart; }
    /// Written above the chart, where a panel shows several.
    void setCaption(const QString &caption);
    void setSelection(const Place &place);
    /// Where the selection is marked; empty if it is not in this chart.
    QList<QRectF> selectionOutlines() const;

    /// As vectors, at any size.
    void paintInto(QPainter &painter, const QRect &area);

Q_SIGNALS:
    void picked(const opscope::Place &place);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRect plotArea(const QRect &whole) const;
    void build(QSize size);
    void paintFrame(QPainter &painter, const QRect &whole) const;
    ChartHit hitAt(QPointF point) const;

    const Theme &m_theme;
    Chart m_chart;
    QString m_caption;
    Place m_selection;
    QCustomPlot *m_plot; ///< never shown itself: it draws into m_picture
    Plotted m_plotted;
    QPixmap m_picture;
};

} // namespace opscope
