#include "core/base/parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace opscope {

std::size_t workerCount()
{
    // Shared servers have hundreds of cores; memory bandwidth runs out long before they do.
    static const auto count = static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 16));
    return count;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t, std::size_t)> &work)
{
    thread_local bool nested = false;
    const std::size_t workers = nested ? 1 : std::min(workerCount(), count);
    if (workers <= 1) {
        for (std::size_t index = 0; index < count; ++index)
            work(index, 0);
        return;
    }

    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&](std::size_t worker) {
        const QScopedValueRollback guard(nested, true);
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index, worker);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> threads;
        try {
            for (std::size_t worker = 1; worker < workers; ++worker)
                threads.emplace_back(drain, worker);
        } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch): the threads that did start do it all
        }
        drain(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void inParallel(const std::function<void()> &first, const std::function<void()> &second)
{
    parallelFor(2, [&](std::size_t index, std::size_t) { (index == 0 ? first : second)(); });
}

} // namespace opscope
