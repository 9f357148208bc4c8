#pragma once

#include "app/session/loading.h"
#include "app/session/notestore.h"
#include "widgets/common/job.h"
#include "widgets/common/panel.h"

#include <QTimer>

namespace opscope {

/// What is open, which run is shown, its baseline and the selection. All reading happens in the background.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(Options options = {});

    /// Replaces what is open and shows the newest run. Of two paths, the first becomes the baseline.
    void open(const QStringList &paths);
    void close();
    void reload();
    void cancel();
    void showRun(const QString &path);
    /// Empty for none.
    void setBaseline(const QString &path);
    void setOptions(const Options &options);
    void select(const Place &place, Reveal reveal);
    /// These throw a Failure if the notes cannot be saved.
    void setNote(const QString &roundPath, const QString &text);
    void setShapeName(const QString &runPath, const QString &name);
    /// A change on disk counts once two looks in a row agree, so that half-written rounds are not shown.
    void setWatchInterval(std::chrono::milliseconds interval) { m_watchInterval = interval; }

    const QStringList &paths() const { return m_paths; }
    const std::vector<RunRef> &runs() const { return m_runs; }
    const std::vector<Problem> &problems() const { return m_problems; }
    const RunSummary *summaryOf(const QString &path) const;
    const QString &currentPath() const { return m_current; }
    const QString &baselinePath() const { return m_baseline; }
    QString roundOf(const QString &runPath) const;
    QString shapeNameOf(const QString &runPath) const;
    /// The current run's folder or, for one of several launches, the folder that holds them all.
    QString launchesFolder() const;
    const View &view() const { return m_view; }
    const Place &selection() const { return m_selection; }
    const Options &options() const { return m_options; }
    bool isLoading() const { return m_findJob.isRunning() || m_loadJob.isRunning(); }
    /// From 0 to 1; absent while it is not known.
    std::optional<double> progress() const;

Q_SIGNALS:
    void runsChanged();
    void viewChanged();
    void selectionChanged(const opscope::Place &place, opscope::Reveal reveal);
    void loadingChanged();
    void failed(const QString &message);

private:
    using Discoveries = std::vector<Discovery>;

    void adopt(Discoveries found);
    /// `notice` is reported once the run is shown, since showing a run clears the message before it.
    void load(const QString &notice = {});
    void summarise();
    void rebuildHistory();
    void lookForChanges();
    void applyChanges(Discoveries found);
    void publish(View view);
    const RunRef *find(const QString &path) const;
    const Measurement *measurementOf(const QString &runPath) const;
    QString partnerInBaselineRound() const;

    Options m_options;
    QStringList m_paths;
    Discoveries m_found;
    std::vector<RunRef> m_runs;
    std::vector<Problem> m_problems;
    QHash<QString, RunSummary> m_summaries;
    std::shared_ptr<const History> m_history;
    Notes m_notes;
    QString m_current;
    QString m_baseline;
    RunPtr m_baselineRun; ///< kept, since its files may be overwritten by the next launch
    View m_view;
    Place m_selection;
    std::shared_ptr<Progress> m_progress;
    std::optional<std::vector<RunRef>> m_unsettled;
    std::chrono::milliseconds m_watchInterval{1500};
    QTimer m_watchTimer;
    Job m_findJob{Job::Pool::Loads};
    Job m_loadJob{Job::Pool::Loads};
    Job m_summaryJob{Job::Pool::Loads};
    Job m_watchJob{Job::Pool::Loads};
};

} // namespace opscope
