// Calls into the core, as the window's background jobs make them.

#include "app/session/loading.h"
#include "core/analysis/schedule/schedulefindings.h"
#include "core/analysis/trace/rangestatistics.h"
#include "core/analysis/trace/search.h"
#include "core/report/describe/schedulecharts.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/frames.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/scratch.h"

namespace opscope::bench {
namespace {

void listRounds(const QString &name, const QString &folder, std::size_t rounds)
{
    const auto list = [&] { require(findRuns(folder).runs.size() == rounds, "a run for each round"); };
    printTiming(u"list: %1 %2"_s.arg(rounds).arg(name), timeCall(list));
    printTiming(u"  with each round's time"_s, timeCall([&] { summariseRuns(findRuns(folder).runs, {}); }));
}

} // namespace

void benchQueries(const QString &folder)
{
    test::writeSwimlaneRun(folder, {.roots = 77'000, .stitches = 616, .hasOperands = false});
    const RunPtr run = loadOnlyRun(folder);
    require(run->tasks() != nullptr && run->tasks()->hasDependencies(), "tasks with dependencies");
    const Trace &trace = *run->trace();
    const Schedule &schedule = *run->tasks();
    const Gaps &gaps = *run->gaps();
    require(trace.slices.size() >= 1'000'000, "a million tasks");
    const TaskKindId heaviest = kindsByWeight(*run->schedule).front();

    const std::vector<std::pair<const char *, std::function<void()>>> queries{
        {"search for a label", [&] { require(searchSlices(trace, u"softmax"_s).count > 0, "matches"); }},
        {"search for a task's number", [&] { require(searchSlices(trace, u"300-17-4"_s).count > 0, "matches"); }},
        {"range statistics, whole run", [&] { measureRange(trace, trace.extent, primaryLanes(trace)); }},
        {"heatmap", [&] { chartGapsOverTime(schedule, gaps); }},
        {"what if a kind were faster", [&] { replay(schedule, gaps, {.kind = heaviest, .durationFactor = 0.7}); }},
        {"what if dispatch took no time", [&] { replay(schedule, gaps, {.noDispatchDelay = true}); }},
        {"what if stitches were merged", [&] { replay(schedule, gaps, {.mergeStitches = true}); }},
        {"bubbles", [&] { recomputeBubbles(trace, schedule); }},
        {"causes of gaps", [&] { const Gaps found(schedule); }},
        {"critical path", [&] { findCriticalPath(schedule, gaps); }},
        {"longest chain", [&] { longestChain(schedule); }},
        {"slack", [&] { findSlack(schedule, gaps); }},
        {"findings", [&] { findScheduleFaults(*run->run, *run->schedule); }},
        {"everything worked out at load", [&] { analyseRun(run->run, {}); }},
    };
    for (const auto &[name, query] : queries)
        printTiming(u"1 million tasks: "_s + QString::fromUtf8(name), timeCall(query));
    timeTimelineFrames(u"1 million tasks with gap causes"_s, run);
}

void benchRounds(const QString &folder)
{
    constexpr int rounds = 200;
    for (int round = 0; round < rounds; ++round) {
        test::writeKernelRun(folder + u"/kernels/round_%1"_s.arg(round), {.coreUs = 300.0 - round});
        test::writeSwimlaneRun(folder + u"/swimlanes/round_%1"_s.arg(round), typicalSwimlane(rootsIn10Mb / 10));
    }
    listRounds(u"kernel rounds"_s, folder + u"/kernels"_s, rounds);
    listRounds(u"rounds of 1 MB swimlanes"_s, folder + u"/swimlanes"_s, rounds);
}

void benchGraphs(const QString &folder)
{
    constexpr std::size_t files = 2000;
    const QStringList passes{u"ExpandFunction"_s, u"L1CopyInReuseMerge"_s, u"SubgraphToFunction"_s};
    const QByteArray graph = graphFile(300);
    // 40 passes, each with a dump of 25 functions before and after it.
    for (int file = 0; file < int(files); ++file) {
        const int pass = file / 50;
        test::writeFile(folder + u"/run/Pass_%1_%2/%3_0%1_%2_TENSOR_f%4.json"_s.arg(pass, 2, 10, QChar(u'0'))
                                     .arg(passes.value(pass, u"Other"_s), file % 2 == 0 ? u"Before"_s : u"After"_s)
                                     .arg(file / 2 % 25),
                        graph);
    }
    const QString run = folder + u"/run"_s;
    printTiming(u"list: a run with 2000 graph files"_s,
                timeCall([&] { require(findRuns(run).runs.front().files.size() == files, "every graph file"); }));
    printTiming(u"  with the health of its 75 stage graphs"_s, timeCall([&] { loadOnlyRun(run); }));
    timeGraphFrames(u"graph of 1500 operations"_s, test::writeFile(folder + u"/graph.json"_s, graphFile(1500)));
}

} // namespace opscope::bench
