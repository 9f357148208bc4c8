#include "widgets/timeline/overlay.h"

#include "core/base/tr.h"
#include "core/model/pipeline.h"
#include "widgets/timeline/decorations.h"

#include <QPainter>
#include <QPainterPath>

namespace opscope {
namespace {

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void paintBadge(const Scene &scene, QPainter &painter, QPointF centre, const QString &text, const QColor &colour)
{
    painter.setFont(pixelFont(11, true));
    const double width = painter.fontMetrics().horizontalAdvance(text) + 12;
    const QRectF box(std::max(scene.view.left, std::min(centre.x() - width / 2, scene.size.width() - width)),
                     centre.y() - 8, width, 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 3, 3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(textOn(colour.rgb()));
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintSpan(const Scene &scene, QPainter &painter, TimeRange range, const QString &text, const QColor &colour,
               double y = 10)
{
    const double left = scene.view.xOf(range.start);
    const double right = scene.view.xOf(range.end);
    if (right < scene.view.left || left > scene.size.width())
        return;
    painter.fillRect(QRectF(left, 0, 1, scene.size.height()), colour);
    painter.fillRect(QRectF(right, 0, 1, scene.size.height()), colour);
    painter.fillRect(QRectF(left, y - 1, right - left, 2), colour);
    paintBadge(scene, painter, {(std::max(left, scene.view.left) + std::min<double>(right, scene.size.width())) / 2, y},
               text, colour);
}

void paintArrows(const Scene &scene, QPainter &painter, const Overlay &overlay)
{
    std::size_t hidden = overlay.arrows.hidden;
    const QColor colour = translucent(scene.theme->text, overlay.arrows.shown.size() > 40 ? 110 : 210);
    for (const Arrow &arrow : overlay.arrows.shown) {
        const QRectF from = scene.rectOf(arrow.from);
        const QRectF to = scene.rectOf(arrow.to);
        if (from.isEmpty() || to.isEmpty()) {
            ++hidden;
            continue;
        }
        // A wait is released at its end; anything else begins at its start.
        const bool releases = scene.trace->kindOf(arrow.to).activity == Activity::Wait;
        const QPointF start(from.right(), from.center().y());
        const QPointF end(releases ? to.right() : to.left(), to.center().y());
        const QPointF bend(std::clamp(std::abs(end.x() - start.x()) / 2, 12.0, 60.0), 0);
        QPainterPath curve(start);
        curve.cubicTo(start + bend, end - bend, end);
        // A cosmetic pen takes the painter's fast path.
        painter.strokePath(curve, QPen(colour, 0));
        QPainterPath head;
        head.addPolygon(QPolygonF({end, end + QPointF(-5, -2.5), end + QPointF(-5, 2.5)}));
        painter.fillPath(head, colour);
    }
    if (hidden != 0)
        paintBadge(scene, painter, QPointF(scene.size.width(), scene.size.height() - 12),
                   Tr::tr("%1 more arrows are hidden").arg(formatCount(hidden)), scene.theme->muted);
}

void outline(const Scene &scene, QPainter &painter, SliceId slice, const QColor &colour, double width)
{
    if (const QRectF box = slice ? scene.rectOf(slice) : QRectF(); !box.isEmpty()) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(-width / 2, -width / 2, width / 2, width / 2));
    }
}

} // namespace

TimeRange distanceBetween(const Slice &first, const Slice &second)
{
    const auto [earlier, later] =
        std::minmax(first, second, [](const Slice &a, const Slice &b) { return a.start < b.start; });
    return {earlier.end() <= later.start ? earlier.end() : earlier.start, later.start};
}

void paintOverlay(const Scene &scene, const Overlay &overlay, QPainter &painter)
{
    const Theme &theme = *scene.theme;
    if (const LaneId lane = overlay.selection.lane.isEmpty() ? LaneId() : scene.trace->findLane(overlay.selection.lane);
        lane && scene.layout.find(lane) != nullptr) {
        const QRect strip = scene.clipOf(*scene.layout.find(lane));
        painter.fillRect(strip, translucent(theme.accent, 34));
        painter.fillRect(QRect(0, strip.top(), 3, strip.height()), theme.accent);
    }
    const QRectF lanes(scene.view.left, Scene::rulerHeight, scene.view.width, scene.size.height() - Scene::rulerHeight);
    painter.setClipRect(lanes.adjusted(0, -Scene::rulerHeight, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<TimeRange> range = overlay.dragged ? overlay.dragged : overlay.selection.range) {
        painter.fillRect(
            QRectF(lanes.topLeft(), QPointF(std::max(lanes.left(), scene.view.xOf(range->start)), lanes.bottom())),
            translucent(theme.base, 150));
        painter.fillRect(
            QRectF(QPointF(std::min(lanes.right(), scene.view.xOf(range->end)), lanes.top()), lanes.bottomRight()),
            translucent(theme.base, 150));
        paintSpan(scene, painter, *range, scene.formatDuration(range->length()), theme.accent);
    }
    const auto markText = [&](TimeRange mark) {
        return scene.formatDuration(mark.length() > 0 ? mark.length() : mark.start - scene.trace->zero);
    };
    for (std::size_t index = 0; index < overlay.marks.size(); ++index)
        paintSpan(scene, painter, overlay.marks[index], u"#%1  "_s.arg(index + 1) + markText(overlay.marks[index]),
                  theme.good, Scene::rulerHeight + 9);
    if (overlay.temporaryMark)
        paintSpan(scene, painter, *overlay.temporaryMark, markText(*overlay.temporaryMark), theme.muted,
                  Scene::rulerHeight + 9);
    if (overlay.measured.size() == 2) {
        const TimeRange distance = distanceBetween(scene.trace->slices[overlay.measured.front()],
                                                   scene.trace->slices[overlay.measured.back()]);
        paintSpan(scene, painter, distance, scene.formatDuration(distance.length()), theme.warn);
    }
    painter.setClipRect(lanes);
    for (const SliceId slice : overlay.measured)
        outline(scene, painter, slice, theme.warn, 2);
    paintArrows(scene, painter, overlay);
    outline(scene, painter, overlay.hovered, theme.text, 1);
    outline(scene, painter, overlay.selection.slice, theme.text, 2);
    painter.setClipping(false);
}

QString describePoint(const Scene &scene, QPointF point)
{
    const Trace &trace = *scene.trace;
    const Band *band = scene.bandAt(static_cast<int>(point.y()));
    if (band == nullptr || band->type == Band::Type::Group)
        return {};
    if (point.x() < scene.view.left)
        return (band->name + u'\n' +
                (band->lane() && trace.lanes[band->lane()].role == LaneRole::Pipe ? explainPipe(band->name)
                                                                                  : QString()))
            .trimmed();
    if (band->type == Band::Type::Counter)
        return band->name + u": "_s +
               Value(counterValueAt(trace.counters[band->index], scene.view.timeAt(point.x()))).format(Unit::Plain);
    if (const SliceId id = scene.sliceAt(point)) {
        const Slice &slice = trace.slices[id];
        return trace.nameOf(id).left(300) + u'\n' +
               Tr::tr("%1 on %2, from %3")
                   .arg(scene.formatDuration(slice.duration), band->name,
                        scene.formatDuration(slice.start - trace.zero)) +
               (trace.kindOf(id).unfinished ? u'\n' + Tr::tr("It never finished.") : QString());
    }
    const std::optional<GapPart> gap = scene.gapAt(point);
    if (!gap)
        return {};
    QString text = Tr::tr("%1 idle for %2: %3")
                       .arg(band->name, scene.formatDuration(gap->time.length()), gapCauseName(gap->cause));
    if (gap->heldBy && gap->cause != GapCause::Finished)
        text +=
            u'\n' +
            Tr::tr("Click to go to %1").arg(trace.nameOf(scene.run->tasks()->executions[gap->heldBy].slice).left(300));
    return text;
}

} // namespace opscope
