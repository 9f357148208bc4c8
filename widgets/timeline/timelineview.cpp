#include "widgets/timeline/timelineview.h"

#include "core/base/tr.h"
#include "widgets/timeline/scenepainter.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace opscope {

TimelineView::TimelineView(LaneArrangement &arrangement) : m_arrangement(arrangement)
{
    setAccessibleName(Tr::tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, so that two timelines and the overview keep one scale.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(20);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void TimelineView::setScene(std::unique_ptr<Scene> scene)
{
    m_arrowJob.cancel();
    m_scene = std::move(scene);
    m_overlay = {};
    m_history.clear();
    m_drag.reset();
    if (m_scene)
        setBounds(m_scene->trace->extent, m_scene->trace->focus);
    layOut();
}

void TimelineView::setBounds(TimeRange bounds, TimeRange home)
{
    m_bounds = padded(bounds, 0.02);
    m_home = padded(home, 0.01);
    m_scene->view.time = keptWithin(m_home, m_bounds);
}

void TimelineView::editScene(const std::function<void(Scene &)> &edit)
{
    if (m_scene)
        edit(*m_scene);
    redraw();
}

void TimelineView::layOut()
{
    if (m_scene) {
        m_scene->resize(viewport()->size(), m_arrangement);
        verticalScrollBar()->setPageStep(viewport()->height());
        verticalScrollBar()->setRange(0, m_scene->layout.height + Scene::rulerHeight - viewport()->height());
        m_scene->scroll = verticalScrollBar()->value();
    }
    redraw();
}

void TimelineView::redraw()
{
    m_pictureIsStale = true;
    viewport()->update();
}

void TimelineView::scrollContentsBy(int, int)
{
    editScene([&](Scene &scene) { scene.scroll = verticalScrollBar()->value(); });
}

void TimelineView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    if (!m_scene)
        return painter.fillRect(viewport()->rect(), Theme::current().base);
    if (const QSize pixels = viewport()->size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_pictureIsStale = true;
    }
    if (std::exchange(m_pictureIsStale, false))
        rasteriseScene(*m_scene, m_picture);
    painter.drawImage(0, 0, m_picture);
    paintOverlay(*m_scene, m_overlay, painter);
}

void TimelineView::setTimeRange(TimeRange range)
{
    range = keptWithin(range, m_bounds);
    if (!m_scene || range == m_scene->view.time)
        return;
    m_scene->view.time = range;
    m_overlay.hovered = {};
    redraw();
    Q_EMIT timeRangeChanged();
}

void TimelineView::jumpTo(TimeRange range)
{
    if (keptWithin(range, m_bounds) != m_scene->view.time)
        m_history.push_back(m_scene->view.time);
    setTimeRange(range);
}

void TimelineView::zoomBy(double factor)
{
    const Viewport &view = m_scene->view;
    const std::optional<TimeRange> selected = selectedRange();
    const bool followsSelection = !m_pointerX && selected && selected->touches(view.time);
    const Ticks anchor = followsSelection ? selected->start + selected->length() / 2
                                          : view.timeAt(m_pointerX.value_or(view.left + view.width / 2));
    setTimeRange(zoomed(view.time, std::clamp(anchor, view.time.start, view.time.end), factor));
}

void TimelineView::panBy(double share)
{
    const TimeRange range = m_scene->view.time;
    const double exact = share * static_cast<double>(range.length());
    const auto shift = static_cast<Ticks>(exact > 0 ? std::ceil(exact) : std::floor(exact));
    setTimeRange({range.start + shift, range.end + shift});
}

std::optional<TimeRange> TimelineView::selectedRange() const
{
    const Place &selection = m_overlay.selection;
    return selection.slice ? m_scene->trace->slices[selection.slice].range() : selection.range;
}

void TimelineView::setSelection(const Place &place, Reveal shouldReveal)
{
    if (!m_scene)
        return;
    const auto highlightOf = [](const Place &of) {
        return of.slice ? std::pair<QString, QString>() : std::pair(of.kind, of.code);
    };
    if (const auto [kind, code] = highlightOf(place); highlightOf(place) != highlightOf(m_overlay.selection)) {
        kind.isEmpty() && !code.isEmpty() ? m_scene->colours.highlightCode(code) : m_scene->colours.highlightKind(kind);
        redraw();
    }
    m_overlay.selection = place;
    findArrows();
    if (shouldReveal == Reveal::Yes)
        reveal(place);
}

void TimelineView::setArrowLevels(int levels)
{
    m_arrowLevels = levels;
    findArrows();
}

void TimelineView::findArrows()
{
    m_overlay.arrows = {};
    m_arrowJob.cancel();
    viewport()->update();
    if (!m_scene || !m_overlay.selection.slice)
        return;
    m_arrowJob.start([run = m_scene->run, slice = m_overlay.selection.slice, levels = m_arrowLevels](
                         const std::stop_token &) { return arrowsAround(*run->run, slice, levels); },
                     [this](ArrowSet arrows) {
                         m_overlay.arrows = std::move(arrows);
                         viewport()->update();
                     });
}

void TimelineView::reveal(const Place &place)
{
    const Trace &trace = *m_scene->trace;
    if (const LaneId lane = place.slice            ? trace.slices[place.slice].lane
                            : place.lane.isEmpty() ? LaneId()
                                                   : trace.findLane(place.lane)) {
        if (m_scene->layout.find(lane) == nullptr) {
            rearrange([&](LaneArrangement &arrangement) {
                const LaneGroup &group = trace.groups[trace.lanes[lane].group];
                arrangement.hidden.remove(trace.laneKey(lane));
                if (group.startsFolded != arrangement.toggled.contains(groupKey(group)))
                    arrangement.toggle(groupKey(group));
            });
        }
        if (const Band *band = m_scene->layout.find(lane);
            band != nullptr && m_scene->clipOf(*band).height() < std::min(band->height, 40))
            verticalScrollBar()->setValue(band->top - viewport()->height() / 2);
    }
    const std::optional<TimeRange> target = selectedRange();
    if (!target)
        return;
    // The zoom is kept unless the target would be too small to see or too large to fit.
    const Viewport &view = m_scene->view;
    const double pixels = static_cast<double>(target->length()) / view.ticksPerPixel();
    if (target->length() > 0 && (pixels < 2 || pixels > view.width))
        return jumpTo(padded(*target, pixels < 2 ? 20 : 0.1));
    if (target->start < view.time.start || target->end > view.time.end) {
        const Ticks start = target->start - (view.time.length() - target->length()) / 2;
        jumpTo({start, start + view.time.length()});
    }
}

void TimelineView::pickSlice(SliceId slice, Reveal shouldReveal)
{
    Q_EMIT picked({.slice = slice}, shouldReveal);
}

void TimelineView::rearrange(const std::function<void(LaneArrangement &)> &edit)
{
    edit(m_arrangement);
    layOut();
    Q_EMIT arrangementChanged();
}

bool TimelineView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointerX.reset();
        m_overlay.hovered = {};
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TimelineView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_scene)
        return;
    const LaneId selected = m_scene->trace->findLane(m_overlay.selection.lane);
    const Band *band = event->reason() != QContextMenuEvent::Keyboard ? m_scene->bandAt(event->pos().y())
                       : selected                                     ? m_scene->layout.find(selected)
                                                                      : nullptr;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString &text, const std::function<void(LaneArrangement &)> &edit) {
        return menu->addAction(text, this, [this, edit] { rearrange(edit); });
    };
    if (band != nullptr && band->type != Band::Type::Group) {
        add(band->isPinned ? Tr::tr("Unpin lane") : Tr::tr("Pin lane to top"),
            [key = band->key](LaneArrangement &lanes) { lanes.togglePin(key); });
        add(Tr::tr("Hide lane"), [key = band->key](LaneArrangement &lanes) { lanes.hidden.insert(key); });
    }
    add(Tr::tr("Show hidden lanes"), [](LaneArrangement &lanes) {
        lanes.hidden.clear();
    })->setEnabled(!m_arrangement.hidden.isEmpty());
    add(Tr::tr("Open all groups"), [run = m_scene->run](LaneArrangement &lanes) {
        lanes.toggled = {groupKey({Tr::tr("Counters")})};
        for (const LaneGroup &group : run->trace()->groups) {
            if (group.startsFolded)
                lanes.toggle(groupKey(group));
        }
    });
    add(Tr::tr("Reset lanes"), [](LaneArrangement &lanes) { lanes = {.isTall = lanes.isTall}; });
    menu->addAction(Tr::tr("Remove markers"), this, [this] {
        m_overlay.marks.clear();
        m_overlay.temporaryMark.reset();
        viewport()->update();
    });
    menu->popup(event->globalPos());
}

