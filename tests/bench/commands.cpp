// Whole `opscope` processes, from launch to exit.

#include "core/base/files.h"
#include "core/import/discovery.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/kernelgenerator.h"

#include <QFileInfo>

namespace opscope::bench {
namespace {

/// Removes the file afterwards, so that large inputs do not pile up.
void reportBesideBaseline(const QString &name, const QString &path, int baselineRuns)
{
    const double megabytes = static_cast<double>(QFileInfo(path).size()) / 1e6;
    const Timing report = timeOpscope({u"report"_s, path});
    const Timing baseline = timeProcess({QCoreApplication::applicationFilePath(), u"--sax"_s, path}, baselineRuns);
    printTiming(u"report: %1, %2 MB"_s.arg(name).arg(qRound(megabytes)), report,
                u"%1x the speed of the baseline"_s.arg(baseline.wallMs / report.wallMs, 0, 'f', 1));
    printTiming(u"  baseline: nlohmann SAX pass"_s, baseline);
    QFile::remove(path);
}

} // namespace

void benchReport(const QString &folder)
{
    for (const int roots : {rootsIn10Mb, rootsIn100Mb, rootsIn1Gb})
        reportBesideBaseline(u"swimlane"_s, test::writeSwimlaneRun(folder, typicalSwimlane(roots)),
                             roots == rootsIn1Gb ? 1 : 3);
}

void benchShapes(const QString &folder)
{
    const std::vector<std::pair<QString, test::SwimlaneSpec>> shapes{
        {u"one line"_s, {.roots = 6400, .stitches = 50, .countersPerTask = 3}},
        {u"flow-heavy"_s, {.roots = 1200, .stitches = 10, .width = 16}},
        {u"counter-heavy"_s, {.roots = 2000, .stitches = 20, .countersPerTask = 30}},
        {u"simpler runtime"_s, {.roots = 5000, .isSimpler = true, .isIndented = true}},
    };
    for (const auto &[name, spec] : shapes)
        reportBesideBaseline(name, test::writeSwimlaneRun(folder, spec), 3);
    reportBesideBaseline(u"1.5 million small events"_s, writeSmallEvents(folder, 1'500'000), 3);
}

void benchKernel(const QString &folder)
{
    test::writeKernelRun(folder, {});
    printTiming(u"report: kernel of 48 blocks"_s, timeOpscope({u"report"_s, folder}, 11));
}

void benchDumps(const QString &folder)
{
    for (const auto &[subCores, each] : {std::pair(1, 47'000), std::pair(8, 125'000), std::pair(8, 1'250'000)}) {
        const int instructions = subCores * each;
        constexpr int runs = 5;
        const auto print = [&](const QString &what, const Timing &timing) {
            printTiming(u"%1: dumps of %2 instructions"_s.arg(what).arg(instructions), timing,
                        u"%1 million a second"_s.arg(instructions / timing.wallMs / 1e3, 0, 'f', 1));
        };
        writeDumps(folder, subCores, each);
        const auto load = [&] {
            const Run run = loadRun(findRuns(folder).runs.front());
            require(run.trace && std::ssize(run.trace->slices) == instructions, "a slice for each instruction");
        };
        print(u"load"_s, timeCall(load, runs));
        print(u"report"_s, timeOpscope({u"report"_s, folder}, runs));
    }
}

} // namespace opscope::bench
