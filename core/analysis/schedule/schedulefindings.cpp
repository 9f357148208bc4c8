#include "core/analysis/schedule/schedulefindings.h"

#include "core/analysis/schedule/knobs.h"
#include "core/analysis/thresholds.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <bit>

namespace opscope {
namespace {

class ScheduleRules
{
public:
    ScheduleRules(const Run &run, const ScheduleAnalysis &analysis)
        : m_schedule(run.schedule ? &*run.schedule : nullptr), m_analysis(analysis), m_ratings(analysis.ratings),
          m_gaps(analysis.gaps ? &*analysis.gaps : nullptr), m_span(analysis.ratings.spanUs)
    {
    }

    std::vector<Finding> run() &&
    {
        if (m_schedule != nullptr) {
            smallStitches();
            slowLaunch();
            manyRoots();
        }
        if (m_analysis.path && m_ratings.tasks > 1) {
            dispatchDelay(*m_analysis.path);
            heavyKinds();
            longChain(*m_analysis.path);
        } else if (hasWaitCauses()) {
            bubblesInLog();
        } else {
            noDependencies();
        }
        idleCores();
        lowUtilization();
        imbalance();
        recordingLimit();
        return std::move(m_findings);
    }

private:
    bool isCann() const { return m_schedule == nullptr || m_schedule->runtime == Runtime::Cann; }
    bool isWorthIt(double saving) const { return severityOfSaving(saving, m_span) != Severity::Low; }
    bool has(QStringView code) const { return std::ranges::find(m_findings, code, &Finding::code) != m_findings.end(); }
    double savingOf(const Change &change) const
    {
        return m_span - m_schedule->time.micros(replay(*m_schedule, *m_gaps, change));
    }
    Place placeOf(ExecutionId id) const
    {
        const Execution &execution = m_schedule->executions[id];
        return {.lane = m_schedule->cores[execution.core].name, .slice = execution.slice};
    }
    /// Without edges the log books all waiting as schedule wait, which then says nothing.
    bool hasWaitCauses() const
    {
        if (m_schedule != nullptr)
            return m_schedule->hasDependencies();
        return m_ratings.tasks <= 1 || std::ranges::any_of(m_analysis.bubbles.cores, [](const CoreWaits &core) {
                   return std::abs(core.predecessorWait) > 0.01;
               });
    }
    /// CANN's options are left out for the simpler runtime, which has none of them.
    void add(Finding finding, const QStringList &cannAdvice = {}, const QString &cannSnippet = {})
    {
        if (finding.savingUs)
            finding.severity =
                severityOfSaving(*finding.savingUs,
                                 m_analysis.launchUs && finding.code == u"slow_launch" ? *m_analysis.launchUs : m_span);
        if (isCann()) {
            finding.advice = cannAdvice + finding.advice;
            finding.snippet = cannSnippet;
        }
        m_findings.push_back(std::move(finding));
    }

    void smallStitches()
    {
        const Prediction *merged = m_analysis.prediction(u"merged_stitches"_s);
        const double pauses = m_schedule->time.micros(m_analysis.pauses.betweenStitches);
        const double saving = merged != nullptr ? std::max(pauses, m_span - merged->spanUs) : pauses;
        const std::size_t count = m_schedule->stitches.size();
        // Without pauses, a gain in the replay comes from its ideal placement, which no stitch setting buys.
        if (!isWorthIt(saving) || percentOf(pauses, m_span) < 1)
            return;
        const std::size_t size = std::clamp<std::size_t>(std::bit_ceil(m_schedule->rootInstances), 128, 1024);
        const bool canGrow = m_schedule->rootInstances / count < 1000;
        add({.code = u"small_stitches"_s,
             .title = Tr::tr("Stitches are too small"),
             .evidence =
                 Tr::tr(
                     "%1 stitches run one after another, with about %2 root functions in each. All cores idle for %3 between them.")
                     .arg(formatCount(count), formatCount(m_schedule->rootInstances / count), formatMicros(pauses)),
             .cause = Tr::tr(
                 "Tasks of different stitches cannot overlap, so each stitch drains before the next one fills the cores."),
             .savingUs = saving,
             .place = {.range = m_analysis.pauses.longestBetweenStitches}},
            {canGrow
                 ? Tr::tr(
                       "Raise stitch_function_max_num (at most 1024), or max_workspace_kb if that is set, since it overrides it. "
                       "Check the whole launch afterwards: a larger stitch takes longer to build.")
                 : Tr::tr(
                       "The stitches are as large as they can be: unroll the innermost loop, so that fewer root functions are needed.")},
            canGrow ? knobs::stitchSize(size) : knobs::loopUnroll());
    }

