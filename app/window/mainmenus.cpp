// The menus of MainWindow.

#include "app/window/appearance.h"
#include "app/window/dialogs.h"
#include "app/window/help.h"
#include "app/window/mainwindow.h"
#include "app/window/runlist.h"
#include "core/base/files.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/theme.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

namespace opscope {
namespace {

constexpr QStringView recentKey = u"recent";
constexpr qsizetype recentCount = 10;

QString lastFolder()
{
    return folderOf(QSettings().value(recentKey).toStringList().value(0));
}

} // namespace

void MainWindow::buildFileMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    m_openActions = {
        menu->addAction(Tr::tr("Open &folder…"), QKeySequence::Open, this,
                        [this] {
                            if (const QString path = askForFolder(this, Tr::tr("Open a profile"), lastFolder());
                                !path.isEmpty())
                                m_workspace.open({path});
                        }),
        menu->addAction(Tr::tr("&Open file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                        [this] {
                            if (const QStringList paths = askForFiles(this, Tr::tr("Open a profile"), lastFolder());
                                !paths.isEmpty())
                                m_workspace.open(paths);
                        }),
        menu->addAction(Tr::tr("Open the &sample"), this, [this] { m_workspace.open({samplePath()}); })};
    QMenu *recent = menu->addMenu(Tr::tr("&Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu->addSeparator();
    m_runActions << menu->addAction(Tr::tr("Export &PDF…"), QKeySequence::Print, this, [this] {
        askToExport(u"pdf"_s);
    }) << menu->addAction(Tr::tr("Export &Markdown…"), this, [this] { askToExport(u"md"_s); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Re&load"), Qt::Key_F5, &m_workspace, &Workspace::reload);
    menu->addAction(Tr::tr("&Close"), Qt::CTRL | Qt::Key_W, &m_workspace, &Workspace::close);
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::buildRunMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Run"));
    const auto step = [this](int direction) {
        const std::vector<RunRef> &runs = m_workspace.runs();
        const auto index = std::ranges::find(runs, m_workspace.currentPath(), &RunRef::path) - runs.begin() + direction;
        if (index >= 0 && index < std::ssize(runs))
            m_workspace.showRun(runs[index].path);
    };
    menu->addAction(Tr::tr("&Previous run"), Qt::CTRL | Qt::Key_PageUp, this, [step] { step(-1); });
    menu->addAction(Tr::tr("&Next run"), Qt::CTRL | Qt::Key_PageDown, this, [step] { step(1); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Hardware and sources…"), this, [this] {
        if (const std::optional<Options> options = askForOptions(this, m_workspace.options()))
            m_workspace.setOptions(*options);
    });
    menu->addAction(Tr::tr("&Theoretical time…"), this, [this] {
        const RunPtr run = m_workspace.view().run;
        showCalculator(this, run && run->kernel ? run->kernel->chip.chip.name : m_workspace.options().chip);
    });
    m_runActions << menu->addAction(Tr::tr("&Archive as a round…"), this, &MainWindow::askToArchive);

    menu = menuBar()->addMenu(Tr::tr("&Compare"));
    m_runActions << menu->addAction(Tr::tr("Set as baseline"), Qt::CTRL | Qt::Key_B, this, [this] {
        m_workspace.setBaseline(m_workspace.currentPath());
        statusBar()->showMessage(Tr::tr("This run is the baseline. Choose another to compare it with."), 6000);
    }) << menu->addAction(Tr::tr("Compare with another folder…"), this, [this] {
        if (const QString path = askForFolder(this, Tr::tr("Baseline"), lastFolder()); !path.isEmpty())
            m_workspace.compareWith(path);
    }) << menu->addAction(Tr::tr("Clear baseline"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, this, [this] {
        m_workspace.setBaseline({});
    });
    menu->addSeparator();
    m_runActions << menu->addAction(Tr::tr("Note on this round…"), Qt::CTRL | Qt::Key_N, this, [this] {
        m_docks->runList().editNote(m_workspace.roundOf(m_workspace.currentPath()));
    }) << menu->addAction(Tr::tr("Pair by shape name…"), this, [this] {
        m_docks->runList().editShapeName(m_workspace.currentPath());
    });
}

void MainWindow::buildViewMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    m_runActions << menu->addAction(Tr::tr("Search"), QKeySequence::Find, this, [this] {
        m_docks->bringUp(u"search", true);
    }) << menu->addAction(Tr::tr("Hide or show the lower panels"), Qt::Key_Q, m_docks, &DockArea::toggleLowerPanels);
    QMenu *panels = menu->addMenu(Tr::tr("&Panels"));
    for (PanelDock *dock : m_docks->docks()) {
        QAction *action =
            panels->addAction(dock->windowTitle(), this, [this, dock] { m_docks->bringUp(dock->objectName(), true); });
        action->setVisible(false);
        connect(&m_workspace, &Workspace::viewChanged, action,
                [action, dock] { action->setVisible(dock->hasContent()); });
    }
    menu->addAction(Tr::tr("&Reset layout"), m_docks, &DockArea::resetLayout);
    menu->addSeparator();
    const auto addChoices = [&](const QString &title, QStringView key,
                                std::initializer_list<std::pair<QString, QString>> choices) {
        QMenu *submenu = menu->addMenu(title);
        auto *group = new QActionGroup(submenu);
        for (const auto &[text, value] : choices) {
            QAction *action = group->addAction(submenu->addAction(text, this, [this, key, chosen = value] {
                QSettings().setValue(key, chosen);
                Q_EMIT appearanceChanged();
            }));
            action->setCheckable(true);
            action->setChecked(QSettings().value(key, choices.begin()->second) == value);
        }
    };
    addChoices(Tr::tr("&Theme"), themeKey, {{Tr::tr("Light"), u"light"_s}, {Tr::tr("Dark"), u"dark"_s}});
    addChoices(Tr::tr("&Language"), languageKey,
               {{Tr::tr("Automatic"), QString()}, {u"English"_s, u"en"_s}, {u"简体中文"_s, u"zh"_s}});
}

void MainWindow::buildHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("Keys and mouse"), this, [this] { showKeys(this, findChildren<QAction *>()); })
        ->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    menu->addAction(Tr::tr("Find a command"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this, [this] {
        QMenu ofPanel;
        if (PanelDock *dock = m_docks->focusedDock()) {
            dock->fillMenu(ofPanel);
            for (QToolButton *toggle : dock->panel().tools()->findChildren<QToolButton *>())
                ofPanel.addAction(toggle->text(), toggle, &QToolButton::click)->setVisible(toggle->isVisible());
        }
        showCommandPalette(this, usableActions(menuBar()->actions() + ofPanel.actions()));
    });
    menu->addAction(Tr::tr("About OpScope"), this, [this] {
        QMessageBox::about(this, Tr::tr("About OpScope"),
                           u"OpScope " OPSCOPE_VERSION "\n"_s + Tr::tr("A viewer for profiles of Ascend operators.") +
                               u"\nGPL-3.0-or-later"_s);
    });
}

void MainWindow::fillRecentMenu(QMenu &menu)
{
    menu.clear();
    for (const QString &path : QSettings().value(recentKey).toStringList())
        menu.addAction(QString(path).replace(u'&', u"&&"_s), this, [this, path] { m_workspace.open({path}); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("Nothing yet"))->setEnabled(false);
}

void MainWindow::rememberPaths()
{
    const QStringList before = QSettings().value(recentKey).toStringList();
    QStringList recent = m_workspace.paths() + before;
    recent.removeAll(samplePath());
    recent.removeDuplicates();
    if (recent != before)
        QSettings().setValue(recentKey, recent.mid(0, recentCount));
}

void MainWindow::askToExport(const QString &ending)
{
    const QString path = askWhereToSave(this, Tr::tr("Export a report"), u"report."_s + ending,
                                        u"%1 (*.%2)"_s.arg(ending.toUpper(), ending));
    if (!path.isEmpty())
        exportReport(path, ending == u"md");
}

void MainWindow::askToArchive()
{
    if (const std::optional<ArchiveRequest> request = askWhereToArchive(this, m_workspace.currentLaunches())) {
        m_archiveJob.finish();
        m_archiveJob.start([request = *request](const std::stop_token &) { return archiveRound(request); },
                           [this](const ArchivedRound &round) {
                               showMessage(describeProblems(round.problems));
                               statusBar()->showMessage(Tr::tr("Saved %1").arg(round.path), 10'000);
                           },
                           [this](const QString &message) { showMessage(message); });
    }
}

} // namespace opscope
