#pragma once

#include "app/session/loading.h"
#include "app/session/notestore.h"
#include "app/session/runwatcher.h"
#include "widgets/common/panel.h"

namespace opscope {

/// What is open, which run is shown, its baseline and the selection. All reading happens in the background.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(Options options = {});

    /// Replaces what is open and shows the run at `shown`, or else the newest. Of two paths, the first becomes the
    /// baseline.
    void open(const QStringList &paths, const QString &shown = {});
    /// Keeps the current run, and opens its baseline beside it.
    void compareWith(const QString &path);
    void close();
    void reload();
    /// Tells a new window what there is to show.
    void announce();
    void cancel();
    void showRun(const QString &path);
    /// Empty for none.
    void setBaseline(const QString &path);
    void setOptions(const Options &options);
    void select(const Place &place, Reveal reveal);
    /// These throw a Failure if the notes cannot be saved.
    void setNote(const QString &roundPath, const QString &text);
    void setShapeName(const QString &runPath, const QString &name);
    void setWatchInterval(std::chrono::milliseconds interval) { m_watcher.setInterval(interval); }

    const QStringList &paths() const { return m_paths; }
    const std::vector<RunRef> &runs() const { return m_runs; }
    const std::vector<Problem> &problems() const { return m_problems; }
    const RunSummary *summaryOf(const QString &path) const;
    const QString &currentPath() const { return m_current; }
    const QString &baselinePath() const { return m_baseline; }
    QString roundOf(const QString &runPath) const;
    QString shapeNameOf(const QString &runPath) const;
    /// The current run and the other launches of its profile.
    Discovery currentLaunches() const;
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
    void adopt(const Discoveries &found);
    /// `notice` is reported once the run is shown, since showing a run clears the message before it.
    void load(const QString &notice = {});
    void finishLoading(View view, const QString &notice);
    void summarise();
    void rebuildHistory();
    void applyChanges(const Discoveries &found);
    void publish(View view);
    RunPtr inMemory(const RunRef &ref) const;
    const RunRef *find(const QString &path) const;
    const Measurement *measurementOf(const QString &runPath) const;
    QString effectiveBaseline() const;

    Options m_options;
    QStringList m_paths;
    std::vector<RunRef> m_runs;
    std::vector<Problem> m_problems;
    QHash<QString, RunSummary> m_summaries;
    std::shared_ptr<const History> m_history;
    Notes m_notes;
    QString m_current;
    QString m_baseline;
    bool m_isBaselineAutomatic = false;
    RunPtr m_baselineRun; ///< kept, since its files may be overwritten by the next launch
    View m_view;
    Place m_selection;
    std::shared_ptr<Progress> m_progress;
    RunWatcher m_watcher;
    Job m_findJob{Job::Pool::Loads};
    Job m_loadJob{Job::Pool::Loads};
    Job m_releaseJob{Job::Pool::Loads};
    Job m_summaryJob{Job::Pool::Loads};
};

} // namespace opscope
