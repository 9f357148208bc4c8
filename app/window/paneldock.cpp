#include "app/window/paneldock.h"

#include "core/base/files.h"
#include "core/report/briefname.h"
#include "core/report/write/csvwriter.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/theme.h"
#include "widgets/export/pictureexport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

namespace opscope {

QWidget *makeTitleBar(QLabel *name, const QWidgetList &controls)
{
    auto *bar = new QWidget;
    bar->setObjectName(u"panelTitle"_s);
    bar->setAttribute(Qt::WA_StyledBackground);
    name->setObjectName(u"panelName"_s);
    name->setTextFormat(Qt::PlainText);
    name->setMinimumSize(40, 22);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 2, 2, 3);
    row->setSpacing(4);
    row->addWidget(name);
    for (QWidget *control : controls)
        row->addWidget(control, control == controls.front() ? 1 : 0);
    QObject::connect(qApp, &QApplication::focusChanged, bar, [bar, name](const QWidget *, const QWidget *now) {
        const bool isInside =
            now != nullptr && bar->parentWidget() != nullptr && bar->parentWidget()->isAncestorOf(now);
        if (bar->property("hasFocusInside").toBool() == isInside)
            return;
        bar->setProperty("hasFocusInside", isInside);
        for (QWidget *styled : {bar, static_cast<QWidget *>(name)})
            styled->style()->polish(styled);
        bar->update();
    });
    return bar;
}

PanelDock::PanelDock(Panel *panel, Workspace &workspace)
    : QDockWidget(panel->windowTitle()), m_panel(panel), m_workspace(workspace),
      m_name(new QLabel(panel->windowTitle()))
{
    setObjectName(panel->name());
    setWidget(panel);
    auto *more = new QToolButton;
    more->setText(u"⋯"_s);
    more->setAccessibleName(Tr::tr("Panel menu"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
    setTitleBarWidget(makeTitleBar(m_name, {panel->tools(), more}));

    // A floating dock has no frame of its own.
    connect(this, &QDockWidget::topLevelChanged, this,
            [this](bool floats) { setContentsMargins(QMargins(1, 1, 1, 1) * (floats ? 2 : 0)); });
    connect(&workspace, &Workspace::viewChanged, this, [this] {
        if (m_isPinned && m_workspace.paths().isEmpty())
            setPinned(false);
        if (!m_isPinned)
            m_panel->setView(hasContent() ? m_workspace.view() : View());
        showName();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this](const Place &place, Reveal reveal) {
        if (followsWorkspace())
            m_panel->setSelection(place, reveal);
    });
    connect(panel, &Panel::picked, this, [this](const Place &place, Reveal reveal) {
        if (followsWorkspace() || !place.run.isEmpty())
            m_workspace.select(place, reveal);
        else if (m_panel->view().run)
            m_panel->setSelection(completePlace(*m_panel->view().run, place), reveal);
    });
}

void PanelDock::paintEvent(QPaintEvent *)
{
    if (isFloating())
        QPainter(this).fillRect(rect(), Theme::current().muted);
}

bool PanelDock::hasContent() const
{
    return m_isPinned || (m_workspace.view().run && m_panel->hasContent(m_workspace.view()));
}

void PanelDock::setPinned(bool isPinned)
{
    m_isPinned = isPinned && m_panel->view().run;
    showName();
    if (!m_isPinned)
        m_panel->setView(hasContent() ? m_workspace.view() : View());
    Q_EMIT pinChanged();
}

void PanelDock::showName()
{
    QString name = m_panel->windowTitle();
    if (m_isPinned) {
        const RunRef &ref = m_panel->view().run->run->ref;
        const QString run = m_name->fontMetrics().elidedText(briefName(fileNameOf(ref.path)), Qt::ElideMiddle, 110);
        const bool isOnDisk = std::ranges::find(m_workspace.runs(), ref) != m_workspace.runs().end();
        name = (isOnDisk ? Tr::tr("%1, pinned to %2") : Tr::tr("%1, pinned to an earlier %2")).arg(name, run);
    }
    m_name->setText(name);
}

void PanelDock::save(const QString &title, const QString &fileName, const QString &filter,
                     const std::function<void(const QString &)> &write)
{
    try {
        if (const QString path = askWhereToSave(this, title, fileName, filter); !path.isEmpty())
            write(path);
    } catch (const Failure &failure) {
        Q_EMIT failed(failure.text());
    }
}

void PanelDock::fillMenu(QMenu &menu)
{
    const PaintPicture paint = [this](QPainter &painter, const QRect &area) { m_panel->paintPicture(painter, area); };
    menu.clear();
    QAction *pin = menu.addAction(Tr::tr("Pin to this run"), this, [this] { setPinned(!m_isPinned); });
    pin->setCheckable(true);
    pin->setChecked(m_isPinned);
    menu.addSeparator();
    menu.addAction(Tr::tr("Copy picture"), this,
                   [this, paint] { QApplication::clipboard()->setImage(paintImage(m_panel->size(), 2, paint)); });
    menu.addAction(Tr::tr("Save picture…"), this, [this, paint] {
        save(Tr::tr("Save picture…"), m_panel->name() + u".png"_s, u"PNG, SVG, PDF (*.png *.svg *.pdf)"_s,
             [&](const QString &path) { exportPicture(path, m_panel->size(), paint); });
    });
    if (const std::optional<Table> table = m_panel->currentTable()) {
        menu.addAction(Tr::tr("Save table…"), this, [this, table = *table] {
            // The mark tells a spreadsheet that this is UTF-8.
            save(Tr::tr("Save table…"), table.name() + u".csv"_s, u"CSV (*.csv)"_s,
                 [&](const QString &path) { writeAtomically(path, "\xEF\xBB\xBF" + writeCsv(table)); });
        });
    }
    menu.addSeparator();
    menu.addAction(isFloating() ? Tr::tr("Dock") : Tr::tr("Float"), this, [this] {
        setFloating(!isFloating());
        if (isFloating())
            move(parentWidget()->window()->geometry().center() - rect().center());
    });
    menu.addAction(Tr::tr("Close this panel"), this, &QWidget::close);
}

} // namespace opscope
