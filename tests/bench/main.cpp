// Measures the speed goals of docs/performance.md on generated inputs.

#include "core/base/failure.h"
#include "core/base/log.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/measure.h"
#include "tests/support/scratch.h"
#include "widgets/common/job.h"
#include "widgets/common/theme.h"
#include "widgets/export/pictureexport.h"

#include <QApplication>
#include <QScopeGuard>
#include <QSettings>

#include <array>
#include <cstdio>

using namespace opscope;
using namespace opscope::bench;

namespace {

struct Benchmark {
    std::string_view name;
    void (*run)(const QString &folder);
};

constexpr std::array<Benchmark, 10> benchmarks{{
    {"report", benchReport},
    {"shapes", benchShapes},
    {"kernel", benchKernel},
    {"window", benchWindow},
    {"timeline", benchTimeline},
    {"queries", benchQueries},
    {"rounds", benchRounds},
    {"graphs", benchGraphs},
    {"dumps", benchDumps},
    {"features", benchFeatures},
}};

int printUsage()
{
    std::string names;
    for (const Benchmark &benchmark : benchmarks)
        names.append(" ").append(benchmark.name);
    std::fprintf(stderr, "usage: opscope_bench [NAME] | --time COMMAND...\nnames:%s\n", names.c_str());
    return 2;
}

/// Gives this process and its children a full HD screen, and settings and notes apart from the user's.
void isolate(const test::Scratch &home)
{
    if (!home.isValid())
        qFatal("cannot make a temporary folder");
    const QString screens =
        home.write("screens.json", R"({"screens": [{"name": "bench", "width": 1920, "height": 1080}]})");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + QFile::encodeName(screens));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
}

/// All of them if the name is empty.
int runBenchmarks(std::string_view name)
{
    Theme::light().apply();
    int status = 0;
    for (const Benchmark &benchmark : benchmarks) {
        if (!name.empty() && name != benchmark.name)
            continue;
        try {
            const QTemporaryDir folder;
            require(folder.isValid(), "a temporary folder");
            benchmark.run(folder.path());
        } catch (const Failure &failure) {
            std::fprintf(stderr, "%s: %s\n", std::string(benchmark.name).c_str(), qPrintable(failure.text()));
            status = 1;
        }
    }
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    const std::string_view word = argc > 1 ? argv[1] : "";
    if (word == "--time" && argc > 2)
        return launchAndMeasure(argv + 2);
    if (word == "--sax" && argc == 3)
        return passOverWithSax(argv[2]);
    const bool paints = word == "--paint" && argc == 3;
    if (!paints && argc > 1 && (argc > 2 || std::ranges::count(benchmarks, word, &Benchmark::name) == 0))
        return printUsage();

    startLogging();
    std::optional<test::Scratch> home;
    if (!paints)
        isolate(home.emplace());
    QCoreApplication::setOrganizationName(u"opscope"_s);
    QCoreApplication::setApplicationName(u"opscope_bench"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    const QApplication application(argc, argv);
    const auto finishJobs = qScopeGuard(Job::waitForThreads);
    chooseApplicationFont();
    return paints ? paintWindowOnce(QString::fromLocal8Bit(argv[2])) : runBenchmarks(word);
}
