#include "core/analysis/compare/pairing.h"
#include "core/report/briefname.h"
#include "core/report/comparecharts.h"
#include "core/report/comparisonreport.h"
#include "core/report/historyreport.h"
#include "tests/core/helpers.h"
#include "tests/support/kernelgenerator.h"

namespace opscope::test {

class ComparisonTest : public QObject
{
    Q_OBJECT

    static Sampled kernelRun(const KernelSpec &spec)
    {
        const Scratch scratch;
        writeKernelRun(scratch.path(), spec);
        return {openRun(scratch.path()), {}, scratch.path()};
    }

    /// Tasks that run side by side, one on each core.
    static Sampled parallelTasks(int count, int micros)
    {
        std::vector<TinyTask> tasks;
        for (int core = 1; core <= count; ++core)
            tasks.push_back({"matmul", "AIC_" + QByteArray::number(core), 0, micros});
        return {openBytes(tinySwimlane(tasks)), {}, u"%1 tasks"_s.arg(count)};
    }

    static std::vector<Measurement> measurementsIn(const QString &folder)
    {
        std::vector<RunSummary> summaries;
        for (const RunRef &ref : findRuns(folder).runs)
            summaries.push_back(summariseRun(loadRun(ref), {}));
        return groupLaunches(summaries);
    }

    static double sumOf(const std::vector<Contribution> &causes)
    {
        double sum = 0;
        for (const Contribution &cause : causes)
            sum += cause.microseconds;
        return sum;
    }

private slots:
    void aFasterKernelIsBlueInTheDifference()
    {
        const Sampled before = kernelRun({.blocks = 2, .coreUs = 50, .slowestUs = 200});
        const Sampled after = kernelRun({.blocks = 2, .coreUs = 40});
        const std::vector<const Chart *> charts = after.run->description.charts();
        const Chart &own = **std::ranges::find(charts, u"heatmap"_s, &Chart::key);
        const auto difference = std::get<Heatmap>(chartsAgainst(own, &before.run->description).back().shape);
        QCOMPARE(difference.values[0], -80.0F);
        QCOMPARE(difference.values[difference.columnCount], -5.0F);
    }

    void anotherInputIsNoGain()
    {
        const Comparison comparison =
            compareRuns(kernelRun({}), kernelRun({.blocks = 4, .coreUs = 5, .readKib = 64, .writtenKib = 32}));
        OPSCOPE_VERIFY_CONTAINS(comparison.verdict, u"do not compare");
        QCOMPARE(comparison.tone(), Tone::Warn);
        QVERIFY(comparison.answers.empty());
        QVERIFY(std::ranges::none_of(headlineTiles(comparison).tiles,
                                     [](const Document::Tile &tile) { return tile.change.has_value(); }));
    }

    void theHeadlineGoesByTheMedians()
    {
        Sampled before = kernelRun({.coreUs = 99.5});
        Sampled after = kernelRun({.coreUs = 119.5});
        before.timesUs = {100, 90, 110};
        after.timesUs = {120, 101, 90};
        const Delta change = *headlineTiles(compareRuns(before, after)).tiles.front().change;
        QCOMPARE(change.text, u"median +1.0 %"_s);
        QCOMPARE(change.tone, Tone::Plain);
    }

    void runsWithNoTaskInCommonAreQuestioned()
    {
        const Sampled other{openBytes(tinySwimlane({{"softmax", "AIC_1", 0, 5}})), {}, {}};
        QCOMPARE(compareRuns(parallelTasks(2, 10), other).cautions.at(0).code, u"other_tasks"_s);
    }

