#include "core/report/describe/scheduledescription.h"

#include "core/analysis/compare/changes.h"
#include "core/analysis/thresholds.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/describe/schedulecharts.h"

#include <ranges>

namespace opscope {
namespace {

constexpr Unit us = Unit::Microseconds;
constexpr std::size_t waitsListed = 10;

Measure utilizationMeasure(const QString &key)
{
    return {
        key, Tr::tr("Utilisation"), Unit::Percent, Better::Higher,
        Tr::tr(
            "AicoreTime / Core Total Work Time, averaged over cores. Idle time after a core's last task does not count.")};
}

Measure bubbleMeasure(const QString &key)
{
    return {key, Tr::tr("Bubble rate"), Unit::Percent, Better::Lower,
            Tr::tr("Schedule wait / (AicoreTime + schedule wait), averaged over cores.")};
}

class ScheduleDescriber
{
public:
    ScheduleDescriber(Description &description, const Run &run, const ScheduleAnalysis &analysis)
        : m_description(description), m_schedule(run.schedule ? &*run.schedule : nullptr),
          m_gaps(analysis.gaps ? &*analysis.gaps : nullptr), m_analysis(analysis), m_ratings(analysis.ratings)
    {
    }

    void describe()
    {
        describeBasics(m_description.addSection(Tr::tr("Core figures")));
        if (m_schedule != nullptr)
            describeKinds(m_description.addSection(Tr::tr("Kinds of task"), true));
        describeUtilization(m_description.addSection(Tr::tr("Core utilisation")));
        describeBubbles(m_description.addSection(Tr::tr("Bubbles")));
        if (m_analysis.path)
            describePath(m_description.addSection(Tr::tr("Critical path"), true), *m_analysis.path);
        describeRatings(m_description.addSection(Tr::tr("Ratings")));
        m_description.verdict = verdict();
    }

private:
    QString verdict() const
    {
        QString text = Tr::tr("Counting idle time after their last tasks too, cores work %1 of the time.")
                           .arg(formatPercent(m_ratings.spanUtilization));
        if (m_gaps == nullptr || !m_analysis.path)
            return text;
        const GapCause cause =
            std::ranges::max({GapCause::Stitch, GapCause::Predecessor, GapCause::Dispatch, GapCause::Finished}, {},
                             [&](GapCause candidate) { return m_gaps->totalUs(candidate); });
        if (m_gaps->totalUs(cause) > 0)
            text = joinSentences(
                {text, Tr::tr("Largest cause of idling: %1 (%2).")
                           .arg(gapCauseName(cause), formatPercent(shareOfCoreTime(m_gaps->totalUs(cause))))});
        return text;
    }
    double shareOfCoreTime(double microseconds) const
    {
        return percentOf(microseconds, m_ratings.spanUs * static_cast<double>(m_ratings.all.busy.count));
    }

