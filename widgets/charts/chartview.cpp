#include "widgets/charts/chartview.h"

#include "core/base/tr.h"
#include "widgets/charts/diagrampainter.h"

#include <qcustomplot.h>

namespace opscope {
namespace {

constexpr int captionHeight = 18;

void styleAxes(QCustomPlot &plot, const Theme &theme)
{
    plot.setBackground(theme.base);
    plot.setPlottingHint(QCP::phCacheLabels, false);
    plot.axisRect()->setMinimumMargins({8, 8, 22, 4});
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(theme.line);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setPadding(axis == plot.yAxis ? 6 : 1);
        axis->setTickLabelPadding(3);
        axis->setLabelPadding(1);
        axis->setTickLabelFont(pixelFont(10));
        axis->setTickLabelColor(theme.muted);
        axis->setLabelFont(pixelFont(10));
        axis->setLabelColor(theme.muted);
        axis->setNumberFormat(u"f"_s);
        axis->grid()->setPen(mix(theme.base, theme.line, 0.6));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

} // namespace

void playRecording(QPainter &painter, QPoint at, const QPicture &recording)
{
    painter.save();
    painter.translate(at);
    const double scale = static_cast<double>(recording.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, recording);
    painter.restore();
}

ChartView::ChartView(const Theme &theme) : m_theme(theme), m_plot(new QCustomPlot(this))
{
    m_plot->hide();
    styleAxes(*m_plot, theme);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(Chart chart)
{
    // What is plotted points into the old chart.
    m_plotted = {};
    m_plot->clearItems();
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    m_picture = {};
    update();
}

void ChartView::setCaption(const QString &caption)
{
    m_caption = caption;
    m_picture = {};
    update();
}

void ChartView::setSelection(const Place &place)
{
    m_selection = place;
    update();
}

QRect ChartView::plotArea(const QRect &whole) const
{
    return whole.adjusted(0, m_caption.isEmpty() ? 0 : captionHeight, 0,
                          std::holds_alternative<Diagram>(m_chart.shape) ? 0 : -legendHeight);
}

void ChartView::build(QSize size)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->yAxis->setRangeReversed(false);
    m_plot->setViewport(QRect({}, size));
    if (const auto *bars = std::get_if<Bars>(&m_chart.shape))
        m_plotted = plotBars(*m_plot, *bars, size, m_theme);
    else if (const auto *heatmap = std::get_if<Heatmap>(&m_chart.shape))
        m_plotted = plotHeatmap(*m_plot, *heatmap, size, m_theme);
    else if (const auto *lines = std::get_if<Plot>(&m_chart.shape))
        m_plotted = plotLines(*m_plot, *lines, m_theme);
}

void ChartView::paintFrame(QPainter &painter, const QRect &whole) const
{
    painter.setFont(pixelFont(11, true));
    painter.setPen(m_theme.text);
    painter.drawText(QRect(whole.left() + 8, whole.top() + 2, whole.width() - 12, captionHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_caption, Qt::ElideLeft, whole.width() - 12));
    if (const auto *diagram = std::get_if<Diagram>(&m_chart.shape))
        paintDiagram(painter, plotArea(whole), *diagram, m_theme);
    else
        paintLegend(painter, QRect(whole.left(), whole.bottom() + 1 - legendHeight, whole.width(), legendHeight),
                    m_plotted.legend, m_theme);
}

void ChartView::paintInto(QPainter &painter, const QRect &area)
{
    painter.fillRect(area, m_theme.base);
    if (const QRect inner = plotArea(area); !std::holds_alternative<Diagram>(m_chart.shape)) {
        build(inner.size());
        // QCustomPlot only draws with its own kind of painter, so record that and play it back.
        QPicture recording;
        QCPPainter recorder(&recording);
        recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        m_plot->toPainter(&recorder, inner.width(), inner.height());
        recorder.end();
        playRecording(painter, inner.topLeft(), recording);
    }
    paintFrame(painter, area);
    m_picture = {};
}

void ChartView::resizeEvent(QResizeEvent *)
{
    m_picture = {};
}

void ChartView::paintEvent(QPaintEvent *)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(m_theme.base);
        QCPPainter painter(&m_picture);
        if (const QRect inner = plotArea(rect()); !std::holds_alternative<Diagram>(m_chart.shape)) {
            build(inner.size());
            painter.save();
            painter.setMode(QCPPainter::pmNonCosmetic);
            painter.translate(inner.topLeft());
            m_plot->toPainter(&painter, inner.width(), inner.height());
            painter.restore();
        }
        paintFrame(painter, rect());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setPen(QPen(m_theme.text, 1.5));
    // Around it, since on its edge the line would cover a thin row.
    for (const QRectF &outline : selectionOutlines())
        painter.drawRect(outline.adjusted(-1, -1, 1, 1));
}

QList<QRectF> ChartView::selectionOutlines() const
{
    QList<QRectF> outlines = m_plotted.outlinesOf ? m_plotted.outlinesOf(m_selection) : QList<QRectF>();
    for (QRectF &outline : outlines)
        outline.translate(plotArea(rect()).topLeft());
    return outlines;
}

ChartHit ChartView::hitAt(QPointF point) const
{
    const QRectF inner = plotArea(rect());
    return m_plotted.hitTest && inner.contains(point) ? m_plotted.hitTest(point - inner.topLeft()) : ChartHit();
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    const QString tip = hitAt(event->position()).tip;
    QToolTip::showText(event->globalPosition().toPoint(), asRichText(tip.isEmpty() ? m_chart.explanation : tip), this);
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    if (const Place place = hitAt(event->position()).place; event->button() == Qt::LeftButton && !place.isEmpty())
        Q_EMIT picked(place);
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    const auto *bars = std::get_if<Bars>(&m_chart.shape);
    const auto *heatmap = std::get_if<Heatmap>(&m_chart.shape);
    std::vector<Place> places = bars != nullptr      ? bars->places
                                : heatmap != nullptr ? heatmap->rowPlaces
                                                     : std::vector<Place>();
    std::erase(places, Place());
    const bool goesBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (places.empty() || (!goesBack && event->key() != Qt::Key_Right && event->key() != Qt::Key_Down))
        return QWidget::keyPressEvent(event);
    const auto current = std::ranges::find_if(places, [&](const Place &own) {
        return own.slice ? own.slice == m_selection.slice : own.lane == m_selection.lane;
    });
    const auto next = current == places.end() ? 0 : current - places.begin() + (goesBack ? -1 : 1);
    Q_EMIT picked(places[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(places) - 1)]);
}

} // namespace opscope
