// The keyboard half of TimelineView.

#include "widgets/timeline/timelineview.h"

#include <QKeyEvent>

namespace opscope {

void TimelineView::keyPressEvent(QKeyEvent *event)
{
    const bool isCommand =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier) && event->key() != Qt::Key_0;
    if (!m_scene || isCommand || (!handleViewKey(*event) && !handleSelectionKey(*event)))
        QAbstractScrollArea::keyPressEvent(event);
}

void TimelineView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceIsDown = false;
}

bool TimelineView::handleViewKey(const QKeyEvent &event)
{
    const bool isFast = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_W: zoomBy(isFast ? 2.5 : 1.3); break;
    case Qt::Key_S: zoomBy(1 / (isFast ? 2.5 : 1.3)); break;
    case Qt::Key_A:
    case Qt::Key_Left: panBy(isFast ? -0.4 : -0.1); break;
    case Qt::Key_D:
    case Qt::Key_Right: panBy(isFast ? 0.4 : 0.1); break;
    case Qt::Key_0: jumpTo(m_home); break;
    case Qt::Key_F: fitSelection(true); break;
    case Qt::Key_Z: isFast ? fitSelection(false) : jumpTo(m_home); break;
    case Qt::Key_Space: m_spaceIsDown = true; break;
    case Qt::Key_Slash: Q_EMIT searchRequested(); break;
    case Qt::Key_Backspace:
        if (!m_history.empty()) {
            setTimeRange(m_history.back());
            m_history.pop_back();
        }
        break;
    default: return false;
    }
    return true;
}

bool TimelineView::handleSelectionKey(const QKeyEvent &event)
{
    const Place selection = m_overlay.selection;
    const bool withShift = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_M: mark(withShift); break;
    case Qt::Key_K: mark(true); break;
    case Qt::Key_Comma: stepAlongLane(-1); break;
    case Qt::Key_Period: stepAlongLane(1); break;
    case Qt::Key_Up: stepAcrossLanes(-1, withShift); break;
    case Qt::Key_Down: stepAcrossLanes(1, withShift); break;
    case Qt::Key_BracketLeft:
    case Qt::Key_BracketRight: {
        const Direction direction = event.key() == Qt::Key_BracketLeft ? Direction::Backward : Direction::Forward;
        if (const std::vector<SliceId> next =
                selection.slice ? neighboursOf(*m_scene->run->run, selection.slice, direction) : std::vector<SliceId>();
            !next.empty())
            pickSlice(next.front(), Reveal::Yes);
        break;
    }
    case Qt::Key_P:
    case Qt::Key_H:
    case Qt::Key_E:
        if (selection.lane.isEmpty())
            break;
        rearrange([&](LaneArrangement &lanes) {
            if (event.key() == Qt::Key_H)
                lanes.hidden.insert(selection.lane);
            else
                event.key() == Qt::Key_P ? lanes.togglePin(selection.lane) : lanes.toggle(selection.lane);
        });
        break;
    case Qt::Key_R: Q_EMIT picked({.range = selection.slice ? selectedRange() : m_scene->view.time}, Reveal::No); break;
    case Qt::Key_Escape:
        m_overlay.measured.clear();
        m_overlay.temporaryMark.reset();
        Q_EMIT picked({}, Reveal::No);
        break;
    default: return false;
    }
    return true;
}

void TimelineView::fitSelection(bool centreFirst)
{
    const std::optional<TimeRange> target = selectedRange();
    if (!target)
        return;
    const TimeRange now = m_scene->view.time;
    const Ticks start = target->start - (now.length() - target->length()) / 2;
    const TimeRange centred = keptWithin({start, start + now.length()}, m_bounds);
    jumpTo(centreFirst && centred != now ? centred : padded(*target, 0.1));
}

void TimelineView::mark(bool keep)
{
    const Viewport &view = m_scene->view;
    const Ticks pointed = view.timeAt(m_pointerX.value_or(view.left + view.width / 2));
    const TimeRange range = selectedRange().value_or(TimeRange{pointed, pointed});
    if (!keep)
        m_overlay.temporaryMark = m_overlay.temporaryMark == range ? std::nullopt : std::optional(range);
    else if (std::erase(m_overlay.marks, range) == 0)
        m_overlay.marks.push_back(range);
    viewport()->update();
}

void TimelineView::stepAlongLane(int direction)
{
    const Trace &trace = *m_scene->trace;
    const SliceId current = m_overlay.selection.slice;
    if (current) {
        const std::vector<SliceRow> &rows = trace.lanes[trace.slices[current].lane].rows;
        const SliceRow row = *std::ranges::upper_bound(rows, current.value, {}, &SliceRow::last);
        if (direction < 0 ? current.value > row.first : current.value + 1 < row.last)
            pickSlice(SliceId(current.value + direction), Reveal::Yes);
        return;
    }
    const LaneId selected = trace.findLane(m_overlay.selection.lane);
    for (const Band &band : m_scene->layout.bands) {
        if (!band.lane() || (selected && band.lane() != selected) || trace.lanes[band.lane()].rows.empty())
            continue;
        if (const SliceRow visible = trace.slicesIn(trace.lanes[band.lane()].rows.front(), m_scene->view.time);
            visible.size() != 0)
            return pickSlice(SliceId(direction < 0 ? visible.last - 1 : visible.first), Reveal::Yes);
    }
}

void TimelineView::stepAcrossLanes(int direction, bool moveLane)
{
    const LaneLayout &layout = m_scene->layout;
    const LaneId current = m_scene->trace->findLane(m_overlay.selection.lane);
    for (int index = current && layout.find(current) != nullptr ? layout.bandOfLane[current] + direction : 0;
         index >= 0 && index < std::ssize(layout.bands); index += current ? direction : 1) {
        const LaneId next = layout.bands[index].lane();
        if (next && moveLane && current)
            return rearrange([&](LaneArrangement &lanes) { lanes.move(*m_scene->trace, current, next); });
        if (next) {
            Q_EMIT picked({.lane = layout.bands[index].key}, Reveal::Yes);
            return;
        }
    }
}

} // namespace opscope
