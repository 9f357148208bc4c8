#include "widgets/timeline/decorations.h"

#include "core/base/tr.h"
#include "widgets/timeline/rowpixels.h"

#include <QPainter>
#include <QPainterPath>

namespace opscope {
namespace {

/// A time with just enough decimals to tell one mark from the next.
QString rulerText(double value, double step, Unit unit, double magnitude)
{
    if (unit == Unit::Cycles)
        return formatValue(value, Unit::Count);
    const auto [scale, symbol] = magnitude < 1     ? std::pair(1e3, u" ns")
                                 : magnitude < 1e4 ? std::pair(1.0, u" µs")
                                 : magnitude < 1e7 ? std::pair(1e-3, u" ms")
                                                   : std::pair(1e-6, u" s");
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step * scale) + 1e-9)));
    return QString::number(value * scale, 'f', decimals).replace(u'-', u'−') + QString::fromUtf16(symbol);
}

void paintRuler(const Scene &scene, QPainter &painter)
{
    const Theme &theme = *scene.theme;
    const Viewport &view = scene.view;
    const double perUnit = scene.ticksPerUnit();
    const double from = static_cast<double>(view.time.start - scene.trace->zero) / perUnit;
    const double length = static_cast<double>(view.time.length()) / perUnit;
    const double magnitude = std::max(std::abs(from), std::abs(from + length));
    const double spacing = magnitude > 1e4 * length ? 130 : 75;
    const double step = roundStep(std::max(length * spacing / view.width, scene.showsCycles ? 1 : 1e-6));
    painter.setFont(pixelFont(10));
    painter.fillRect(0, Scene::rulerHeight - 1, scene.size.width(), 1, theme.line);
    painter.setPen(theme.muted);
    if (scene.showsCycles)
        painter.drawText(QRectF(8, 0, view.left, Scene::rulerHeight), Qt::AlignVCenter, unitSymbol(Unit::Cycles));
    QColor gridLine = theme.muted;
    gridLine.setAlpha(28);
    const double first = std::ceil(from / step);
    for (int mark = 0; mark < 100 && (first + mark) * step <= from + length; ++mark) {
        const double value = (first + mark) * step + 0.0;
        const double x = std::round(view.left + (value - from) / length * view.width);
        painter.fillRect(QRectF(x, 5, 1, Scene::rulerHeight - 5), theme.line);
        painter.fillRect(QRectF(x, Scene::rulerHeight, 1, scene.size.height() - Scene::rulerHeight), gridLine);
        const QString text = rulerText(value, step, scene.unit(), magnitude);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(text) <= scene.size.width())
            painter.drawText(QPointF(x + 4, 14), text);
    }
}