    void slowLaunch()
    {
        const double launch = m_analysis.launchUs.value_or(0);
        if (!m_schedule->launch || grade("launch_overhead_pct", 100 - percentOf(m_span, launch)) == Grade::Pass)
            return;
        const TimeRange before{m_schedule->launch->start, m_schedule->span.start};
        const double lead = m_schedule->time.micros(before.length());
        const std::size_t perStitch = m_schedule->rootInstances / m_schedule->stitches.size();
        const bool stitchIsLarge = perStitch >= 64;
        add({.code = u"slow_launch"_s,
             .title = Tr::tr("The first task starts late"),
             .evidence = Tr::tr("The launch takes %1, and %2 of it pass before the first task starts.")
                             .arg(formatMicros(launch), formatMicros(lead)),
             .cause =
                 stitchIsLarge
                     ? Tr::tr("The AI CPU builds a whole large stitch before any task of it can run.")
                     : Tr::tr(
                           "The AI CPU starts up and builds the first stitch. Much of this is a fixed cost of each launch."),
             .savingUs = stitchIsLarge ? std::optional(lead) : std::nullopt,
             .place = {.range = before}},
            stitchIsLarge
                ? QStringList{Tr::tr("Lower stitch_function_max_num, and watch the whole launch, not only the kernel.")}
                : QStringList{Tr::tr("Do more work in each launch."),
                              Tr::tr(
                                  "If control flow depends on input values, try ready_on_host_tensors and launch_early_mode.")},
            stitchIsLarge ? knobs::stitchSize(perStitch / 2) : knobs::earlyLaunch());
    }

    void manyRoots()
    {
        const auto roots = static_cast<double>(m_schedule->rootInstances);
        const double each = static_cast<double>(m_ratings.tasks) / roots;
        if (!isCann() || roots < threshold("many_root_instances") || each > threshold("few_tasks_per_root") ||
            m_ratings.bubbleStars > 2)
            return;
        add({.code = u"many_root_functions"_s,
             .severity = Severity::Medium,
             .title = Tr::tr("Many loop iterations with few tasks each"),
             .evidence = Tr::tr("%1 root function instances hold %2 tasks each.")
                             .arg(formatCount(m_schedule->rootInstances), formatValue(each, Unit::Plain)),
             .cause = Tr::tr("Every iteration of a pypto.loop is built and scheduled by itself.")},
            {Tr::tr("Use a Python for loop on static axes, merge neighbouring loops, and unroll the innermost one.")},
            knobs::loopUnroll());
    }

    /// The kind of short task that waits longest on the path, if there are enough of them to merge without emptying
    /// cores.
    TaskKindId mergeableKind() const
    {
        TaskKindId best;
        for (const TaskKindId id : m_analysis.kinds.ids()) {
            const KindFigures &kind = m_analysis.kinds[id];
            const double perStitch =
                static_cast<double>(kind.durationUs.count) / static_cast<double>(m_schedule->stitches.size());
            const bool fits = kind.durationUs.mean() < threshold("short_task_us") &&
                              perStitch >= 2 * m_ratings.coresAvailable(m_schedule->kinds[id].coreType);
            if (fits && kind.pathWaitUs > (best ? m_analysis.kinds[best].pathWaitUs : 0))
                best = id;
        }
        return best;
    }

