#pragma once

#include "widgets/timeline/timelineview.h"

namespace opscope {

/// How busy the lanes are over the whole run, with the part that a view shows. Dragging moves or sets that part.
class OverviewStrip : public QWidget
{
public:
    explicit OverviewStrip(TimelineView &view);
    /// What the strip covers, when the view is within it.
    void setRange(TimeRange range);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    Viewport viewport() const;
    void measure(const Viewport &strip);

    TimelineView &m_view;
    TimeRange m_range;
    TimeRange m_measuredRange;
    std::vector<float> m_busy;
    double m_pressX = 0;
    std::optional<TimeRange> m_grabbed;
};

} // namespace opscope
