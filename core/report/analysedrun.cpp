#include "core/report/analysedrun.h"

#include "core/analysis/schedule/schedulefindings.h"
#include "core/base/files.h"
#include "core/base/log.h"
#include "core/report/describe/healthdescription.h"
#include "core/report/describe/kerneldescription.h"
#include "core/report/describe/pipelinedescription.h"
#include "core/report/describe/scheduledescription.h"
#include "core/report/describe/tracedescription.h"

namespace opscope {

std::optional<double> AnalysedRun::timeUs() const
{
    if (kernel)
        return kernel->timeUs;
    if (schedule)
        return schedule->ratings.spanUs;
    return run->trace ? std::optional(run->trace->time.micros(run->trace->extent.length())) : std::nullopt;
}

RunPtr analyseRun(std::shared_ptr<const Run> shared, const Options &options)
{
    const StepTimer timer("analyse run");
    const auto result = std::make_shared<AnalysedRun>(AnalysedRun{std::move(shared), options});
    const Run &run = *result->run;
    Description &description = result->description;
    description.title = fileNameOf(run.ref.path);
    if (run.schedule || run.bubbleLog) {
        const ScheduleAnalysis &analysis = result->schedule.emplace(analyseSchedule(run));
        description.findings = findScheduleFaults(run, analysis);
        describeSchedule(description, run, analysis);
    }
    if (run.kernel)
        describeKernel(description, *run.kernel, result->kernel.emplace(analyseKernel(*run.kernel, options)), options);
    if (run.pipeline) {
        result->pipeline = std::make_shared<const PipelineAnalysis>(analysePipeline(run));
        describePipeline(description, run, *result->pipeline);
    }
    if (run.trace)
        describeTrace(description, *run.trace);
    if (run.health)
        result->health = std::make_shared<const std::vector<JudgedReport>>(
            judgeHealth(run, result->schedule ? &*result->schedule : nullptr));
    if (run.health || (run.schedule && run.schedule->runtime == Runtime::Cann))
        describeHealth(description, run, result->health ? *result->health : std::vector<JudgedReport>());
    rankFindings(description.findings);
    return result;
}

Place completePlace(const AnalysedRun &run, Place place)
{
    const Trace *trace = run.trace();
    if (trace == nullptr || place.slice.value >= trace->slices.size())
        place.slice = {};
    if (trace == nullptr)
        return place;
    if (place.slice) {
        place.lane = trace->laneKey(trace->slices[place.slice].lane);
        place.kind = trace->kindOf(place.slice).key();
    }
    for (const JudgedReport &judged : run.health ? std::span(*run.health) : std::span<const JudgedReport>()) {
        const HealthReport &report = judged.report;
        if (!report.leafHash.isEmpty() &&
            (place.file.isEmpty() ? report.leafHash == place.kind : report.path == place.file)) {
            place.file = report.path;
            place.kind = judged.taskTimeUs ? report.leafHash : place.kind;
        }
    }
    if (const auto kind =
            place.kind.isEmpty() ? trace->kinds.end() : std::ranges::find(trace->kinds, place.kind, &SliceKind::key);
        kind != trace->kinds.end())
        place.code = kind->code.section(u'\n', 0, 0);
    return place;
}

} // namespace opscope
