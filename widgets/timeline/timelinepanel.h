#pragma once

#include "widgets/timeline/overviewstrip.h"

class QLabel;
class QSpinBox;

namespace opscope {

/// The run's timeline with its overview, legend and controls; with a baseline, both runs on one scale.
class TimelinePanel : public Panel
{
    Q_OBJECT

public:
    TimelinePanel();

    bool hasContent(const View &candidate) const override { return candidate.run->trace() != nullptr; }
    void paintPicture(QPainter &painter, const QRect &area) override;
    void setSearchMatches(const RunPtr &run, std::shared_ptr<const SearchResult> matches);
    /// What is on screen, if the user has zoomed in.
    std::optional<TimeRange> zoomedRange() const;

    TimelineView &mainView() const { return *m_main; }
    TimelineView &baselineView() const { return *m_baseline; }

Q_SIGNALS:
    void searchRequested();

protected:
    void refresh() override;
    void showSelection(Reveal reveal) override;

private:
    void addControls();
    void editScenes(const std::function<void(Scene &)> &edit);
    void recolour();
    void linkViews(TimelineView &from, TimelineView &to);
    ColourMode colourMode() const;

    LaneArrangement m_arrangement;
    TimelineView *m_main;
    TimelineView *m_baseline;
    OverviewStrip *m_overview;
    LegendBar *m_legend;
    std::array<QLabel *, 2> m_captions{};
    QComboBox *m_colours = nullptr;
    QSpinBox *m_levels = nullptr;
    QToolButton *m_gaps = nullptr;
    QToolButton *m_path = nullptr;
    QToolButton *m_cycles = nullptr;
    std::shared_ptr<const SearchResult> m_matches;
    bool m_isLinking = false;
    bool m_hasChosenUnit = false; ///< until then, each run is counted as its files count
};

} // namespace opscope
