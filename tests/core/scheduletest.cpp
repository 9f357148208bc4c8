#include "tests/core/helpers.h"

namespace opscope::test {

class ScheduleTest : public QObject
{
    Q_OBJECT

    /// AIC_1: load 0-10, side 12-20, store 35-40. AIV_2: main 14-30. Side and main follow load; store follows both.
    static std::vector<TinyTask> diamond()
    {
        return {{"load", "AIC_1", 0, 10},
                {"side", "AIC_1", 12, 20, {0}},
                {"main", "AIV_2", 14, 30, {0}},
                {"store", "AIC_1", 35, 40, {1, 2}}};
    }

    static RunPtr open(const std::vector<TinyTask> &tasks)
    {
        return openBytes(tinySwimlane(tasks), "merged_swimlane.json");
    }

    static double replayedUs(const RunPtr &run, const Change &change)
    {
        return run->tasks()->time.micros(replay(*run->tasks(), *run->gaps(), change));
    }

    static TaskKindId kindNamed(const RunPtr &run, const QString &name)
    {
        const auto &kinds = run->tasks()->kinds;
        return TaskKindId(std::ranges::find(kinds, name, &TaskKind::name) - kinds.begin());
    }

private slots:
    void aKernelOnBothCoreTypesMatchesItself()
    {
        const RunPtr run = open({{"mix", "AIC_1", 0, 10}, {"mix", "AIV_2", 10, 110, {0}}});
        for (const Table *table : run->description.tables()) {
            const TableDeltas deltas(*table, table);
            for (const Row &row : table->rows) {
                for (std::size_t column = 0; column < row.cells.size(); ++column)
                    QCOMPARE(deltas.at(row, column).value_or(Delta()).amount, 0.0);
            }
        }
    }

    void twoRunsInOneFileAreNotRated()
    {
        const QByteArray one = tinySwimlane(diamond());
        const QByteArray other = one.sliced(one.indexOf('[') + 1).replace("\"pid\":1", "\"pid\":2");
        const RunPtr run = openBytes(one.chopped(2) + ',' + other, "merged_swimlane.json");
        QVERIFY(!run->schedule);
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"AIC_1 in two processes");
    }

    void readsTasksAndDependencies()
    {
        const RunPtr run = open(diamond());
        QCOMPARE(problemsOf(run), QString());
        QCOMPARE(run->run->ref.kind, RunKind::Pypto);
        QCOMPARE(run->tasks()->tasks.size(), 4U);
        QCOMPARE(run->tasks()->dependencyCount, 4U);
        QCOMPARE(run->timeUs().value_or(0), 40.0);
    }

    void splitsEachCoresWaits()
    {
        const RunPtr run = open(diamond());
        const std::vector<CoreWaits> &cores = run->schedule->bubbles.cores;
        QCOMPARE(cores.size(), 2U);
        QCOMPARE(cores[0].name, u"AIC_1"_s);
        QCOMPARE(cores[0].work, 40.0);
        QCOMPARE(cores[0].scheduleWait, 2.0 + 5.0);
        QCOMPARE(cores[0].predecessorWait, 10.0);
        QCOMPARE(utilizationOf(cores[0]), 57.5);
        QCOMPARE(bubbleRateOf(cores[0]), 100.0 * 7 / 30);
        QCOMPARE(cores[1].work, 30.0);
        QCOMPARE(cores[1].scheduleWait, 4.0);
        QCOMPARE(cores[1].predecessorWait, 10.0);
        QCOMPARE(utilizationOf(cores[1]), 100.0 * 16 / 30);
        QCOMPARE(bubbleRateOf(cores[1]), 20.0);
        QCOMPARE(run->schedule->bubbles.longestWaits.front().name, u"0-0-3-0-0(store)"_s);
    }

    void givesStars()
    {
        const Ratings ratings = open(diamond())->schedule->ratings;
        QCOMPARE(ratings.utilizationStars, 2); // 55.4 %
        QCOMPARE(ratings.bubbleStars, 1);      // 21.7 %
        QCOMPARE(ratings.balanceStars, 5);
        // The mean is 3, but one cube core of 20 leaves the chip idle.
        QCOMPARE(ratings.occupancy, 100.0 * 23 / (40 * 20));
        QCOMPARE(ratings.overallStars, 2);
    }