    void describeBasics(Section &section) const
    {
        section
            .add({u"schedule.span_us"_s, Tr::tr("Operator time"), us, Better::Lower,
                  Tr::tr("From the first task's start to the last task's end, on AIC and AIV cores.")},
                 m_ratings.spanUs)
            .headline();
        section
            .add(
                {u"schedule.launch_us"_s, Tr::tr("Whole launch"), us, Better::Lower,
                 Tr::tr(
                     "The AI CPU's span, with start-up and building the first stitch. A change can shorten the kernel and lengthen this.")},
                m_analysis.launchUs)
            .headline()
            .needs(launchHint());
        section.add({u"schedule.tasks"_s, Tr::tr("Tasks"), Unit::Count, Better::Neither,
                     Tr::tr("A task on several cores counts once for each. Hubs do not count.")},
                    m_ratings.tasks);
        if (m_schedule != nullptr) {
            section.add({u"schedule.dependencies"_s, Tr::tr("Dependencies"), Unit::Count, Better::Neither,
                         Tr::tr("All recorded edges, those of hubs included.")},
                        m_schedule->dependencyCount);
            if (m_schedule->runtime == Runtime::Cann)
                section.add({u"schedule.stitches"_s, Tr::tr("Stitches"), Unit::Count, Better::Neither,
                             Tr::tr("Batches of root functions handed to the scheduler.")},
                            m_schedule->stitches.size());
        }
        Table &table = section.addTable(
            u"schedule.cores"_s, Tr::tr("Cores"),
            {{u"name"_s, Tr::tr("Core")},
             {u"tasks"_s, Tr::tr("Tasks"), Unit::Count},
             {u"aicore_us"_s, u"AicoreTime"_s, us, Better::Neither, Tr::tr("The sum of the core's task durations.")},
             {u"work_us"_s, Tr::tr("Work and wait"), us, Better::Lower,
              Tr::tr("Core Total Work Time: from the run's first start to this core's last end.")},
             {u"wait_us"_s, Tr::tr("Total wait"), us, Better::Lower,
              Tr::tr("The gaps before each of the core's tasks.")},
             {u"schedule_wait_us"_s, Tr::tr("Schedule wait"), us, Better::Lower,
              Tr::tr("The core was free and the task was ready.")},
             {u"predecessor_wait_us"_s, Tr::tr("Predecessor wait"), us, Better::Lower,
              Tr::tr("Total wait less schedule wait.")},
             utilizationMeasure(u"utilization_pct"_s),
             bubbleMeasure(u"bubble_pct"_s)});
        for (const CoreWaits &core : m_analysis.bubbles.cores) {
            table.rows.push_back({core.name,
                                  {core.name, core.tasks, core.busy(), core.work, core.wait, core.scheduleWait,
                                   core.predecessorWait, utilizationOf(core), bubbleRateOf(core)},
                                  {.lane = core.name}});
        }
    }

    QString launchHint() const
    {
        const bool isSimpler = m_schedule != nullptr && m_schedule->runtime == Runtime::Simpler;
        return isSimpler ? Tr::tr("Not measured: this runtime writes no AI CPU launch trace.")
                         : Tr::tr("Not measured: set DUMP_DEVICE_PERF=true to record the AI CPU trace.");
    }

    void describeKinds(Section &section) const
    {
        const std::vector<Measure> figures{
            {u"count"_s, Tr::tr("Count"), Unit::Count},
            {u"total_us"_s, Tr::tr("Total"), us, Better::Lower},
            {u"mean_us"_s, Tr::tr("Mean"), us, Better::Lower},
            {u"deviation_us"_s, Tr::tr("Spread"), us, Better::Lower, Tr::tr("Standard deviation of the durations.")},
            {u"max_us"_s, Tr::tr("Maximum"), us, Better::Lower},
            {u"path_pct"_s, Tr::tr("Critical path"), Unit::Percent, Better::Neither,
             Tr::tr("Its work on the critical path, as a share of the span.")}};
        const auto cellsOf = [&](const QString &name, CoreType type, const KindFigures &kind) {
            const Tally &time = kind.durationUs;
            return std::vector<Value>{
                name,        coreTypeName(type),
                time.count,  time.sum,
                time.mean(), time.deviation(),
                time.max,    m_analysis.path ? Value(percentOf(kind.pathWorkUs, m_ratings.spanUs)) : Value()};
        };
        const auto addTable = [&](const QString &key, const QString &title) -> Table & {
            Table &table =
                section.addTable(key, title, {{u"name"_s, Tr::tr("Name")}, {u"core_type"_s, Tr::tr("Type")}});
            table.columns.insert(table.columns.end(), figures.begin(), figures.end());
            return table;
        };
        Table &kinds = addTable(u"schedule.kinds"_s, Tr::tr("Tasks by kernel"));
        kinds.columns.push_back({u"cores"_s, Tr::tr("Cores used"), Unit::Count});
        kinds.columns.push_back({u"hash"_s, {}});
        std::vector<std::pair<const TaskKind *, KindFigures>> labels;
        QHash<QString, std::size_t> placeOfLabel;
        for (const TaskKindId id : kindsByWeight(m_analysis)) {
            const TaskKind &kind = m_schedule->kinds[id];
            Row &row = kinds.rows.emplace_back(
                Row{kind.uniqueKey(), cellsOf(kind.name, kind.coreType, m_analysis.kinds[id]), {.kind = kind.key}});
            row.cells.emplace_back(m_analysis.kinds[id].coresUsed);
            row.cells.push_back(kind.traits.hash.isEmpty() ? Value() : kind.traits.hash);
            const QString label = kind.traits.label + coreTypeName(kind.coreType);
            if (!placeOfLabel.contains(label)) {
                placeOfLabel.insert(label, labels.size());
                labels.emplace_back(&kind, KindFigures());
            }
            KindFigures &sum = labels[placeOfLabel.value(label)].second;
            sum.durationUs.add(m_analysis.kinds[id].durationUs);
            sum.pathWorkUs += m_analysis.kinds[id].pathWorkUs;
        }
        if (labels.size() == kinds.rows.size())
            return;
        Table &byLabel = addTable(u"schedule.labels"_s, Tr::tr("Tasks by label"));
        for (const auto &[kind, sum] : labels)
            byLabel.rows.push_back({kind->traits.label + coreTypeName(kind->coreType),
                                    cellsOf(kind->traits.label, kind->coreType, sum),
                                    {.kind = kind->key}});
    }

