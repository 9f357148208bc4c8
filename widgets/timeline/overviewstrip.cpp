#include "widgets/timeline/overviewstrip.h"

#include "core/analysis/trace/rangestatistics.h"
#include "core/base/tr.h"
#include "widgets/timeline/rowpixels.h"

#include <QMouseEvent>
#include <QPainter>

namespace opscope {

OverviewStrip::OverviewStrip(TimelineView &view) : m_view(view)
{
    setFixedHeight(22);
    setCursor(Qt::SizeHorCursor);
    connect(&view, &TimelineView::timeRangeChanged, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setRange(TimeRange range)
{
    m_range = padded(range, 0.01);
    m_busy.clear();
    update();
}

Viewport OverviewStrip::viewport() const
{
    Viewport strip = m_view.scene()->view;
    // Beyond the usual range lie only stray timestamps.
    const bool isFarOut = !m_range.touches(strip.time) || strip.time.length() / 2 > m_range.length();
    strip.time = isFarOut ? padded(m_view.scene()->trace->extent, 0.02) : m_range;
    return strip;
}

void OverviewStrip::measure(const Viewport &strip)
{
    constexpr std::size_t lanesSampled = 128;
    const Trace &trace = *m_view.scene()->trace;
    const std::vector<Ticks> edges = columnEdges(strip.time, static_cast<int>(strip.width) / 2);
    if (m_busy.size() == edges.size() - 1 && m_measuredRange == strip.time)
        return;
    m_measuredRange = strip.time;
    m_busy.assign(edges.size() - 1, 0);
    const std::vector<LaneId> lanes = primaryLanes(trace);
    std::vector<RowPixel> pixels;
    for (std::size_t index = 0; index < lanes.size(); index += lanes.size() / lanesSampled + 1) {
        sampleRow(trace, trace.lanes[lanes[index]], 0, edges, pixels);
        for (std::size_t column = 0; column < pixels.size(); ++column)
            m_busy[column] +=
                pixels[column].slice && !m_view.scene()->colours.isThin(pixels[column].slice) ? pixels[column].busy : 0;
    }
}

void OverviewStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::current();
    painter.fillRect(rect(), theme.base);
    if (m_view.scene() == nullptr)
        return;
    const Viewport strip = viewport();
    measure(strip);
    const double peak = std::max(std::ranges::max(m_busy), 1e-6F);
    const double step = strip.width / static_cast<double>(m_busy.size());
    const double left = std::max(strip.xOf(m_view.scene()->view.time.start), strip.left);
    const QRectF shown(
        left, 1, std::max(2.0, std::min(strip.xOf(m_view.scene()->view.time.end), strip.left + strip.width) - left - 1),
        height() - 3);
    painter.fillRect(QRectF(strip.left, 1, strip.width, height() - 2), theme.shade);
    for (std::size_t column = 0; column < m_busy.size(); ++column) {
        const double x = strip.left + static_cast<double>(column) * step;
        const double bar = std::ceil((height() - 4.0) * m_busy[column] / peak);
        painter.fillRect(QRectF(x, height() - 1 - bar, step, bar),
                         mix(theme.shade, theme.accent, x + step >= shown.left() && x <= shown.right() ? 0.55 : 0.2));
    }
    painter.setPen(theme.accent);
    painter.drawRect(shown);
    painter.setFont(pixelFont(10));
    painter.setPen(theme.muted);
    painter.drawText(QRectF(8, 0, strip.left - 8, height()), Qt::AlignVCenter, Tr::tr("Overview"));
}

void OverviewStrip::mousePressEvent(QMouseEvent *event)
{
    if (m_view.scene() == nullptr)
        return;
    m_pressX = event->position().x();
    const TimeRange shown = m_view.scene()->view.time;
    const bool grabs = viewport().xOf(shown.start) - 2 <= m_pressX && m_pressX <= viewport().xOf(shown.end) + 2 &&
                       shown.length() < viewport().time.length();
    m_grabbed = grabs ? std::optional(shown) : std::nullopt;
}

void OverviewStrip::mouseMoveEvent(QMouseEvent *event)
{
    if (m_view.scene() == nullptr)
        return;
    const Ticks from = viewport().timeAt(m_pressX);
    const Ticks to = viewport().timeAt(event->position().x());
    if (m_grabbed)
        m_view.setTimeRange({m_grabbed->start + (to - from), m_grabbed->end + (to - from)});
    else if (std::abs(event->position().x() - m_pressX) >= 4)
        m_view.setTimeRange({std::min(from, to), std::max(from, to)});
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_view.scene() == nullptr || m_grabbed || std::abs(event->position().x() - m_pressX) >= 4)
        return;
    const Ticks length = m_view.scene()->view.time.length();
    const Ticks start = viewport().timeAt(m_pressX) - length / 2;
    m_view.setTimeRange({start, start + length});
}

} // namespace opscope
