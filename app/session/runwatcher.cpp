#include "app/session/runwatcher.h"

#include <QElapsedTimer>
#include <QSet>

namespace opscope {

Discoveries discoverAll(const QStringList &paths, const std::stop_token &stop)
{
    Discoveries found;
    for (const QString &path : paths) {
        try {
            found.push_back(findRuns(path, stop));
        } catch (const Failure &failure) {
            found.push_back({path, {}, {{failure.file(), failure.message()}}});
        }
    }
    return found;
}

std::vector<RunRef> runsIn(const Discoveries &found)
{
    std::vector<RunRef> runs;
    QSet<QString> seen;
    for (const Discovery &discovery : found) {
        for (const RunRef &run : discovery.runs) {
            if (!seen.contains(run.path))
                runs.push_back(run);
        }
        for (const RunRef &run : discovery.runs)
            seen.insert(run.path);
    }
    return runs;
}

RunWatcher::RunWatcher()
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RunWatcher::look);
}

void RunWatcher::watch(const QStringList &paths, std::vector<RunRef> known)
{
    m_paths = paths;
    m_known = std::move(known);
    m_unsettled.reset();
    m_job.cancel();
    paths.isEmpty() ? m_timer.stop() : m_timer.start(m_interval);
}

void RunWatcher::look()
{
    QElapsedTimer timer;
    timer.start();
    m_job.start([paths = m_paths](const std::stop_token &stop) { return discoverAll(paths, stop); },
                [this, timer](const Discoveries &found) {
                    m_timer.start(std::max(m_interval, std::chrono::milliseconds(10 * timer.elapsed())));
                    const std::vector<RunRef> now = runsIn(found);
                    if (now == m_known)
                        m_unsettled.reset();
                    else if (std::exchange(m_unsettled, now) == now)
                        Q_EMIT changed(found);
                });
}

} // namespace opscope
