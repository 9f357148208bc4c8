#include "app/window/mainwindow.h"

#include "app/window/runlist.h"
#include "app/window/welcomepage.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/panels/headline.h"
#include "widgets/timeline/timelinepanel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QProgressBar>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace opscope {
namespace {

constexpr QStringView geometryKey = u"window/geometry";

QStringList droppedPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

QToolButton *makeButton(const QString &text, QObject *receiver, const std::function<void()> &onClick)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, receiver, onClick);
    return button;
}

} // namespace

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace), m_headline(new Headline), m_banner(new QWidget), m_bannerText(new QLabel),
      m_pages(new QStackedWidget), m_docks(new DockArea(workspace))
{
    setAcceptDrops(true);
    buildFileMenu();
    buildRunMenu();
    buildViewMenu();
    buildHelpMenu();
    buildStatusBar();

    m_banner->setObjectName(u"banner"_s);
    m_bannerText->setTextFormat(Qt::PlainText);
    m_bannerText->setWordWrap(true);
    m_bannerText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *bannerRow = new QHBoxLayout(m_banner);
    bannerRow->setContentsMargins(14, 3, 6, 3);
    bannerRow->addWidget(m_bannerText, 1);
    bannerRow->addWidget(makeButton(Tr::tr("Close"), this, [this] { showMessage({}); }));
    m_pages->addWidget(new WelcomePage(m_openActions));
    m_pages->addWidget(m_docks);
    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_headline);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);

    connect(&workspace, &Workspace::viewChanged, this, &MainWindow::showView);
    connect(&workspace, &Workspace::loadingChanged, this, &MainWindow::showLoading);
    connect(&workspace, &Workspace::failed, this, &MainWindow::showMessage);
    connect(m_docks, &DockArea::failed, this, &MainWindow::showMessage);
    connect(&m_export, &ReportExport::failed, this, &MainWindow::showMessage);
    connect(&m_export, &ReportExport::saved, this,
            [this](const QString &path) { statusBar()->showMessage(Tr::tr("Saved %1").arg(path), 6000); });
    connect(m_headline, &Headline::picked, &workspace, &Workspace::select);
    new QShortcut(Qt::Key_F6, this, this, &MainWindow::focusNextPanel);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        // On a small screen, leave room for the frame.
        resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(2, 26)));
    }
    showView();
    showLoading();
}

void MainWindow::buildStatusBar()
{
    m_status = new QLabel;
    m_status->setObjectName(u"muted"_s);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setIndent(8);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress = new QProgressBar;
    m_progress->setFixedSize(180, 14);
    m_progress->setTextVisible(false);
    m_cancel = makeButton(Tr::tr("Cancel"), this, [this] { m_workspace.cancel(); });
    m_cancel->setObjectName(u"cancel"_s);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_progress);
    statusBar()->addPermanentWidget(m_cancel);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(m_cancel->sizeHint().height() + 2);
    m_progressTimer.setInterval(80);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        const std::optional<double> share = m_workspace.progress();
        m_progress->setRange(0, share ? 1000 : 0);
        m_progress->setValue(static_cast<int>(share.value_or(0) * 1000));
    });
}

void MainWindow::showLoading()
{
    const bool isLoading = m_workspace.isLoading();
    m_progress->setVisible(isLoading);
    m_progress->reset();
    m_cancel->setVisible(isLoading);
    isLoading ? m_progressTimer.start() : m_progressTimer.stop();
    const RunPtr &run = m_workspace.view().run;
    const QString path = run ? run->run->ref.path : QString();
    m_status->setText(isLoading                      ? Tr::tr("Reading…")
                      : isInside(path, samplePath()) ? Tr::tr("Built-in sample: generated data, not a measurement")
                                                     : path);
}

