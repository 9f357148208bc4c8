#pragma once

#include "app/window/dockarea.h"
#include "app/window/reportexport.h"

class QProgressBar;
class QStackedWidget;

namespace opscope {

class Headline;

/// A view of a workspace. It holds no state of its own, so a change of theme or language just makes a new one.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);

    DockArea &docks() const { return *m_docks; }
    /// What the banner under the headline says; empty when it is hidden.
    QString bannerText() const;
    /// Writes the report on what is shown, in the background.
    void exportReport(const QString &path, bool asMarkdown);

Q_SIGNALS:
    void appearanceChanged();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void buildStatusBar();
    void showView();
    void showLoading();
    void showMessage(const QString &message);
    void focusNextPanel();
    static QString describeProblems(const std::vector<Problem> &problems);

    // In mainmenus.cpp.
    void buildFileMenu();
    void buildRunMenu();
    void buildViewMenu();
    void buildHelpMenu();
    void fillRecentMenu(QMenu &menu);
    void rememberPaths();
    void askToExport(const QString &ending);
    void askToArchive();

    Workspace &m_workspace;
    Headline *m_headline;
    QWidget *m_banner;
    QLabel *m_bannerText;
    QStackedWidget *m_pages;
    DockArea *m_docks;
    QLabel *m_status = nullptr;
    QProgressBar *m_progress = nullptr;
    QWidget *m_cancel = nullptr;
    std::pair<const AnalysedRun *, QString> m_shown; ///< the run and its problems; never dereferenced
    QTimer m_progressTimer;
    QList<QAction *> m_openActions;
    QList<QAction *> m_runActions; ///< need a run
    ReportExport m_export;
    Job m_archiveJob{Job::Pool::Loads};
};

} // namespace opscope
