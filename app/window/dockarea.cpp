#include "app/window/dockarea.h"

#include "app/window/runlist.h"
#include "widgets/graph/graphpanel.h"
#include "widgets/panels/chartpanel.h"
#include "widgets/panels/documentpanels.h"
#include "widgets/panels/healthreportpanel.h"
#include "widgets/panels/roundspanel.h"
#include "widgets/panels/searchpanel.h"
#include "widgets/panels/sourcepanel.h"
#include "widgets/panels/statisticspanel.h"
#include "widgets/panels/tablepanel.h"
#include "widgets/panels/whatifpanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QApplication>
#include <QLabel>
#include <QLayout>
#include <QResizeEvent>
#include <QSettings>
#include <QTabBar>

namespace opscope {
namespace {

enum Cell : std::uint8_t { UpperLeft, UpperRight, LowerLeft, LowerRight, RightTop, RightBottom };

std::vector<Panel *> makePanels()
{
    return {new RoundsPanel,
            new TimelinePanel,
            new GraphPanel,
            new SourcePanel,
            new ChartPanel(u"bars"_s, Tr::tr("Cores"), Slot::Bars),
            new ChartPanel(u"heatmap"_s, Tr::tr("Heatmap"), Slot::Heatmap),
            new ChartPanel(u"memory"_s, Tr::tr("Memory paths"), Slot::Memory),
            new ChartPanel(u"roofline"_s, Tr::tr("Roofline"), Slot::Roofline),
            new HealthReportPanel,
            new TablePanel(u"health"_s, Tr::tr("Health reports"), Slot::Health),
            new TablePanel(u"hot-spots"_s, Tr::tr("Hot spots"), Slot::HotSpots),
            new TablePanel(u"checklist"_s, Tr::tr("Checklist"), Slot::Checklist),
            new TablePanel(u"tables"_s, Tr::tr("Tables"), Slot::Tables),
            makeFiguresPanel(),
            makeComparisonPanel(),
            makeFindingsPanel(),
            new DetailsPanel,
            new StatisticsPanel,
            new WhatIfPanel,
            new SearchPanel};
}

struct Situation {
    bool hasTimeline = false;
    bool leadsWithRounds = false;
    bool isComparison = false;
};

/// Tabs come in the order of makePanels, and the first is in front.
Cell cellOf(const QString &name, Situation situation)
{
    const auto [hasTimeline, leadsWithRounds, isComparison] = situation;
    if (name == u"rounds")
        return leadsWithRounds ? UpperLeft : LowerRight;
    if (name == u"timeline" || name == u"graph")
        return UpperLeft;
    if (name == u"comparison" || (name == u"findings" && !isComparison))
        return RightTop;
    if (name == u"findings" || name == u"details" || name == u"search" || name == u"what-if")
        return RightBottom;
    if (hasTimeline)
        return name == u"heatmap" || name == u"statistics" || name == u"hot-spots" || name == u"health" ? LowerLeft
                                                                                                        : LowerRight;
    if (name == u"bars")
        return leadsWithRounds ? LowerLeft : UpperLeft;
    if (name == u"heatmap")
        return leadsWithRounds || isComparison ? LowerLeft : UpperRight;
    return name == u"health" || name == u"memory" || name == u"roofline" ? LowerLeft : LowerRight;
}

} // namespace

DockArea::DockArea(Workspace &workspace)
    : m_workspace(workspace), m_runList(new RunList(workspace)), m_runsDock(new QDockWidget(Tr::tr("Runs")))
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setContentsMargins(5, 5, 5, 0);
    m_runsDock->setObjectName(u"runs"_s);
    m_runsDock->setWidget(m_runList);
    m_runList->setMinimumWidth(175);
    m_runsDock->setTitleBarWidget(makeTitleBar(new QLabel(Tr::tr("Runs")), {}));
    addDockWidget(Qt::LeftDockWidgetArea, m_runsDock);
    for (Panel *panel : makePanels()) {
        PanelDock *added = m_docks.emplace_back(new PanelDock(panel, workspace));
        addDockWidget(Qt::LeftDockWidgetArea, added);
        added->hide();
        connect(added, &PanelDock::pinChanged, this, &DockArea::rearrange);
        connect(added, &PanelDock::failed, this, &DockArea::failed);
    }