void TimelineView::wheelEvent(QWheelEvent *event)
{
    const QPoint delta = event->angleDelta();
    // Qt turns the wheel sideways while Alt is down.
    const double notches = (delta.x() + delta.y()) / 120.0;
    if (m_scene && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_pointerX = event->position().x();
        zoomBy(std::pow(1.3, notches));
    } else if (m_scene &&
               (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(delta.x()) > std::abs(delta.y()))) {
        panBy(std::clamp(-0.1 * notches, -1.0, 1.0));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent *event)
{
    if (!m_scene || event->button() == Qt::RightButton)
        return;
    const bool pans = event->button() == Qt::MiddleButton || m_spaceIsDown ||
                      event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const Drag::Kind kind = pans                                           ? Drag::Kind::Pan
                            : event->position().x() < m_scene->view.left   ? Drag::Kind::MoveLane
                            : event->modifiers().testFlag(Qt::AltModifier) ? Drag::Kind::Zoom
                                                                           : Drag::Kind::Select;
    m_drag = {kind, event->position(), m_scene->view.time, m_scene->scroll};
}

void TimelineView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_scene)
        return;
    const QPointF point = event->position();
    m_pointerX = point.x();
    if (!m_drag) {
        if (const SliceId slice = m_scene->sliceAt(point); std::exchange(m_overlay.hovered, slice) != slice)
            viewport()->update();
        return QToolTip::showText(event->globalPosition().toPoint(), asRichText(describePoint(*m_scene, point)),
                                  viewport());
    }
    const QPointF moved = point - m_drag->origin;
    m_drag->hasMoved = m_drag->hasMoved || moved.manhattanLength() >= 4;
    if (!m_drag->hasMoved)
        return;
    QToolTip::hideText();
    const Viewport &view = m_scene->view;
    if (m_drag->kind == Drag::Kind::Pan) {
        const Ticks shift = std::llround(std::clamp(-moved.x(), -view.width, view.width) * view.ticksPerPixel());
        verticalScrollBar()->setValue(m_drag->scroll - static_cast<int>(moved.y()));
        setTimeRange({m_drag->range.start + shift, m_drag->range.end + shift});
    } else if (m_drag->kind != Drag::Kind::MoveLane) {
        m_overlay.dragged = {view.timeAt(std::min(point.x(), m_drag->origin.x())),
                             view.timeAt(std::max(point.x(), m_drag->origin.x()))};
        viewport()->update();
    }
    viewport()->setCursor(m_drag->kind == Drag::Kind::Pan        ? Qt::ClosedHandCursor
                          : m_drag->kind == Drag::Kind::MoveLane ? Qt::SizeVerCursor
                                                                 : Qt::IBeamCursor);
}

