#include "widgets/common/job.h"

#include "core/base/failure.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace opscope {
namespace {

int runningJobs = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): the window's thread only

QThreadPool &threadsOf(Job::Pool pool)
{
    static std::array<QThreadPool, 2> pools;
    QThreadPool &threads = pools[static_cast<std::size_t>(pool)];
    // Enough that a cancelled job, still unwinding, holds up no other.
    threads.setMaxThreadCount(4);
    return threads;
}

} // namespace

void Job::launch(std::function<Delivery(const std::stop_token &)> work, OnFailure failed)
{
    cancel();
    m_stop = {};
    m_watcher = new QFutureWatcher<Delivery>;
    ++runningJobs;
    QObject::connect(m_watcher, &QFutureWatcherBase::finished, m_watcher, [this] {
        const Delivery deliver = m_watcher->future().takeResult();
        cancel();
        if (deliver)
            deliver();
    });
    m_watcher->setFuture(QtConcurrent::run(
        &threadsOf(m_pool),
        [work = std::move(work), failed = std::move(failed), stop = m_stop.get_token()]() -> Delivery {
            QString message;
            try {
                throwIfStopped(stop);
                return work(stop);
            } catch (const Cancelled &) {
                return {};
            } catch (const Failure &failure) {
                message = failure.text();
            } catch (const std::bad_alloc &) {
                message = Tr::tr("needs more memory than this machine has free");
            } catch (const std::exception &error) {
                message = QString::fromUtf8(error.what());
            }
            return [failed, message] { failed ? failed(message) : qCritical("%s", qUtf8Printable(message)); };
        }));
}

void Job::cancel()
{
    if (m_watcher == nullptr)
        return;
    m_stop.request_stop();
    m_watcher->disconnect();
    std::exchange(m_watcher, nullptr)->deleteLater();
    --runningJobs;
}

void Job::finish() const
{
    while (isRunning())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

bool Job::anyRunning()
{
    return runningJobs != 0;
}

void Job::waitForThreads()
{
    threadsOf(Pool::Loads).waitForDone();
    threadsOf(Pool::Queries).waitForDone();
}

} // namespace opscope