    void describeUtilization(Section &section) const
    {
        section.add(utilizationMeasure(u"schedule.utilization_pct"_s), m_ratings.all.utilization.mean())
            .headline()
            .rated(m_ratings.utilizationStars);
        section.add(
            {u"schedule.span_utilization_pct"_s, Tr::tr("Span utilisation"), Unit::Percent, Better::Higher,
             Tr::tr("All busy time / (listed cores × operator time). Idle time after a core's last task counts.")},
            m_ratings.spanUtilization);
        section.add(
            {u"schedule.occupancy_pct"_s, Tr::tr("Occupancy"), Unit::Percent, Better::Higher,
             Tr::tr(
                 "Busy time of the busier core type / (operator time × its cores), counting at least %1 cube or %2 vector cores.")
                 .arg(threshold("least_cube_cores"))
                 .arg(threshold("least_vector_cores"))},
            m_ratings.occupancy);
        Table &table = section.addTable(u"schedule.core_types"_s, Tr::tr("By core type"),
                                        {{u"name"_s, Tr::tr("Type")},
                                         {u"cores"_s, Tr::tr("Number of cores"), Unit::Count},
                                         utilizationMeasure(u"utilization_pct"_s),
                                         {u"min_utilization_pct"_s, Tr::tr("Lowest"), Unit::Percent, Better::Higher},
                                         {u"max_utilization_pct"_s, Tr::tr("Highest"), Unit::Percent, Better::Higher},
                                         bubbleMeasure(u"bubble_pct"_s),
                                         {u"min_bubble_pct"_s, Tr::tr("Lowest"), Unit::Percent, Better::Lower},
                                         {u"max_bubble_pct"_s, Tr::tr("Highest"), Unit::Percent, Better::Lower},
                                         balanceMeasure(u"balance_pct"_s)});
        for (const auto &[name, group] :
             {std::pair(u"AIC"_s, &m_ratings.cube), {u"AIV"_s, &m_ratings.vector}, {u"AIC+AIV"_s, &m_ratings.all}}) {
            if (group->busy.count != 0) {
                table.rows.push_back({name,
                                      {name, group->busy.count, group->utilization.mean(), group->utilization.min,
                                       group->utilization.max, group->bubbleRate.mean(), group->bubbleRate.min,
                                       group->bubbleRate.max, group == &m_ratings.all ? Value() : group->balance()}});
            }
        }
        if (m_gaps != nullptr)
            section.charts.push_back(chartTimeByCause(*m_schedule, *m_gaps, m_analysis.bubbles));
        section.charts.push_back(chartLoggedWaits(m_analysis.bubbles, m_ratings.spanUs));
    }

    static Measure balanceMeasure(const QString &key)
    {
        return {key, Tr::tr("Load balance"), Unit::Percent, Better::Higher,
                Tr::tr("100 × (1 − standard deviation / mean) of AicoreTime. The busier core type is rated.")};
    }