void paintFoldMark(QPainter &painter, QPointF centre, bool isFolded, const QColor &colour)
{
    QPainterPath mark;
    mark.addPolygon(isFolded ? QPolygonF({{-2, -3.5}, {2.5, 0}, {-2, 3.5}})
                             : QPolygonF({{-3.5, -2}, {3.5, -2}, {0, 2.5}}));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(mark.translated(centre), colour);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintCounter(const Scene &scene, QPainter &painter, const Band &band)
{
    // Enough to find the peaks of a crowded column without visiting every sample.
    constexpr std::ptrdiff_t samplesTried = 8;
    const std::vector<Counter::Sample> &samples = scene.trace->counters[band.index].samples;
    const std::vector<Ticks> edges = columnEdges(scene.view.time, static_cast<int>(scene.view.width));
    std::vector<double> peaks(edges.size() - 1);
    auto from = std::ranges::upper_bound(samples, edges.front(), {}, &Counter::Sample::time);
    for (std::size_t column = 0; column < peaks.size(); ++column) {
        const auto to = std::ranges::upper_bound(from, samples.end(), edges[column + 1], {}, &Counter::Sample::time);
        peaks[column] = from == samples.begin() ? 0 : (from - 1)->value;
        for (std::ptrdiff_t at = 0; at < to - from; at += (to - from) / samplesTried + 1)
            peaks[column] = std::max(peaks[column], from[at].value);
        from = to;
    }
    const double lowest = std::min(0.0, std::ranges::min(peaks));
    const double highest = std::max(std::ranges::max(peaks), lowest + 1e-9);
    const auto yOf = [&](double value) {
        return std::round(scene.topOf(band) + 2 + (band.height - 4) * (highest - value) / (highest - lowest));
    };
    const QColor colour = mix(scene.theme->base, scene.theme->category(1), 0.55);
    for (std::size_t first = 0, last = 0; first < peaks.size(); first = last) {
        for (last = first + 1; last < peaks.size() && yOf(peaks[last]) == yOf(peaks[first]);)
            ++last;
        painter.fillRect(QRectF(QPointF(scene.view.left + static_cast<double>(first), yOf(peaks[first])),
                                QPointF(scene.view.left + static_cast<double>(last), yOf(0)))
                             .normalized(),
                         colour);
    }
    painter.fillRect(0, scene.topOf(band) + band.height - 1, scene.size.width(), 1, scene.theme->shade);
    painter.drawText(QRect(14, scene.topOf(band), scene.size.width(), band.height), Qt::AlignVCenter,
                     band.name.simplified() + u'\n' +
                         Tr::tr("peak %1").arg(formatValue(highest > 1e-6 ? highest : 0, Unit::Plain)));
}

void paintBands(const Scene &scene, QPainter &painter)
{
    const Theme &theme = *scene.theme;
    const int left = static_cast<int>(scene.view.left);
    int freeFrom = 0;
    painter.fillRect(left - 1, 0, 1, scene.size.height(), theme.line);
    for (const Band &band : scene.layout.bands) {
        const QRect clip = scene.clipOf(band);
        if (clip.isEmpty())
            continue;
        const int top = scene.topOf(band);
        const int ceiling = Scene::rulerHeight + (band.top < scene.layout.pinnedHeight ? 0 : scene.layout.pinnedHeight);
        painter.setClipRect(0, ceiling, scene.size.width(), scene.size.height() - ceiling);
        painter.setPen(band.type == Band::Type::Group || band.isPinned ? theme.text : theme.muted);
        painter.setFont(pixelFont(band.height < 13                   ? 9
                                  : band.type == Band::Type::Counter ? 10
                                                                     : 11,
                                  band.type == Band::Type::Group));
        if (band.type == Band::Type::Group) {
            painter.fillRect(clip.adjusted(0, 0, 0, -1), theme.shade);
            paintFoldMark(painter, {8, top + band.height / 2.0}, band.isFolded, theme.muted);
            painter.drawText(QRect(16, top, scene.size.width(), band.height), Qt::AlignVCenter,
                             band.name.simplified() + u"  · "_s + formatCount(band.index));
            freeFrom = top + band.height;
        } else if (band.type == Band::Type::Counter) {
            paintCounter(scene, painter, band);
        } else if (top >= freeFrom) {
            // Where lanes are thinner than their names, only some are named.
            const int height = std::clamp(band.height, 10, 22);
            const Band *below = scene.bandAt(top + height - 2);
            if (below == nullptr || below->type == Band::Type::Lane)
                painter.drawText(QRect(16, top - 1, left - 18, height + 1), Qt::AlignVCenter,
                                 painter.fontMetrics().elidedText(band.name.simplified(), Qt::ElideMiddle, left - 18));
            if (scene.trace->lanes[band.lane()].rows.size() > 1 && band.height >= 10)
                paintFoldMark(painter, {9, top + height / 2.0}, band.isFolded, mix(theme.line, theme.muted, 0.6));
            if (band.rowCount > 1 || band.height > 12)
                painter.fillRect(0, top + band.height - 1, scene.size.width(), 1, theme.shade);
            freeFrom = top + height;
        }
    }
    painter.setClipping(false);
    if (scene.layout.pinnedHeight > 0)
        painter.fillRect(0, Scene::rulerHeight + scene.layout.pinnedHeight - 1, scene.size.width(), 1, theme.accent);
}

void paintCriticalPath(const Scene &scene, QPainter &painter, const CriticalPath &path)
{
    const Schedule &schedule = *scene.run->tasks();
    const auto startOf = [&](const CriticalPath::Step &step) { return schedule.executions[step.execution].start; };
    auto step = std::ranges::lower_bound(path.steps, scene.view.time.start, {}, startOf);
    step -= step != path.steps.begin() ? 1 : 0;
    painter.setClipRect(
        QRectF(scene.view.left, Scene::rulerHeight, scene.view.width, scene.size.height() - Scene::rulerHeight));
    painter.setRenderHint(QPainter::Antialiasing);
    std::optional<QPointF> previous;
    while (step != path.steps.end() && previous.value_or(QPointF()).x() < scene.size.width()) {
        const QRectF box = scene.rectOf(schedule.executions[step->execution].slice);
        if (!box.isEmpty()) {
            painter.setPen(QPen(scene.theme->text, 1, Qt::DashLine));
            if (previous)
                painter.drawLine(*previous, QPointF(box.left(), box.center().y()));
            painter.setPen(QPen(scene.theme->text, 1.5));
            painter.drawRect(box);
            previous = QPointF(box.right(), box.center().y());
        }
        // Steps closer than a few pixels are passed over.
        const auto reach = static_cast<Ticks>(4 * scene.view.ticksPerPixel());
        step = std::ranges::lower_bound(step + 1, path.steps.end(), startOf(*step) + reach, {}, startOf);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipping(false);
}

} // namespace

void paintDecorations(const Scene &scene, QPainter &painter)
{
    paintRuler(scene, painter);
    paintBands(scene, painter);
    if (const std::optional<ScheduleAnalysis> &analysis = scene.run->schedule;
        scene.showsPath && analysis && analysis->path)
        paintCriticalPath(scene, painter, *analysis->path);
}

std::optional<double> counterValueAt(const Counter &counter, Ticks time)
{
    const auto after = std::ranges::upper_bound(counter.samples, time, {}, &Counter::Sample::time);
    return after == counter.samples.begin() ? std::nullopt : std::optional((after - 1)->value);
}

} // namespace opscope