    auto *timeline = findChild<TimelinePanel *>();
    auto *search = findChild<SearchPanel *>();
    auto *rounds = findChild<RoundsPanel *>();
    connect(timeline, &TimelinePanel::searchRequested, this, [this] { bringUp(u"search", true); });
    connect(search, &SearchPanel::matchesChanged, timeline, &TimelinePanel::setSearchMatches);
    connect(search, &SearchPanel::dismissed, this, [this] { bringUp(u"timeline", true); });
    connect(rounds, &RoundsPanel::noteRequested, m_runList, &RunList::editNote);
    connect(rounds, &RoundsPanel::menuRequested, m_runList, &RunList::openMenu);
    connect(m_runList, &RunList::failed, this, &DockArea::failed);
    connect(&workspace, &Workspace::viewChanged, this, &DockArea::rearrange);
    connect(&workspace, &Workspace::runsChanged, this, &DockArea::rearrange);
    for (PanelDock *source : m_docks) {
        // A panel that shares its tabs with the one that would be raised must not be covered while it is in use.
        connect(&source->panel(), &Panel::picked, this, [this, source](const Place &place) {
            followSelection(place, source->objectName() != u"findings");
            source->raise();
        });
    }
}

PanelDock *DockArea::dock(QStringView name) const
{
    const auto found = std::ranges::find(m_docks, name, &QObject::objectName);
    return found == m_docks.end() ? nullptr : *found;
}

void DockArea::bringUp(QStringView name, bool takeFocus)
{
    PanelDock *wanted = dock(name);
    if (wanted == nullptr || !wanted->hasContent())
        return;
    wanted->show();
    wanted->raise();
    if (takeFocus)
        wanted->panel().setFocus();
}

PanelDock *DockArea::focusedDock() const
{
    const auto found = std::ranges::find_if(
        m_docks, [](const PanelDock *each) { return each->isAncestorOf(QApplication::focusWidget()); });
    return found == m_docks.end() ? nullptr : *found;
}

void DockArea::followSelection(const Place &place, bool wantsStatistics)
{
    const auto raiseIfOpen = [this](QStringView name) {
        if (PanelDock *wanted = dock(name); wanted != nullptr && !wanted->isHidden())
            wanted->raise();
    };
    if (!place.file.isEmpty()) {
        raiseIfOpen(u"health-report");
        if (place.node || !dock(u"timeline")->hasContent() || !place.file.contains(u"_LEAF_"))
            raiseIfOpen(u"graph");
        return;
    }
    if (place.slice || !place.kind.isEmpty() || place.range)
        raiseIfOpen(u"timeline");
    if (!place.code.isEmpty())
        raiseIfOpen(u"source");
    if (wantsStatistics && place.range && place.lane.isEmpty() && !place.slice)
        raiseIfOpen(u"statistics");
    else if (place.slice || !place.lane.isEmpty() || !place.kind.isEmpty())
        raiseIfOpen(u"details");
}

void DockArea::rearrange()
{
    QStringList names;
    for (const PanelDock *each : m_docks) {
        each->toggleViewAction()->setVisible(each->hasContent());
        if (each->hasContent())
            names.append(each->objectName());
    }
    if (m_workspace.runs().size() > 1)
        names.append(m_runsDock->objectName());
    const QString key = u"layouts/"_s + names.join(u'+');
    if (key == m_layoutKey)
        return;
    saveLayout();
    m_layoutKey = key;
    QWidget *focused = isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
    PanelDock *inUse = focusedDock();
    arrangeByDefault();
    applySavedLayout();
    // The panel in use stays in front, and keeps the keyboard.
    if (inUse != nullptr && !inUse->isHidden())
        inUse->raise();
    if (focused != nullptr && focused->isVisible())
        focused->setFocus();
}

void DockArea::applySavedLayout()
{
    if (const QByteArray saved = QSettings().value(m_layoutKey).toByteArray(); !saved.isEmpty() && restoreState(saved))
        m_hasDefaultSizes = false;
    // Qt saves placeholders for panels of earlier layouts, and shows those again.
    for (PanelDock *each : m_docks) {
        if (!each->hasContent())
            removeDockWidget(each);
    }
}

