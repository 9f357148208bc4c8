#pragma once

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <stop_token>

namespace opscope {

/// Background work that belongs to an object on the window's thread. Starting it again stops the work before, and so
/// does its destruction; only the newest result ever lands. The work must own its inputs.
class Job
{
public:
    /// Queries have threads of their own, so that they never wait behind a load.
    enum class Pool : std::uint8_t { Loads, Queries };
    using OnFailure = std::function<void(const QString &message)>;

    explicit Job(Pool pool = Pool::Queries) : m_pool(pool) {}
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(stop)` runs in the background; `done(result)` or `failed(message)` then runs here.
    template <typename Work, typename Done>
    void start(Work work, Done done, OnFailure failed = {})
    {
        launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token &stop) -> Delivery {
                return
                    [done, result = std::make_shared<decltype(work(stop))>(work(stop))] { done(std::move(*result)); };
            },
            std::move(failed));
    }
    void cancel();
    /// Runs the event loop until this job, and any that its result starts on it, has landed.
    void finish() const;
    bool isRunning() const { return m_watcher != nullptr; }

    /// Whether any job anywhere has yet to deliver.
    static bool anyRunning();
    /// Call before leaving main, after cancelling.
    static void waitForThreads();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const std::stop_token &)> work, OnFailure failed);

    Pool m_pool;
    std::stop_source m_stop;
    QFutureWatcher<Delivery> *m_watcher = nullptr;
};

} // namespace opscope