void MainWindow::showView()
{
    const View &view = m_workspace.view();
    const bool wasEmpty = m_pages->currentWidget() != m_docks;
    m_headline->setView(view);
    m_headline->setVisible(view.run != nullptr);
    m_pages->setCurrentIndex(view.run || m_workspace.runs().size() > 1 ? 1 : 0);
    // An asterisk in brackets would be taken for Qt's own placeholder.
    setWindowTitle(view.run ? QString(view.run->description.title).replace(u"[*]"_s, u"[*][*]"_s) + u" – OpScope"_s
                            : u"OpScope"_s);
    for (QAction *action : std::as_const(m_runActions))
        action->setEnabled(view.run != nullptr);

    std::vector<Problem> problems = m_workspace.problems();
    if (view.run)
        std::ranges::copy_if(view.run->run->problems, std::back_inserter(problems), &Problem::isDamage);
    // New notes or rounds alone must not wipe a message that is being read.
    if (const auto shown = std::pair(view.run.get(), describeProblems(problems));
        std::exchange(m_shown, shown) != shown || !view.run)
        showMessage(shown.second);
    // "Choose another run" has been done.
    if (view.comparison)
        statusBar()->clearMessage();
    if (view.run)
        rememberPaths();
    if (view.run && wasEmpty)
        m_docks->bringUp(view.run->trace() != nullptr ? u"timeline" : view.history ? u"rounds" : u"findings", true);
}

QString MainWindow::describeProblems(const std::vector<Problem> &problems)
{
    if (problems.empty())
        return {};
    const Problem &first = *std::ranges::max_element(problems, {}, &Problem::isDamage);
    const QString text = labelled(fileNameOf(first.file), first.message);
    return (first.isDamage ? labelled(Tr::tr("Partial"), text) : text) +
           (problems.size() > 1 ? u" ("_s + Tr::tr("and %1 more").arg(problems.size() - 1) + u')' : QString());
}

void MainWindow::showMessage(const QString &message)
{
    m_bannerText->setText(message.left(1500));
    m_banner->setVisible(!message.isEmpty());
}

QString MainWindow::bannerText() const
{
    return m_bannerText->text();
}

void MainWindow::focusNextPanel()
{
    QWidgetList stops;
    if (m_docks->runList().isVisible())
        stops.append(&m_docks->runList());
    for (const PanelDock *dock : m_docks->docks()) {
        if (!dock->isHidden())
            stops.append(&dock->panel());
    }
    const auto current = std::ranges::find_if(
        stops, [](const QWidget *stop) { return stop->parentWidget()->isAncestorOf(QApplication::focusWidget()); });
    if (QWidget *next =
            stops.value(current == stops.end() || current + 1 == stops.end() ? 0 : current + 1 - stops.begin())) {
        next->parentWidget()->raise();
        next->setFocus(Qt::TabFocusReason);
    }
}

// A panel behind another's tab counts as visible to Qt, which only moves it off the screen.
bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidget *start = focusWidget();
    for (int tries = 0; tries < 200 && QMainWindow::focusNextPrevChild(next); ++tries) {
        if (focusWidget() == start || !focusWidget()->visibleRegion().isEmpty())
            return true;
    }
    return false;
}

void MainWindow::exportReport(const QString &path, bool asMarkdown)
{
    m_export.finish();
    // The run may have gone while the dialog was open.
    if (!m_workspace.view().run)
        return;
    const bool isOwnTimeline = !m_docks->dock(u"timeline")->isPinned();
    m_export.start(path, asMarkdown, m_workspace.view(),
                   isOwnTimeline ? findChild<TimelinePanel *>()->zoomedRange() : std::nullopt);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedPaths(*event->mimeData()).isEmpty()) {
        // Never a move, after which the sender would delete the profile.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (const QStringList paths = droppedPaths(*event->mimeData()); !paths.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_workspace.open(paths);
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // The user has asked for these files, and expects them.
    m_export.finish();
    m_archiveJob.finish();
    m_docks->saveLayout();
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace opscope