void DockArea::arrangeByDefault()
{
    m_cells = {};
    m_stateWithLowerPanels.clear();
    const auto has = [this](QStringView name) { return dock(name)->hasContent(); };
    // Two runs against each other are no history yet.
    const bool hasHistory = has(u"rounds") && (!has(u"comparison") || m_workspace.runs().size() > 2);
    const Situation situation{has(u"timeline"), hasHistory && !has(u"timeline"), has(u"comparison")};
    for (PanelDock *each : m_docks) {
        each->setFloating(false);
        removeDockWidget(each);
        if (each->hasContent())
            m_cells[cellOf(each->objectName(), situation)].append(each);
    }
    if (m_cells[LowerRight].size() > 1 && m_cells[LowerRight].front()->objectName() == u"rounds")
        m_cells[LowerRight].move(0, 1);
    for (const Cell first : {UpperLeft, LowerLeft, RightTop}) {
        if (m_cells[first].isEmpty())
            std::swap(m_cells[first], m_cells[first + 1]);
    }
    if (m_cells[UpperLeft].isEmpty()) {
        std::swap(m_cells[UpperLeft], m_cells[LowerLeft]);
        std::swap(m_cells[UpperRight], m_cells[LowerRight]);
    }

    removeDockWidget(m_runsDock);
    addDockWidget(Qt::LeftDockWidgetArea, m_runsDock);
    m_runsDock->show();
    const auto split = [this](QDockWidget *existing, Cell cell, Qt::Orientation orientation) {
        if (!m_cells[cell].isEmpty()) {
            splitDockWidget(existing, m_cells[cell].front(), orientation);
            m_cells[cell].front()->show();
        }
    };
    split(m_runsDock, RightTop, Qt::Horizontal);
    split(m_runsDock, UpperLeft, Qt::Horizontal);
    split(m_cells[RightTop].value(0), RightBottom, Qt::Vertical);
    split(m_cells[UpperLeft].value(0), LowerLeft, Qt::Vertical);
    split(m_cells[UpperLeft].value(0), UpperRight, Qt::Horizontal);
    split(m_cells[LowerLeft].value(0), LowerRight, Qt::Horizontal);
    for (const QList<QDockWidget *> &tabs : m_cells) {
        for (qsizetype index = 1; index < tabs.size(); ++index) {
            tabifyDockWidget(tabs[index - 1], tabs[index]);
            tabs[index]->show();
        }
        if (!tabs.isEmpty())
            tabs.front()->raise();
    }
    m_runsDock->setVisible(m_workspace.runs().size() > 1);
    m_hasDefaultSizes = true;
    applyDefaultSizes();
}

void DockArea::applyDefaultSizes()
{
    const auto resizeCells = [this](std::initializer_list<std::pair<QDockWidget *, int>> wanted,
                                    Qt::Orientation orientation) {
        QList<QDockWidget *> docks;
        QList<int> sizes;
        for (const auto &[each, size] : wanted) {
            if (each != nullptr && !each->isHidden()) {
                docks.append(each);
                sizes.append(size);
            }
        }
        resizeDocks(docks, sizes, orientation);
    };
    const auto head = [this](Cell cell) { return m_cells[cell].value(0); };
    const int runs = m_runsDock->isHidden() ? 0 : std::clamp(width() / 7, 190, 280);
    const int right = std::clamp(width() / 4, 330, 500);
    const int middle = width() - runs - right;
    const auto share = [&](Cell partner, int percent) {
        return head(partner) != nullptr ? middle * percent / 100 : middle;
    };
    const bool hasTimeline = dock(u"timeline")->hasContent();
    const int upper = height() * (hasTimeline ? (dock(u"comparison")->hasContent() ? 66 : 58) : 50) / 100;
    layout()->activate();
    resizeCells({{m_runsDock, runs},
                 {head(UpperLeft), share(UpperRight, 56)},
                 {head(UpperRight), middle * 44 / 100},
                 {head(RightTop), right}},
                Qt::Horizontal);
    resizeCells({{head(LowerLeft), share(LowerRight, 52)}, {head(LowerRight), middle * 48 / 100}}, Qt::Horizontal);
    resizeCells({{head(UpperLeft), upper},
                 {head(LowerLeft), height() - upper},
                 {head(RightTop), height() * 58 / 100},
                 {head(RightBottom), height() * 42 / 100}},
                Qt::Vertical);
    layout()->activate();
    for (QTabBar *tabs : findChildren<QTabBar *>(Qt::FindDirectChildrenOnly)) {
        tabs->setElideMode(Qt::ElideNone);
        tabs->setUsesScrollButtons(true);
    }
    m_defaultState = saveState();
}

void DockArea::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    // The area only learns its size when it is first shown, and sizes given before that were squeezed.
    if (!event->oldSize().isValid())
        m_hasDefaultSizes ? applyDefaultSizes() : applySavedLayout();
}

void DockArea::toggleLowerPanels()
{
    if (!m_stateWithLowerPanels.isEmpty()) {
        restoreState(std::exchange(m_stateWithLowerPanels, {}));
        return;
    }
    m_stateWithLowerPanels = saveState();
    for (QDockWidget *each : m_cells[LowerLeft] + m_cells[LowerRight])
        each->hide();
}

void DockArea::saveLayout() const
{
    if (const QByteArray state = m_stateWithLowerPanels.isEmpty() ? saveState() : m_stateWithLowerPanels;
        !m_layoutKey.isEmpty() && (!m_hasDefaultSizes || state != m_defaultState))
        QSettings().setValue(m_layoutKey, state);
}

void DockArea::resetLayout()
{
    QSettings().remove(u"layouts");
    arrangeByDefault();
}

} // namespace opscope
