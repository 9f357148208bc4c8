#include "app/window/runlist.h"

#include "core/base/files.h"
#include "core/report/briefname.h"
#include "widgets/common/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>

namespace opscope {
namespace {

constexpr int pathRole = Qt::UserRole;

} // namespace

RunList::RunList(Workspace &workspace) : m_workspace(workspace)
{
    setAccessibleName(Tr::tr("Runs"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(10);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(u"88,888 µs"_s) + 10);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&workspace, &Workspace::runsChanged, this, &RunList::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &RunList::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        // A right click opens the menu for another run without leaving this one.
        if (item != nullptr && !QGuiApplication::mouseButtons().testFlag(Qt::RightButton))
            m_workspace.showRun(item->data(0, pathRole).toString());
    });
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (const QTreeWidgetItem *item = itemAt(at); item != nullptr && item->data(0, pathRole).isValid())
            openMenu(item->data(0, pathRole).toString(), viewport()->mapToGlobal(at));
        refresh();
    });
}

void RunList::focusInEvent(QFocusEvent *event)
{
    // A list without a current row makes its first one current, which is not the user's choice of a run.
    const QSignalBlocker quiet(this);
    QTreeWidget::focusInEvent(event);
    setCurrentItem(itemOf(m_workspace.currentPath()));
}

void RunList::rebuild()
{
    clear();
    m_items.clear();
    QStringList folders;
    std::ranges::transform(m_listed, std::back_inserter(folders), folderOf);
    const QString shared = commonPathOf(folders);
    QTreeWidgetItem *group = nullptr;
    for (qsizetype index = 0; index < m_listed.size(); ++index) {
        const QString &path = m_listed[index];
        const QString folder = folderOf(path);
        const bool hasSiblings = folder != shared && (folderOf(m_listed.value(index - 1)) == folder ||
                                                      folderOf(m_listed.value(index + 1)) == folder);
        if (hasSiblings && (group == nullptr || group->data(1, pathRole) != folder)) {
            group = new QTreeWidgetItem(this, {briefName(relativePath(folder, shared))});
            group->setData(1, pathRole, folder);
            group->setFlags(Qt::ItemIsEnabled);
            group->setFirstColumnSpanned(true);
            group->setForeground(0, Theme::current().muted);
        }
        QTreeWidgetItem *item = hasSiblings ? new QTreeWidgetItem(group) : new QTreeWidgetItem(this);
        item->setData(0, pathRole, path);
        item->setData(1, pathRole, hasSiblings ? fileNameOf(path) : relativePath(path, shared));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        m_items.insert(path, item);
    }
    setRootIsDecorated(group != nullptr);
    expandAll();
}

void RunList::refresh()
{
    const QSignalBlocker quiet(this);
    QStringList paths;
    for (const RunRef &run : m_workspace.runs())
        paths.append(run.path);
    if (std::exchange(m_listed, paths) != paths)
        rebuild();
    const View &view = m_workspace.view();
    const QString baseline = view.comparison ? view.baseline()->run->ref.path : m_workspace.baselinePath();
    for (const RunRef &run : m_workspace.runs()) {
        QTreeWidgetItem *item = m_items.value(run.path);
        const RunSummary *summary = m_workspace.summaryOf(run.path);
        const bool isDamaged = summary != nullptr && summary->isPartial();
        item->setText(0, (run.path == baseline ? u"◆ "_s : QString()) + briefName(item->data(1, pathRole).toString()));
        item->setForeground(0, run.path == baseline ? Theme::current().accent : Theme::current().text);
        item->setText(1, summary == nullptr              ? QString()
                         : isDamaged && !summary->timeUs ? Tr::tr("damaged")
                                                         : Value(summary->timeUs).format(Unit::Microseconds));
        item->setForeground(1, isDamaged ? Theme::current().bad : Theme::current().muted);
        item->setToolTip(0, asRichText((run.path == baseline ? Tr::tr("Baseline") : runKindName(run.kind)) + u'\n' +
                                       run.path + (isDamaged ? u'\n' + summary->problems.front().message : QString())));
    }
    if (QTreeWidgetItem *current = m_items.value(m_workspace.currentPath()); current != currentItem()) {
        setCurrentItem(current);
        scrollToItem(current);
    }
}

void RunList::openMenu(const QString &runPath, QPoint at)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Set as baseline"), this, [this, runPath] { m_workspace.setBaseline(runPath); });
    menu->addAction(Tr::tr("Clear baseline"), this, [this] { m_workspace.setBaseline({}); })
        ->setEnabled(!m_workspace.baselinePath().isEmpty());
    menu->addSeparator();
    menu->addAction(Tr::tr("Note on this round…"), this, [this, runPath] { editNote(m_workspace.roundOf(runPath)); });
    menu->addAction(Tr::tr("Pair by shape name…"), this, [this, runPath] { editShapeName(runPath); });
    menu->popup(at);
}

void RunList::saveOrReport(const std::function<void()> &save)
{
    try {
        save();
    } catch (const Failure &failure) {
        Q_EMIT failed(failure.text());
    }
}

void RunList::editNote(QString roundPath)
{
    bool accepted = false;
    const QString text = QInputDialog::getText(
        this, Tr::tr("Note"), asRichText(Tr::tr("What did you change in %1?").arg(fileNameOf(roundPath))),
        QLineEdit::Normal, m_workspace.view().notes.value(roundPath), &accepted);
    if (accepted)
        saveOrReport([&] { m_workspace.setNote(roundPath, text.trimmed()); });
}

void RunList::editShapeName(QString runPath)
{
    QStringList names{m_workspace.shapeNameOf(runPath)};
    if (const std::shared_ptr<const History> history = m_workspace.view().history) {
        for (const History::Shape &shape : history->shapes)
            names.append(shape.name);
    }
    names.removeDuplicates();
    bool accepted = false;
    const QString name = QInputDialog::getItem(
        this, Tr::tr("Shape"),
        Tr::tr("Runs with one shape name are compared with each other. Leave it empty to pair automatically."), names,
        0, true, &accepted);
    if (accepted)
        saveOrReport([&] { m_workspace.setShapeName(runPath, name.trimmed()); });
}

} // namespace opscope
