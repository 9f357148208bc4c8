#include "widgets/timeline/timelinepanel.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/briefname.h"
#include "widgets/timeline/scenepainter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

namespace opscope {
namespace {

constexpr QStringView pinsKey = u"timeline/pinned";

/// The same distance from each run's own start.
TimeRange translated(TimeRange range, const Trace &from, const Trace &to)
{
    const auto convert = [&](Ticks time) {
        const double ticks = from.time.micros(time - from.zero) * to.time.ticksPerMicrosecond;
        return std::clamp(to.zero + std::llround(std::clamp(ticks, -2.0 * tickLimit, 2.0 * tickLimit)),
                          -tickLimit * 1LL, tickLimit * 1LL);
    };
    return {convert(range.start), convert(range.end)};
}

} // namespace

TimelinePanel::TimelinePanel()
    : Panel(u"timeline"_s, Tr::tr("Timeline")), m_main(new TimelineView(m_arrangement)),
      m_baseline(new TimelineView(m_arrangement)), m_overview(new OverviewStrip(*m_main)), m_legend(new LegendBar)
{
    m_arrangement.pinned = QSettings().value(pinsKey).toStringList();
    addControls();
    content()->addWidget(m_overview);
    for (TimelineView *timeline : {m_baseline, m_main}) {
        QLabel *caption = m_captions[timeline == m_main ? 1 : 0] = new QLabel;
        caption->setTextFormat(Qt::PlainText);
        caption->setFont(pixelFont(11, true));
        caption->setIndent(8);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        content()->addWidget(caption);
        content()->addWidget(timeline, 1);
        TimelineView *other = timeline == m_main ? m_baseline : m_main;
        connect(timeline, &TimelineView::timeRangeChanged, this, [=, this] { linkViews(*timeline, *other); });
        connect(timeline, &TimelineView::searchRequested, this, &TimelinePanel::searchRequested);
        connect(timeline, &TimelineView::arrangementChanged, this, [=, this] {
            other->layOut();
            QSettings().setValue(pinsKey, m_arrangement.pinned);
        });
    }
    content()->addWidget(m_legend);
    setFocusProxy(m_main);

    connect(m_main, &TimelineView::picked, this, &Panel::picked);
    connect(m_baseline, &TimelineView::picked, this, [this](const Place &place, Reveal reveal) {
        // Slices have no partners, but their kinds do.
        const Trace &before = *m_baseline->scene()->trace;
        Q_EMIT picked({.lane = place.lane,
                       .kind = place.slice ? before.kindOf(place.slice).key() : QString(),
                       .range = place.range ? std::optional(translated(*place.range, before, *m_main->scene()->trace))
                                            : std::nullopt},
                      reveal);
        if (place.slice)
            m_baseline->setSelection(place, reveal);
    });
    connect(m_legend, &LegendBar::clicked, this, [this](std::size_t index) {
        if (const LegendEntry entry = m_legend->entries().at(index); !entry.isThin)
            editScenes([&](Scene &scene) { scene.colours.toggleEntry(entry.name); });
    });
}

void TimelinePanel::addControls()
{
    m_gaps =
        addToggle(Tr::tr("Gaps"), Tr::tr("Draw a line through each gap, coloured by what the core waited for."), true);
    m_path = addToggle(Tr::tr("Critical path"), Tr::tr("Outline the tasks that held up the last one."), false);
    m_cycles = addToggle(Tr::tr("Cycles"), Tr::tr("Count in cycles, or in time at the chip's clock."), true);
    connect(m_cycles, &QToolButton::clicked, this, [this] { m_hasChosenUnit = true; });
    for (QToolButton *toggle : {m_gaps, m_path, m_cycles})
        connect(toggle, &QToolButton::toggled, this, [this] { editScenes([](Scene &) {}); });
    connect(addToggle(Tr::tr("Tall"), Tr::tr("Give each lane room for its labels, instead of fitting all on screen."),
                      false),
            &QToolButton::toggled, this, [this](bool isTall) {
                m_arrangement.isTall = isTall;
                m_main->layOut();
                m_baseline->layOut();
            });
    m_levels = new QSpinBox;
    m_levels->setRange(0, 99);
    m_levels->setValue(1);
    m_levels->setPrefix(Tr::tr("Arrows: "));
    m_levels->setToolTip(Tr::tr("How many levels of dependencies to draw from the selected task, both ways."));
    addTool(m_levels);
    connect(m_levels, &QSpinBox::valueChanged, m_main, &TimelineView::setArrowLevels);
    connect(m_levels, &QSpinBox::valueChanged, m_baseline, &TimelineView::setArrowLevels);
    m_colours = addChooser(Tr::tr("Colouring"));
    connect(m_colours, &QComboBox::currentIndexChanged, this, &TimelinePanel::recolour);
}

ColourMode TimelinePanel::colourMode() const
{
    return colourModesFor(*view().run).at(static_cast<std::size_t>(std::max(0, m_colours->currentIndex()))).second;
}

void TimelinePanel::editScenes(const std::function<void(Scene &)> &edit)
{
    for (TimelineView *timeline : {m_main, m_baseline}) {
        timeline->editScene([&](Scene &scene) {
            scene.showsGaps = m_gaps->isChecked();
            scene.showsPath = m_path->isChecked();
            scene.showsCycles = m_cycles->isChecked() && scene.trace->time.canCountCycles();
            edit(scene);
        });
    }
    std::vector<LegendEntry> legend =
        m_main->scene() != nullptr ? m_main->scene()->legend() : std::vector<LegendEntry>();
    // Colours are shared already, but the baseline may have causes of gaps that this run lacks.
    for (const LegendEntry &entry :
         m_baseline->scene() != nullptr ? m_baseline->scene()->legend() : std::vector<LegendEntry>()) {
        if (entry.isThin && std::ranges::count(legend, entry.name, &LegendEntry::name) == 0)
            legend.insert(legend.begin(), entry);
    }
    m_legend->setEntries(std::move(legend));
}

void TimelinePanel::recolour()
{
    editScenes([&](Scene &scene) {
        const bool isMain = &scene == m_main->scene();
        const Scene *other = (isMain ? m_baseline : m_main)->scene();
        scene.colours =
            SliceColours(*scene.trace, colourMode(), *scene.theme, other != nullptr ? other->trace : nullptr);
        scene.colours.highlightKind(selection().slice ? QString() : selection().kind);
        scene.colours.highlightMatches(isMain ? m_matches : nullptr);
    });
}

void TimelinePanel::setSearchMatches(const RunPtr &run, std::shared_ptr<const SearchResult> matches)
{
    // A pinned or hidden panel may show another run than the one that was searched.
    m_matches = m_main->scene() != nullptr && m_main->scene()->run == run ? std::move(matches) : nullptr;
    m_main->editScene([&](Scene &scene) { scene.colours.highlightMatches(m_matches); });
}

void TimelinePanel::refresh()
{
    const RunPtr run = view().run && view().run->trace() != nullptr ? view().run : nullptr;
    const RunPtr before =
        run && view().baseline() && view().baseline()->trace() != nullptr ? view().baseline() : nullptr;
    m_matches.reset();
    m_baseline->setVisible(before != nullptr);
    for (QLabel *caption : m_captions)
        caption->setVisible(before != nullptr);
    m_baseline->setScene(nullptr);
    m_main->setScene(nullptr);
    if (!run)
        return;

    std::vector<std::pair<QString, QString>> modes;
    for (const auto &[title, mode] : colourModesFor(*run))
        modes.emplace_back(title, title);
    fillChooser(*m_colours, modes);
    m_gaps->setVisible(run->gaps() != nullptr);
    m_path->setVisible(run->schedule && run->schedule->path);
    m_cycles->setVisible(run->trace()->time.canCountCycles());
    if (!m_hasChosenUnit)
        m_cycles->setChecked(run->trace()->time.ticksAreCycles);
    m_levels->setVisible(run->tasks() != nullptr ? run->tasks()->dependencyCount != 0 : !run->trace()->arrows.empty());

    const Trace &trace = *run->trace();
    TimeRange home = trace.focus;
    m_main->setScene(std::make_unique<Scene>(run, Theme::current(), colourMode(), before ? before->trace() : nullptr));
    if (before) {
        const Trace &other = *before->trace();
        TimeRange bounds = trace.extent;
        bounds.include(translated(other.extent, other, trace));
        home.include(translated(other.focus, other, trace));
        m_baseline->setScene(std::make_unique<Scene>(before, Theme::current(), colourMode(), &trace));
        m_main->setBounds(bounds, home);
        m_baseline->setBounds(translated(bounds, trace, other), translated(home, trace, other));
        const auto [baseName, newName] = distinctNames(view().comparison->base.path, view().comparison->next.path);
        m_captions[0]->setText(labelled(Tr::tr("Baseline"), baseName));
        m_captions[1]->setText(labelled(Tr::tr("This run"), newName));
    }
    m_overview->setRange(home);
    editScenes([](Scene &) {});
}

void TimelinePanel::linkViews(TimelineView &from, TimelineView &to)
{
    if (m_isLinking || to.scene() == nullptr)
        return;
    const QScopedValueRollback linking(m_isLinking, true);
    to.setTimeRange(translated(from.scene()->view.time, *from.scene()->trace, *to.scene()->trace));
}

void TimelinePanel::showSelection(Reveal reveal)
{
    const Place &place = selection();
    m_main->setSelection(place, reveal);
    if (const Scene *before = m_baseline->scene()) {
        m_baseline->setSelection(
            {.lane = place.lane,
             .kind = place.kind,
             .range = place.range ? std::optional(translated(*place.range, *m_main->scene()->trace, *before->trace))
                                  : std::nullopt},
            Reveal::No);
    }
}

std::optional<TimeRange> TimelinePanel::zoomedRange() const
{
    const Scene *scene = m_main->scene();
    return scene != nullptr && scene->run == view().run && scene->view.time.length() < scene->trace->focus.length()
               ? std::optional(scene->view.time)
               : std::nullopt;
}

void TimelinePanel::paintPicture(QPainter &painter, const QRect &area)
{
    painter.fillRect(area, Theme::current().base);
    for (const TimelineView *timeline : {m_baseline, m_main}) {
        if (timeline->scene() == nullptr)
            continue;
        painter.save();
        painter.translate(area.topLeft() + timeline->pos());
        paintScene(*timeline->scene(), painter);
        paintOverlay(*timeline->scene(), timeline->overlay(), painter);
        painter.restore();
    }
    painter.setPen(Theme::current().text);
    for (const QLabel *caption : m_captions) {
        painter.setFont(caption->font());
        if (!caption->isHidden())
            painter.drawText(caption->geometry().translated(area.topLeft() + QPoint(caption->indent(), 0)),
                             Qt::AlignVCenter, caption->text());
    }
    paintLegend(painter, m_legend->geometry().translated(area.topLeft()), m_legend->entries(), Theme::current());
}

} // namespace opscope
