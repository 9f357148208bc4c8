#include "app/session/loading.h"

#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/import/pypto/roles.h"

namespace opscope {
namespace {

constexpr qint64 smallRunSize = qint64(16) << 20;

/// A PyPTO run's log gives its time, and is a thousand times smaller than its swimlane.
RunRef quickestWayToTime(const RunRef &ref)
{
    const FileRef *log = ref.fileOf(pypto::bubbleLogRole);
    return log != nullptr ? RunRef{ref.path, ref.kind, {*log}} : ref;
}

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
    std::vector<RunRef> quick;
    std::ranges::transform(runs, std::back_inserter(quick), quickestWayToTime);
    std::vector<RunSummary> summaries(runs.size());
    forEachRun(quick, [&](std::size_t index) {
        RunSummary &summary = summaries[index];
        for (const RunRef &ref : {quick[index], runs[index]}) {
            try {
                summary = summariseRun(loadRun(ref, request), request.options);
            } catch (const Failure &failure) {
                summary.problems = {{failure.file(), failure.message()}};
            }
            if (!summary.isPartial() || ref == runs[index])
                break;
        }
        summary.ref = runs[index];
    });
    return summaries;
}

QString samplePath()
{
    return u":/sample"_s;
}

} // namespace opscope
