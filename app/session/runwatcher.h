#pragma once

#include "core/import/discovery.h"
#include "widgets/common/job.h"

#include <QTimer>

namespace opscope {

using Discoveries = std::vector<Discovery>;

/// A path that cannot be read leaves a problem in place of its runs.
Discoveries discoverAll(const QStringList &paths, const std::stop_token &stop);
/// Each run once, even if one path lies inside another.
std::vector<RunRef> runsIn(const Discoveries &found);

/// Polls for changed runs, because a network mount tells no watcher of changes made on another machine. A change counts
/// once two looks in a row agree, so that half-written rounds are not shown.
class RunWatcher : public QObject
{
    Q_OBJECT

public:
    RunWatcher();

    /// `changed` is sent again and again until this is called with what it brought. No paths stop the watch.
    void watch(const QStringList &paths, std::vector<RunRef> known);
    void setInterval(std::chrono::milliseconds interval) { m_interval = interval; }

Q_SIGNALS:
    void changed(const opscope::Discoveries &found);

private:
    void look();

    QStringList m_paths;
    std::vector<RunRef> m_known;
    std::optional<std::vector<RunRef>> m_unsettled;
    std::chrono::milliseconds m_interval{1500};
    QTimer m_timer;
    Job m_job{Job::Pool::Loads};
};

} // namespace opscope