    void describeBubbles(Section &section) const
    {
        section.add(bubbleMeasure(u"schedule.bubble_pct"_s), m_ratings.all.bubbleRate.mean())
            .headline()
            .rated(m_ratings.bubbleStars);
        const CoreWaits worst = std::ranges::max(m_analysis.bubbles.cores, {}, bubbleRateOf);
        section
            .add({u"schedule.worst_bubble_core"_s, Tr::tr("Core with most bubbles"), Unit::Plain, Better::Neither,
                  Tr::tr("The core with the highest bubble rate.")},
                 worst.name)
            .at({.lane = worst.name});
        if (m_gaps != nullptr)
            describeCauses(section);
        section.charts.push_back(m_gaps != nullptr ? chartGapsOverTime(*m_schedule, *m_gaps)
                                                   : chartWaitShares(m_analysis.bubbles, m_ratings.spanUs));
        Table &table = section.addTable(u"schedule.longest_waits"_s, Tr::tr("Tasks that waited longest"),
                                        {{u"task"_s, Tr::tr("Task")},
                                         {u"core"_s, Tr::tr("Core")},
                                         {u"schedule_wait_us"_s, Tr::tr("Schedule wait"), us, Better::Lower}});
        for (const WaitingTask &task : m_analysis.bubbles.longestWaits | std::views::take(waitsListed))
            table.rows.push_back(
                {task.name, {task.name, task.core, task.scheduleWait}, {.lane = task.core, .slice = task.slice}});
    }

    void describeCauses(Section &section) const
    {
        const auto addCause = [&](GapCause cause, const QString &key, const QString &explanation) {
            section.add({u"schedule.idle_pct."_s + key, Tr::tr("Idle: %1").arg(gapCauseName(cause)), Unit::Percent,
                         Better::Lower, joinSentences({explanation, Tr::tr("As a share of cores × operator time.")})},
                        shareOfCoreTime(m_gaps->totalUs(cause)));
        };
        if (m_schedule->hasDependencies()) {
            addCause(GapCause::Dispatch, u"dispatch"_s, Tr::tr("The core was free and the task was ready."));
            addCause(GapCause::Predecessor, u"predecessor"_s,
                     Tr::tr("A real predecessor, looking through hubs, was still to finish."));
            if (m_schedule->runtime == Runtime::Cann)
                addCause(GapCause::Stitch, u"stitch"_s, Tr::tr("The next task's stitch had not begun."));
        } else {
            addCause(GapCause::Unknown, u"unknown"_s, Tr::tr("No dependencies were recorded."));
        }
        addCause(GapCause::Finished, u"finished"_s, Tr::tr("The core had nothing left to do."));
        section.add({u"schedule.pause_us"_s, Tr::tr("All cores idle"), us, Better::Lower,
                     Tr::tr("The time in the span when no core had a task.")},
                    m_schedule->time.micros(m_analysis.pauses.total()));
    }