void TimelineView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    const std::optional<TimeRange> range = std::exchange(m_overlay.dragged, std::nullopt);
    viewport()->unsetCursor();
    viewport()->update();
    if (!drag)
        return;
    if (!drag->hasMoved)
        return click(drag->origin, drag->kind);
    if (range && range->length() > 0 && drag->kind == Drag::Kind::Zoom) {
        jumpTo(*range);
    } else if (range && range->length() > 0) {
        Q_EMIT picked({.range = range}, Reveal::No);
    } else if (drag->kind == Drag::Kind::MoveLane) {
        const Band *from = m_scene->bandAt(static_cast<int>(drag->origin.y()));
        const Band *to = m_scene->bandAt(event->pos().y());
        if (from != nullptr && to != nullptr && from->lane() && to->lane())
            rearrange([&](LaneArrangement &lanes) { lanes.move(*m_scene->trace, from->lane(), to->lane()); });
    }
}

void TimelineView::click(QPointF point, Drag::Kind kind)
{
    const Band *band = m_scene->bandAt(static_cast<int>(point.y()));
    const SliceId slice = m_scene->sliceAt(point);
    const bool hitsFoldMark =
        band != nullptr && band->lane() && point.x() < 16 && m_scene->trace->lanes[band->lane()].rows.size() > 1;
    if (kind == Drag::Kind::Zoom) {
        if (m_overlay.measured.size() == 2 || !slice)
            m_overlay.measured.clear();
        if (slice)
            m_overlay.measured.push_back(slice);
    } else if (band != nullptr && (band->type == Band::Type::Group || hitsFoldMark)) {
        rearrange([key = band->key](LaneArrangement &lanes) { lanes.toggle(key); });
    } else if (slice) {
        pickSlice(slice, Reveal::No);
    } else if (const std::optional<GapPart> gap = m_scene->showsGaps ? m_scene->gapAt(point) : std::nullopt;
               gap && gap->heldBy && gap->cause != GapCause::Finished) {
        pickSlice(m_scene->run->tasks()->executions[gap->heldBy].slice, Reveal::Yes);
    } else {
        Q_EMIT picked({.lane = band != nullptr && band->lane() && kind == Drag::Kind::MoveLane ? band->key : QString()},
                      Reveal::No);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const SliceId slice = m_scene ? m_scene->sliceAt(event->position()) : SliceId())
        jumpTo(padded(m_scene->trace->slices[slice].range(), 0.25));
    else
        mousePressEvent(event);
}

} // namespace opscope
