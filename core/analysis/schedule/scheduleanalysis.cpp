#include "core/analysis/schedule/scheduleanalysis.h"

#include "core/analysis/thresholds.h"
#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

constexpr std::size_t kindsTried = 3;

IdVector<TaskKindId, KindFigures> measureKinds(const Schedule &schedule)
{
    IdVector<TaskKindId, KindFigures> kinds(schedule.kinds.size());
    IdVector<TaskKindId, Ticks> activeUntil(kinds.size(), -2 * tickLimit);
    IdVector<TaskKindId, std::vector<bool>> ranOn(kinds.size());
    const double scale = schedule.time.micros(1);
    for (const Execution &execution : schedule.executions) {
        KindFigures &kind = kinds[execution.kind];
        const double duration = static_cast<double>(execution.duration()) * scale;
        kind.durationUs.add(duration);
        Ticks &until = activeUntil[execution.kind];
        kind.activeUs +=
            static_cast<double>(TimeRange{std::max(until, execution.start), execution.end}.length()) * scale;
        until = std::max(until, execution.end);
        std::vector<bool> &cores = ranOn[execution.kind];
        if (cores.size() <= execution.core.value)
            cores.resize(execution.core.value + 1);
        kind.coresUsed += cores[execution.core.value] ? 0 : 1;
        cores[execution.core.value] = true;
    }
    return kinds;
}

/// The time-weighted mean of the memory counter over its peak.
std::optional<double> memoryEfficiencyOf(const Trace &trace, TimeRange span)
{
    for (const QStringView name : {u"OOO_Mem_Usage(UB)", u"Ideal_Mem_Usage(Task)"}) {
        const auto counter = std::ranges::find(trace.counters, name, &Counter::name);
        if (counter == trace.counters.end())
            continue;
        double area = 0;
        double peak = 0;
        for (auto sample = counter->samples.begin(); sample != counter->samples.end(); ++sample) {
            const Ticks until = sample + 1 == counter->samples.end() ? span.end : (sample + 1)->time;
            const Ticks held = TimeRange{sample->time, until}.clippedTo(span).length();
            area += sample->value * static_cast<double>(held);
            peak = held > 0 ? std::max(peak, sample->value) : peak;
        }
        if (peak > 0)
            return percentOf(area, peak * static_cast<double>(span.length()));
    }
    return std::nullopt;
}

std::vector<Prediction> changesWorthTrying(const Schedule &schedule, const ScheduleAnalysis &analysis)
{
    std::vector<Prediction> predictions;
    if (schedule.stitches.size() > 1)
        predictions.push_back({u"merged_stitches"_s, Tr::tr("All stitches merged into one"), {.mergeStitches = true}});
    predictions.push_back({u"no_dispatch_delay"_s, Tr::tr("No dispatch delay"), {.noDispatchDelay = true}});

    std::vector<TaskKindId> kinds = kindsByWeight(analysis);
    // The kind with the most work is what people try first, so show it even when it will not help.
    const TaskKindId largest =
        std::ranges::max(kinds, {}, [&](TaskKindId kind) { return analysis.kinds[kind].durationUs.sum; });
    kinds.resize(std::min(kinds.size(), kindsTried));
    if (std::ranges::find(kinds, largest) == kinds.end())
        kinds.push_back(largest);
    const double gain = threshold("faster_kind_pct");
    for (const TaskKindId kind : kinds) {
        predictions.push_back({u"faster:"_s + schedule.kinds[kind].uniqueKey(),
                               Tr::tr("%1 faster by %2 %").arg(schedule.kinds[kind].name, QString::number(gain)),
                               {.kind = kind, .durationFactor = 1 - gain / 100}});
    }
    return predictions;
}

void followDependencies(ScheduleAnalysis &analysis, const Schedule &schedule, const Gaps &gaps)
{
    const TimeBase &time = schedule.time;
    analysis.path = findCriticalPath(schedule, gaps);
    for (const CriticalPath::Step &step : analysis.path->steps) {
        KindFigures &kind = analysis.kinds[schedule.executions[step.execution].kind];
        kind.pathWorkUs += time.micros(step.work);
        kind.pathWaitUs += time.micros(step.wait);
    }
    analysis.workFloorUs = std::max(analysis.ratings.cube.busy.mean(), analysis.ratings.vector.busy.mean());
    analysis.predictions = changesWorthTrying(schedule, analysis);
    const std::size_t count = analysis.predictions.size();
    parallelFor(count + 2, [&](std::size_t index, std::size_t) {
        if (index < count)
            analysis.predictions[index].spanUs =
                time.micros(replay(schedule, gaps, analysis.predictions[index].change));
        else if (index == count)
            analysis.slack = findSlack(schedule, gaps);
        else
            analysis.longestChainUs = time.micros(longestChain(schedule));
    });
}

} // namespace

const Prediction *ScheduleAnalysis::prediction(const QString &key) const
{
    const auto found = std::ranges::find(predictions, key, &Prediction::key);
    return found == predictions.end() ? nullptr : &*found;
}

ScheduleAnalysis analyseSchedule(const Run &run)
{
    const StepTimer timer("analyse schedule");
    ScheduleAnalysis analysis;
    if (!run.schedule || !run.trace) {
        analysis.bubbles = run.bubbleLog.value_or(BubbleFigures());
        analysis.ratings = rateCores(analysis.bubbles.cores);
        return analysis;
    }
    const Schedule &schedule = *run.schedule;
    const Trace &trace = *run.trace;
    inParallel(
        [&] {
            analysis.gaps.emplace(schedule);
            analysis.pauses = findPauses(schedule);
        },
        [&] {
            analysis.bubbles = recomputeBubbles(trace, schedule);
            analysis.kinds = measureKinds(schedule);
            analysis.memoryEfficiency = memoryEfficiencyOf(trace, schedule.span);
        });
    analysis.ratings = rateCores(analysis.bubbles.cores, schedule.time.micros(schedule.span.length()));
    if (schedule.launch) {
        analysis.launchUs = schedule.time.micros(schedule.launch->length());
        analysis.controlOverhead =
            100 - percentOf(schedule.time.micros(schedule.span.length() - analysis.pauses.total()), *analysis.launchUs);
    }
    if (analysis.gaps && schedule.hasDependencies())
        followDependencies(analysis, schedule, *analysis.gaps);
    return analysis;
}

std::vector<TaskKindId> kindsByWeight(const ScheduleAnalysis &analysis)
{
    std::vector<TaskKindId> kinds;
    for (const TaskKindId kind : analysis.kinds.ids())
        kinds.push_back(kind);
    std::ranges::stable_sort(kinds, std::greater(), [&](TaskKindId kind) {
        return std::pair(analysis.kinds[kind].pathWorkUs, analysis.kinds[kind].durationUs.sum);
    });
    return kinds;
}

} // namespace opscope
