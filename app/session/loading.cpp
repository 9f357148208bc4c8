#include "app/session/loading.h"

#include "core/base/log.h"
#include "core/base/parallel.h"

namespace opscope {
namespace {

constexpr qint64 smallRunSize = qint64(16) << 20;

} // namespace

RunPtr loadAndAnalyse(const RunRef &ref, const LoadRequest &request)
{
    auto run = std::make_shared<const Run>(loadRun(ref, request));
    throwIfStopped(request.stop);
    return analyseRun(std::move(run), request.options);
}

void forEachRun(const std::vector<RunRef> &runs, const std::function<void(std::size_t)> &work)
{
    parallelFor(runs.size(), [&](std::size_t index, std::size_t) {
        if (runs[index].size() <= smallRunSize)
            work(index);
    });
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].size() > smallRunSize)
            work(index);
    }
}

std::vector<RunSummary> summariseRuns(const std::vector<RunRef> &runs, const LoadRequest &request)
{
    const StepTimer timer("summarise runs");
    std::vector<RunSummary> summaries(runs.size());
    forEachRun(runs, [&](std::size_t index) {
        try {
            summaries[index] = summariseRun(loadRun(runs[index], request), request.options);
        } catch (const Failure &failure) {
            summaries[index] = {runs[index], {{failure.file(), failure.message()}}};
        }
    });
    return summaries;
}

QString samplePath()
{
    return u":/sample"_s;
}

} // namespace opscope