    void dispatchDelay(const CriticalPath &path)
    {
        const double saving = m_span - m_analysis.prediction(u"no_dispatch_delay"_s)->spanUs;
        const bool bubblesAreHigh = grade("bubble_pct", m_ratings.all.bubbleRate.mean()) != Grade::Pass;
        if (!isWorthIt(bubblesAreHigh ? saving : saving / 2))
            return;
        const auto delayOf = [&](const CriticalPath::Step &step) {
            return m_gaps->before(step.execution).back().time.length();
        };
        const CriticalPath::Step worst = std::ranges::max(path.steps, {}, delayOf);
        Finding finding{
            .code = u"dispatch_delay"_s,
            .title = Tr::tr("Ready tasks wait to be dispatched"),
            .evidence =
                Tr::tr(
                    "The bubble rate is %1. The critical path has %2 tasks, and its longest wait for dispatch is %3.")
                    .arg(formatPercent(m_ratings.all.bubbleRate.mean()), formatCount(path.steps.size()),
                         m_schedule->time.format(delayOf(worst))),
            .cause = Tr::tr(
                "Each step from one task to the next goes through the AI CPU scheduler, which costs much beside short tasks."),
            .advice = {Tr::tr("Make the tasks on the critical path fewer and longer: fuse neighbouring steps.")},
            .savingUs = saving,
            .place = placeOf(worst.execution)};
        const TaskKindId id = mergeableKind();
        if (!id) {
            QStringList advice{Tr::tr("Keep a chain of vector steps in one subgraph with sg_set_scope.")};
            if (alternatesCoreTypes(path))
                advice.append(Tr::tr(
                    "Cube and vector tasks alternate on the path: try auto_mix_partition=1 if the chip has mixed kernels."));
            return add(std::move(finding), advice, knobs::scope());
        }
        const TaskKind &kind = m_schedule->kinds[id];
        const Tally &durations = m_analysis.kinds[id].durationUs;
        finding.evidence = joinSentences(
            {finding.evidence, Tr::tr("%1 runs %2 times for only %3 each.")
                                   .arg(kind.name, formatCount(durations.count), formatMicros(durations.mean()))});
        finding.place = {.kind = kind.key};
        const std::size_t inEachStitch = durations.count / m_schedule->stitches.size();
        const auto room =
            static_cast<std::size_t>(static_cast<double>(inEachStitch) / m_ratings.coresAvailable(kind.coreType));
        const bool isCube = kind.coreType == CoreType::Cube;
        add(std::move(finding),
            {isCube
                 ? Tr::tr(
                       "Merge these cube tasks: cube_l1_reuse_setting if they load the same operand, otherwise cube_nbuffer_setting.")
                 : Tr::tr(
                       "Use larger vector tiles (16 to 64 KiB each, last axis aligned to 32 bytes), then merge tasks with vec_nbuffer_setting.")},
            knobs::mergeSetting(kind, isCube ? u"cube_l1_reuse_setting"_s : u"vec_nbuffer_setting"_s,
                                std::min<std::size_t>(std::bit_floor(room), 8)));
    }

    bool alternatesCoreTypes(const CriticalPath &path) const
    {
        const auto typeOf = [&](std::size_t step) {
            return m_schedule->cores[m_schedule->executions[path.steps[step].execution].core].type;
        };
        std::size_t changes = 0;
        for (std::size_t step = 1; step < path.steps.size(); ++step)
            changes += typeOf(step) != typeOf(step - 1) ? 1 : 0;
        return changes >= 3 && 2 * changes >= path.steps.size();
    }

