#pragma once

#include "core/base/failure.h"
#include "core/model/run.h"

#include <atomic>
#include <mutex>

namespace opscope {

/// Bytes read so far, which the window polls from its own thread.
struct Progress {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
};

struct LoadRequest {
    Options options;
    std::stop_token stop;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    bool keepSmallFiles = false; ///< see ByteSource::keepLimit
};

/// What a reader is given while it reads one run: the request, and a place for problems. Threads may share it.
class ImportContext
{
public:
    explicit ImportContext(LoadRequest request = {}) : m_request(std::move(request)) {}

    const Options &options() const { return m_request.options; }
    ByteSource open(const QString &path) const;
    /// Throws Cancelled when the load is no longer wanted.
    void advance(qint64 bytes = 0) const;

    void damage(const QString &file, const QString &message) { add({file, message, true}); }
    void note(const QString &file, const QString &message) { add({file, message, false}); }
    /// Runs `read`; if it fails, the failure becomes damage and the run's other files are still read.
    bool attempt(const QString &file, const std::function<void()> &read);
    /// By file; a long list ends with how many more there were.
    std::vector<Problem> takeProblems();

private:
    void add(Problem problem);

    LoadRequest m_request;
    std::mutex m_mutex;
    std::vector<Problem> m_problems;
    QHash<QString, std::size_t> m_counts;
};

} // namespace opscope