    void aLowerPeakNeverShortensTheTheoreticalTime()
    {
        const Scratch scratch;
        writeKernelRun(scratch.path(), {.coreUs = 700, .readKib = 20'480, .writtenKib = 0});
        QVERIFY(QFile::remove(scratch / "L2Cache.csv"));
        QCOMPARE(openRun(scratch.path(), {.memoryPeakTbps = 0.8})->kernel->floorUs().value_or(0),
                 48 * 20'480 * 1024.0 / 0.8e6);
    }

    void aTieHasNothingInRed()
    {
        const Comparison comparison = compareRuns(kernelRun({.coreUs = 2.4}), kernelRun({.coreUs = 2.56}));
        QCOMPARE(comparison.outcome, Outcome::Tie);
        QCOMPARE(std::ranges::count(comparison.answers, Tone::Bad, &Document::Paragraph::tone), 0);
    }

    void aRoundNamesItsLossBesideItsGain()
    {
        const Scratch scratch;
        for (const auto &[folder, us] : {std::pair("r1/a", 9.5), {"r1/b", 999.5}, {"r2/a", 19.5}, {"r2/b", 499.5}})
            writeKernelRun(scratch / folder, {.coreUs = us});
        const Table rounds = describeRounds(History(measurementsIn(scratch.path()), {}), {});
        OPSCOPE_VERIFY_CONTAINS(*rounds.rows[1].cells[3].text(), u"a +100.0 %; b −50.0 %: ");
    }

    void stampedNamesBecomeTheirTime()
    {
        QCOMPARE(briefName(u"a/output_20260822_101500_000002_1002"_s), u"a/08-22 10:15:00"_s);
        QCOMPARE(briefName(u"OPPROF_20260522141522_WNUHHMLYKRJHLWIR/k"_s), u"05-22 14:15:22/k"_s);
        QCOMPARE(briefName(u"output_20260822_101500_bigger_tiles"_s), u"output_20260822_101500_bigger_tiles"_s);
    }

    // Total work falls from 176 to 124 us, which must not pass for a gain.
    void fewerLongerBlocksAreARegression()
    {
        const Comparison comparison =
            compareRuns(kernelRun({.blocks = 8, .coreUs = 22}), kernelRun({.blocks = 2, .coreUs = 62}));
        QCOMPARE(comparison.outcome, Outcome::Slower);
        QCOMPARE(comparison.baseUs, 22.5);
        QCOMPARE(comparison.newUs, 62.5);
        QCOMPARE(std::ranges::count(comparison.cautions, u"block_dim"_s, &Comparison::Caution::code), 1);
        QCOMPARE(sumOf(explainKernelChange(*comparison.base.run->kernel, *comparison.next.run->kernel).causes), 40.0);
    }

    void fewerLongerTasksAreARegression()
    {
        const Comparison comparison = compareRuns(parallelTasks(8, 22), parallelTasks(2, 62));
        QCOMPARE(comparison.outcome, Outcome::Slower);
        QCOMPARE(comparison.changePercent(), 100.0 * 40 / 22);
        const AnalysedRun &base = *comparison.base.run;
        const AnalysedRun &next = *comparison.next.run;
        const ScheduleChange change =
            explainScheduleChange(*base.tasks(), *base.schedule, *next.tasks(), *next.schedule);
        QCOMPARE(sumOf(change.causes), 40.0);
        QCOMPARE(change.kinds.size(), 1U);
        QCOMPARE(change.kinds.front().baseUs.sum, 176.0);
        QCOMPARE(change.kinds.front().newUs.sum, 124.0);
    }

    void oneSampleNeedsTwoPercentAndAThirdOfAMicrosecond()
    {
        QCOMPARE(judgeChange({100}, {101.9}), Outcome::Tie);
        QCOMPARE(judgeChange({100}, {102.1}), Outcome::Slower);
        QCOMPARE(judgeChange({100}, {97.9}), Outcome::Faster);
        QCOMPARE(judgeChange({2}, {2.25}), Outcome::Tie);
        QCOMPARE(judgeChange({2}, {2.35}), Outcome::Slower);
    }

    void severalLaunchesAreJudgedByTheirSpread()
    {
        QCOMPARE(judgeChange({80, 100, 120}, {85, 105, 125}), Outcome::Tie);
        QCOMPARE(judgeChange({99.9, 100, 100.1}, {98.9, 99, 99.1}), Outcome::Faster);
        // One cold launch does not hide a change.
        QCOMPARE(judgeChange({300, 100, 101, 99, 100}, {300, 110, 111, 109, 110}), Outcome::Slower);
    }

    void refusesRunsOfDifferentKinds()
    {
        QVERIFY(!failureOf([] { compareRuns(kernelRun({}), parallelTasks(2, 10)); }).isEmpty());
    }

    void pairsShapesAndListsTheRest()
    {
        const Scratch scratch;
        writeKernelRun(scratch / "base/large/OPPROF_1", {.blocks = 2, .coreUs = 50});
        writeKernelRun(scratch / "base/small/OPPROF_2", {.blocks = 2, .coreUs = 10});
        writeKernelRun(scratch / "next/extra/OPPROF_3", {.name = u"Other"_s, .blocks = 2, .coreUs = 7});
        writeKernelRun(scratch / "next/large/OPPROF_4", {.blocks = 2, .coreUs = 40});
        writeKernelRun(scratch / "next/small/OPPROF_5", {.blocks = 2, .coreUs = 12});
        const Round base{scratch / "base", measurementsIn(scratch / "base")};
        const Round next{scratch / "next", measurementsIn(scratch / "next")};
        const Pairing pairing = pairRounds(base, next);
        QCOMPARE(pairing.pairs.size(), 2U);
        QCOMPARE(pairing.pairs[0].first->medianUs(), 50.5);
        QCOMPARE(pairing.pairs[0].second->medianUs(), 40.5);
        QCOMPARE(pairing.pairs[1].first->medianUs(), 10.5);
        QCOMPARE(pairing.pairs[1].second->medianUs(), 12.5);
        QCOMPARE(pairing.unpaired.size(), 1U);
        QCOMPARE(pairing.unpaired.front()->medianUs(), 7.5);
    }

    void theBestRoundNeedNotBeTheLast()
    {
        const Scratch scratch;
        writeKernelRun(scratch / "round_1", {.blocks = 2, .coreUs = 30});
        writeKernelRun(scratch / "round_2", {.blocks = 2, .coreUs = 20});
        writeKernelRun(scratch / "round_10", {.blocks = 2, .coreUs = 25});
        const History history(measurementsIn(scratch.path()), {});
        QCOMPARE(history.rounds.size(), 3U);
        QCOMPARE(fileNameOf(history.rounds.back().path), u"round_10"_s);
        QCOMPARE(history.shapes.size(), 1U);
        QCOMPARE(history.shapes.front().bestRound, 1U);
    }

    void groupsLaunchesOfOneKernel()
    {
        const Scratch scratch;
        writeKernelRun(scratch / "OPPROF_1/AddCustom/0", {.blocks = 2, .coreUs = 30});
        writeKernelRun(scratch / "OPPROF_1/AddCustom/1", {.blocks = 2, .coreUs = 20});
        writeKernelRun(scratch / "OPPROF_1/AddCustom/2", {.blocks = 2, .coreUs = 21});
        const std::vector<Measurement> measurements = measurementsIn(scratch.path());
        QCOMPARE(measurements.size(), 1U);
        QCOMPARE(measurements.front().medianUs(), 21.5);
        QVERIFY(measurements.front().startsCold());
    }
};

std::unique_ptr<QObject> comparisonSuite()
{
    return std::make_unique<ComparisonTest>();
}

} // namespace opscope::test

#include "comparisontest.moc"