    void heavyKinds()
    {
        // Within stitches that run in series every kind is narrow, and none is to blame.
        if (has(u"small_stitches"))
            return;
        for (const Prediction &faster : m_analysis.predictions) {
            const TaskKindId id = faster.change.kind;
            if (!id || m_schedule->kinds[id].coreType == CoreType::Host)
                continue;
            const TaskKind &kind = m_schedule->kinds[id];
            const KindFigures &figures = m_analysis.kinds[id];
            const double share = percentOf(figures.pathWorkUs, m_span);
            const double cores = m_ratings.coresAvailable(kind.coreType);
            const bool isLong = figures.durationUs.mean() >= threshold("short_task_us");
            const bool isNarrow = figures.width() < cores / 2 && m_ratings.occupancy < 50;
            if (!isLong || share < threshold("critical_kind_pct") / (isNarrow ? 2 : 1))
                continue;
            const QString evidence =
                Tr::tr("%1 makes up %2 of the critical path. It runs %3 times for %4 each, on %5 cores at a time.")
                    .arg(kind.name, formatPercent(share), formatCount(figures.durationUs.count),
                         formatMicros(figures.durationUs.mean()),
                         formatValue(std::round(figures.width()), Unit::Count));
            if (isNarrow)
                narrowKind(
                    id, evidence,
                    std::max(figures.width() / cores, threshold("short_task_us") / 2 / figures.durationUs.mean()));
            else if (isWorthIt(m_span - faster.spanUs))
                slowKind(id, evidence, faster);
        }
    }

    void narrowKind(TaskKindId id, const QString &evidence, double factor)
    {
        const TaskKind &kind = m_schedule->kinds[id];
        const double saving = savingOf({.kind = id, .durationFactor = factor});
        if (!isWorthIt(saving))
            return;
        add({.code = u"few_cores"_s,
             .title = Tr::tr("%1 uses too few cores").arg(kind.name),
             .evidence = evidence,
             .cause = Tr::tr("Its work is cut into fewer pieces than there are cores."),
             .advice = {Tr::tr("Split this step into more tasks.")},
             .savingUs = saving,
             .place = {.kind = kind.key}},
            {kind.coreType == CoreType::Cube
                 ? Tr::tr("Use smaller M and N tiles or a lower merge count; for a long K, set enable_split_k=True.")
                 : Tr::tr("Use smaller tiles (not on the last or the reduced axis) or a lower merge count.")},
            knobs::mergeSetting(
                kind, kind.coreType == CoreType::Cube ? u"cube_l1_reuse_setting"_s : u"vec_nbuffer_setting"_s, 1));
    }

    void slowKind(TaskKindId id, const QString &evidence, const Prediction &faster)
    {
        const TaskKind &kind = m_schedule->kinds[id];
        add({.code = u"heavy_kind"_s,
             .title = Tr::tr("The task “%1” sets the pace").arg(kind.name),
             .evidence = evidence,
             .cause =
                 Tr::tr(
                     "The time goes inside this kernel, not into scheduling. The saving is for making it %1 % faster.")
                     .arg(threshold("faster_kind_pct")),
             .advice = {Tr::tr("Profile this kernel by itself, to see which pipe limits it.")},
             .savingUs = m_span - faster.spanUs,
             .place = {.kind = kind.key}},
            {kind.coreType == CoreType::Cube
                 ? Tr::tr("Use larger cube tiles, and store weights in NZ format.")
                 : Tr::tr("Try vector tiles of 16 to 64 KiB, with the last axis aligned to 32 bytes.")},
            knobs::tileShapes(kind.coreType));
    }

    double longestCubePredecessorWait() const
    {
        double longest = 0;
        for (const CoreWaits &core : m_analysis.bubbles.cores)
            longest = std::max(longest, core.type == CoreType::Cube ? core.predecessorWait : 0);
        return longest;
    }