    void describePath(Section &section, const CriticalPath &path) const
    {
        const TimeBase &time = m_schedule->time;
        section.add(
            {u"schedule.critical_path.work_us"_s, Tr::tr("Work on the path"), us, Better::Lower,
             Tr::tr(
                 "From the last task, step back to whichever ended last: a predecessor, the core's previous task or the previous stitch.")},
            time.micros(path.work));
        section.add({u"schedule.critical_path.wait_us"_s, Tr::tr("Waiting on the path"), us, Better::Lower,
                     Tr::tr("The gaps between those tasks. With their work, it adds up to the operator time.")},
                    time.micros(path.wait));
        section.add({u"schedule.longest_chain_us"_s, Tr::tr("Longest chain"), us, Better::Lower,
                     Tr::tr("The largest sum of task durations along dependencies.")},
                    m_analysis.longestChainUs);
        section.add({u"schedule.floor_us"_s, Tr::tr("Floor for any scheduler"), us, Better::Lower,
                     Tr::tr("The larger of the longest chain and each core type's work over its cores.")},
                    std::max(m_analysis.longestChainUs, m_analysis.workFloorUs));
        Table &kinds = section.addTable(u"schedule.critical_path.path"_s, Tr::tr("Critical path by kind of task"),
                                        {{u"name"_s, Tr::tr("Name")},
                                         {u"work_us"_s, Tr::tr("Work"), us, Better::Lower},
                                         {u"wait_us"_s, Tr::tr("Wait before it"), us, Better::Lower}});
        for (const TaskKindId id : kindsByWeight(m_analysis)) {
            const TaskKind &kind = m_schedule->kinds[id];
            if (const KindFigures &figures = m_analysis.kinds[id]; figures.pathWorkUs + figures.pathWaitUs > 0)
                kinds.rows.push_back(
                    {kind.uniqueKey(), {kind.name, figures.pathWorkUs, figures.pathWaitUs}, {.kind = kind.key}});
        }
        Table &changes = section.addTable(u"schedule.what_if"_s, Tr::tr("What a change would save (estimates)"),
                                          {{u"code"_s, {}},
                                           {{}, Tr::tr("Change")},
                                           {u"span_us"_s, Tr::tr("Predicted time"), us},
                                           {u"saving_us"_s, Tr::tr("Saving"), us},
                                           {{}, Tr::tr("Verdict")}});
        changes.isComparable = false;
        changes.explanation = replayAssumptions({});
        for (const Prediction &prediction : m_analysis.predictions) {
            const double saving = m_ratings.spanUs - prediction.spanUs;
            const bool helps = judgeChange({m_ratings.spanUs}, {prediction.spanUs}) == Outcome::Faster;
            changes.rows.push_back(
                {prediction.key,
                 {prediction.key, prediction.label, prediction.spanUs, saving,
                  helps ? Tr::tr("Helps") : Tr::tr("Will not help")},
                 {.kind = prediction.change.kind ? m_schedule->kinds[prediction.change.kind].key : QString()},
                 {Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, helps ? Tone::Good : Tone::Muted}});
        }
    }

    void describeRatings(Section &section) const
    {
        const auto rate = [](std::string_view key, std::optional<double> value) {
            return value ? std::optional(starsFor(key, *value)) : std::nullopt;
        };
        section
            .add(
                {u"schedule.stars.overall"_s, Tr::tr("Overall"), Unit::Stars, Better::Higher,
                 Tr::tr(
                     "The rounded mean of the stars for utilisation, bubbles and balance, but at most one more than the occupancy would earn.")},
                m_ratings.overallStars)
            .headline();
        section.add({u"schedule.stars.utilization"_s, Tr::tr("Utilisation rating"), Unit::Stars, Better::Higher,
                     starRule("utilization_stars")},
                    m_ratings.utilizationStars);
        section.add({u"schedule.stars.bubble"_s, Tr::tr("Bubble rating"), Unit::Stars, Better::Higher,
                     starRule("bubble_stars")},
                    m_ratings.bubbleStars);
        section.add(balanceMeasure(u"schedule.balance_pct"_s), m_ratings.of(m_ratings.busierType).balance())
            .headline()
            .rated(m_ratings.balanceStars);
        section
            .add({u"schedule.control_overhead_pct"_s, Tr::tr("Control overhead"), Unit::Percent, Better::Lower,
                  Tr::tr("The share of the whole launch in which no task runs.")},
                 m_analysis.controlOverhead)
            .rated(rate("control_overhead_stars", m_analysis.controlOverhead))
            .needs(launchHint());
        section
            .add({u"schedule.memory_efficiency_pct"_s, Tr::tr("Memory efficiency"), Unit::Percent, Better::Higher,
                  Tr::tr("The time-weighted mean of the memory counter over its peak.")},
                 m_analysis.memoryEfficiency)
            .rated(rate("memory_efficiency_stars", m_analysis.memoryEfficiency))
            .needs(Tr::tr("Not measured: only swimlanes from before March 2026 have memory counters."));
    }

    Description &m_description;
    const Schedule *m_schedule;
    const Gaps *m_gaps;
    const ScheduleAnalysis &m_analysis;
    const Ratings &m_ratings;
};

} // namespace

void describeSchedule(Description &description, const Run &run, const ScheduleAnalysis &analysis)
{
    ScheduleDescriber(description, run, analysis).describe();
}

} // namespace opscope
