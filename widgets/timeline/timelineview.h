#pragma once

#include "widgets/common/job.h"
#include "widgets/common/panel.h"
#include "widgets/timeline/overlay.h"

#include <QAbstractScrollArea>

namespace opscope {

/// One run's lanes, with the keys and mouse of docs/user-guide.md.
class TimelineView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// Two views that are compared share one arrangement.
    explicit TimelineView(LaneArrangement &arrangement);

    void setScene(std::unique_ptr<Scene> scene);
    const Scene *scene() const { return m_scene.get(); }
    const Overlay &overlay() const { return m_overlay; }
    /// For changing colours or what is drawn; the picture is made anew.
    void editScene(const std::function<void(Scene &)> &edit);
    void layOut();

    void setSelection(const Place &place, Reveal reveal);
    void setArrowLevels(int levels);
    /// How far the view may go; at least the trace's extent.
    void setBounds(TimeRange bounds, TimeRange home);
    void setTimeRange(TimeRange range);

Q_SIGNALS:
    void picked(const opscope::Place &place, opscope::Reveal reveal);
    void timeRangeChanged();
    void arrangementChanged();
    void searchRequested();

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { layOut(); }
    void scrollContentsBy(int, int) override;
    bool viewportEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Select, Pan, Zoom, MoveLane };

        Kind kind = Kind::Select;
        QPointF origin;
        TimeRange range; ///< the view when it began
        int scroll = 0;
        bool hasMoved = false;
    };

    void redraw();
    void findArrows();
    void reveal(const Place &place);
    void jumpTo(TimeRange range);
    void zoomBy(double factor);
    void panBy(double share);
    void pickSlice(SliceId slice, Reveal reveal);
    void click(QPointF point, Drag::Kind kind);
    void rearrange(const std::function<void(LaneArrangement &)> &edit);
    std::optional<TimeRange> selectedRange() const;

    // In timelinekeys.cpp.
    bool handleViewKey(const QKeyEvent &event);
    bool handleSelectionKey(const QKeyEvent &event);
    void fitSelection(bool centreFirst);
    void mark(bool keep);
    void stepAlongLane(int direction);
    void stepAcrossLanes(int direction, bool moveLane);

    LaneArrangement &m_arrangement;
    std::unique_ptr<Scene> m_scene;
    Overlay m_overlay;
    QImage m_picture;
    bool m_pictureIsStale = true;
    TimeRange m_bounds;
    TimeRange m_home;
    std::vector<TimeRange> m_history;
    std::optional<Drag> m_drag;
    std::optional<double> m_pointerX;
    bool m_spaceIsDown = false;
    int m_arrowLevels = 1;
    Job m_arrowJob;
};

} // namespace opscope