    void addDependencyFinding(const QString &evidence, const Place &place)
    {
        add({.code = u"long_chain"_s,
             .severity = Severity::Medium,
             .title = Tr::tr("Dependencies keep cores waiting"),
             .evidence = evidence,
             .cause = Tr::tr("Steps must run one after another, so more cores or a better scheduler would not help."),
             .advice = {Tr::tr("Shorten the chain, or give the idle cores independent work.")},
             .place = place},
            {Tr::tr(
                 "Give neighbouring operations the same tile shape and keep a reduced axis whole, so that tasks wait for one producer, not many."),
             Tr::tr("Mark loops with independent iterations parallel=True, and raise device_sched_parallelism.")},
            knobs::scope());
    }

    void longChain(const CriticalPath &path)
    {
        const double chain = m_analysis.longestChainUs;
        if (chain <= m_span / 2 || chain <= 1.5 * m_analysis.workFloorUs)
            return;
        addDependencyFinding(
            Tr::tr("The longest chain of tasks takes %1 of the span's %2, while the work would fit in %3.")
                .arg(formatMicros(chain), formatMicros(m_span), formatMicros(m_analysis.workFloorUs)),
            placeOf(std::ranges::max(path.steps, {}, &CriticalPath::Step::work).execution));
    }

    void bubblesInLog()
    {
        const CoreWaits worst = std::ranges::max(m_analysis.bubbles.cores, {}, bubbleRateOf);
        if (const Grade bubbles = grade("bubble_pct", m_ratings.all.bubbleRate.mean()); bubbles != Grade::Pass) {
            add({.code = u"high_bubble_rate"_s,
                 .severity = severityOf(bubbles),
                 .title = Tr::tr("Ready tasks wait to be dispatched"),
                 .evidence = Tr::tr("The bubble rate is %1, and %2 on %3.")
                                 .arg(formatPercent(m_ratings.all.bubbleRate.mean()),
                                      formatPercent(bubbleRateOf(worst)), worst.name),
                 .cause = Tr::tr(
                     "Tasks are short beside the cost of dispatching them, or stitches are small. The swimlane would tell which."),
                 .place = {.lane = worst.name}},
                {Tr::tr("Make tasks coarser: larger tiles, loop_unroll, or cube_l1_reuse_setting.")},
                knobs::loopUnroll());
        }
        if (const double wait = longestCubePredecessorWait(); wait > threshold("cube_predecessor_wait_us"))
            addDependencyFinding(Tr::tr("A cube core waits %1 for predecessors.").arg(formatMicros(wait)), {});
    }

    void noDependencies()
    {
        m_findings.push_back(
            {.code = u"no_dependencies"_s,
             .title = Tr::tr("No dependencies were recorded"),
             .evidence = Tr::tr(
                 "Without them the cause of each gap is unknown, there is no critical path, and the bubble rate counts all waiting."),
             .advice = {isCann() ? Tr::tr("Keep dyn_topo.txt beside the swimlane.")
                                 : Tr::tr("Keep deps.json beside the swimlane.")}});
    }

    void idleCores()
    {
        const std::size_t active = m_ratings.of(m_ratings.busierType).activeCores;
        const double available = m_ratings.coresAvailable(m_ratings.busierType);
        if (2 * static_cast<double>(active) >= available || has(u"few_cores"))
            return;
        const bool isTiny = m_span < threshold("short_task_us");
        add({.code = u"idle_cores"_s,
             .severity = isTiny ? Severity::Low : Severity::High,
             .title = Tr::tr("Most cores get no task"),
             .evidence =
                 Tr::tr("%1 of at least %2 %3 cores ran anything.")
                     .arg(formatCount(active), formatValue(available, Unit::Count), coreTypeName(m_ratings.busierType)),
             .cause = isTiny ? Tr::tr("The input is so small that splitting it would cost as much as it gains.")
                             : Tr::tr("Its work is cut into fewer pieces than there are cores."),
             .advice = {isTiny ? Tr::tr("Do more work in each launch.") : Tr::tr("Split this step into more tasks.")}},
            isTiny ? QStringList()
                   : QStringList{
                         Tr::tr("Use smaller tiles (not on the last or the reduced axis) or a lower merge count.")});
    }