    void findsTheCriticalPath()
    {
        const RunPtr run = open(diamond());
        const Schedule &schedule = *run->tasks();
        QVERIFY(run->schedule->path);
        QStringList names;
        for (const CriticalPath::Step &step : run->schedule->path->steps)
            names.append(schedule.kinds[schedule.executions[step.execution].kind].name);
        QCOMPARE(names.join(u' '), u"load main store"_s);
        QCOMPARE(schedule.time.micros(run->schedule->path->work), 31.0);
        QCOMPARE(schedule.time.micros(run->schedule->path->wait), 9.0);
        QCOMPARE(run->schedule->longestChainUs, 31.0);
        QCOMPARE(schedule.time.micros(run->schedule->slack[ExecutionId(1)]), 10.0);
        QCOMPARE(run->schedule->slack[ExecutionId(2)], 0);
    }

    void namesTheCauseOfIdleTime()
    {
        const RunPtr run = open(diamond());
        QCOMPARE(run->gaps()->totalUs(GapCause::Predecessor), 20.0);
        QCOMPARE(run->gaps()->totalUs(GapCause::Dispatch), 11.0);
        QCOMPARE(run->gaps()->totalUs(GapCause::Finished), 10.0);
        QCOMPARE(run->tasks()->time.micros(run->schedule->pauses.withinStitches), 2.0 + 5.0);
    }

    void predictsOnlyWhatThePathAllows()
    {
        const RunPtr run = open(diamond());
        QCOMPARE(replayedUs(run, {.noDispatchDelay = true}), 31.0);
        QCOMPARE(replayedUs(run, {.kind = kindNamed(run, u"main"_s), .durationFactor = 0.5}), 32.0);
        QCOMPARE(replayedUs(run, {.kind = kindNamed(run, u"side"_s), .durationFactor = 0.5}), 40.0);
        // Once main ends before side does, store waits for side.
        QCOMPARE(replayedUs(run, {.kind = kindNamed(run, u"main"_s), .durationFactor = 0.125}), 30.0);
    }

    void chargesAPauseToTheStitch()
    {
        const RunPtr run = open({{"a", "AIC_1", 0, 10}, {"b", "AIC_1", 10, 20, {0}}, {"c", "AIC_1", 50, 60, {}, 1}});
        QCOMPARE(run->tasks()->stitches.size(), 2U);
        QCOMPARE(run->gaps()->totalUs(GapCause::Stitch), 30.0);
        QCOMPARE(run->tasks()->time.micros(run->schedule->pauses.betweenStitches), 30.0);
        QCOMPARE(replayedUs(run, {.mergeStitches = true}), 30.0);
    }

    void claimsNoCauseWithoutDependencies()
    {
        const RunPtr run = open({{"a", "AIC_1", 0, 10}, {"b", "AIC_1", 15, 20}});
        QVERIFY(!run->schedule->path);
        QVERIFY(run->schedule->predictions.empty());
        QCOMPARE(run->gaps()->totalUs(GapCause::Unknown), 5.0);
    }

    void breaksACycleAndSaysSo()
    {
        const RunPtr run = open({{"a", "AIC_1", 0, 10, {2}}, {"b", "AIV_2", 10, 20, {0}}, {"c", "AIC_1", 20, 30, {1}}});
        QCOMPARE(run->tasks()->cyclicCount, 1U);
        QVERIFY(run->run->isPartial());
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"cycle");
        QCOMPARE(run->timeUs().value_or(0), 30.0);
    }

    void dropsTheEdgeOfACycleThatRunsBackInTime()
    {
        const RunPtr run = open({{"a", "AIC_1", 0, 10, {2}}, {"b", "AIV_2", 10, 20, {0}}, {"c", "AIC_1", 20, 30, {1}}});
        QCOMPARE(run->schedule->path->steps.size(), 3U);
        QCOMPARE(run->schedule->bubbles.cores[0].scheduleWait, 0.0);
        QCOMPARE(run->schedule->bubbles.cores[1].predecessorWait, 10.0);
        QCOMPARE(run->gaps()->totalUs(GapCause::Dispatch), 0.0);
    }
};

std::unique_ptr<QObject> scheduleSuite()
{
    return std::make_unique<ScheduleTest>();
}

} // namespace opscope::test

#include "scheduletest.moc"