    void lowUtilization()
    {
        const Grade utilization = grade("utilization_pct", m_ratings.all.utilization.mean());
        // Where the causes are known, the findings above have named them.
        const bool isExplained = std::ranges::any_of(m_findings, [](const Finding &finding) {
            return finding.savingUs || finding.code == u"long_chain" || finding.code == u"idle_cores";
        });
        if (utilization == Grade::Pass || isExplained)
            return;
        const CoreWaits worst = std::ranges::max(m_analysis.bubbles.cores, {}, &CoreWaits::wait);
        add({.code = u"low_utilization"_s,
             .severity = severityOf(utilization),
             .title = Tr::tr("Cores wait much of the time"),
             .evidence =
                 Tr::tr("Mean utilisation is %1. %2 waits longest, for %3.")
                     .arg(formatPercent(m_ratings.all.utilization.mean()), worst.name, formatMicros(worst.wait)),
             .cause = Tr::tr("Tasks are too small, too few, or depend on one another."),
             .advice = {Tr::tr("Look at the widest gaps, and at what ran just before them.")},
             .place = {.lane = worst.name}},
            {Tr::tr("Try other tile shapes, and scheduling by L2 affinity.")}, knobs::schedulingMode());
    }

    void imbalance()
    {
        const CoreGroupFigures &group = m_ratings.of(m_ratings.busierType);
        const Grade balance = grade("balance_pct", group.balance());
        if (balance == Grade::Pass || has(u"idle_cores") || has(u"few_cores"))
            return;
        // Uneven load costs little while even the busiest core idles.
        const bool matters = group.busy.max > 0.8 * m_span;
        const CoreWaits busiest = std::ranges::max(m_analysis.bubbles.cores, {}, [&](const CoreWaits &core) {
            return core.type == m_ratings.busierType ? core.busy() : 0;
        });
        add({.code = u"imbalance"_s,
             .severity = matters ? severityOf(balance) : Severity::Low,
             .title = Tr::tr("Work is spread unevenly"),
             .evidence = Tr::tr("Load balance is %1. %2 works for %3, against a mean of %4.")
                             .arg(formatPercent(group.balance()), busiest.name, formatMicros(busiest.busy()),
                                  formatMicros(group.busy.mean())),
             .cause = matters ? Tr::tr("Tasks differ in size, or their number is no multiple of the cores.")
                              : Tr::tr("Even the busiest core idles much of the time, so fix the waiting first."),
             .advice = {Tr::tr("Cut the work into tasks of equal size, in a multiple of the number of cores.")},
             .place = {.lane = busiest.name}});
    }

    void recordingLimit()
    {
        const CoreWaits fullest = std::ranges::max(m_analysis.bubbles.cores, {}, &CoreWaits::tasks);
        if (!isCann() || static_cast<double>(fullest.tasks) != threshold("recorded_tasks_per_core"))
            return;
        add({.code = u"recording_limit"_s,
             .severity = Severity::High,
             .title = Tr::tr("The recording stopped early"),
             .evidence =
                 Tr::tr(
                     "%1 has %2 tasks, which is all that PyPTO records for a core. Later tasks are missing from every figure.")
                     .arg(fullest.name, formatCount(fullest.tasks)),
             .advice = {Tr::tr("Profile a smaller input.")},
             .place = {.lane = fullest.name}});
    }

    const Schedule *m_schedule;
    const ScheduleAnalysis &m_analysis;
    const Ratings &m_ratings;
    const Gaps *m_gaps;
    double m_span;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findScheduleFaults(const Run &run, const ScheduleAnalysis &analysis)
{
    return ScheduleRules(run, analysis).run();
}

} // namespace opscope
