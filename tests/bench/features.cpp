// Every feature, through the window and the command line, on each kind of run at its usual size and at ten times it.

#include "app/window/mainwindow.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/scratch.h"
#include "widgets/common/tableview.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QSettings>

namespace opscope::bench {
namespace {

struct Input {
    QString name;
    QString table;
    QString view;
    /// Gives the paths to open: one, or a baseline and a run.
    std::function<QStringList(const QString &folder, int scale)> write;
};

std::vector<Input> inputs()
{
    const auto swimlane = [](const QString &folder, int scale) {
        return test::writeSwimlaneRun(folder, typicalSwimlane(rootsIn10Mb * scale));
    };
    return {{u"swimlane"_s, u"trace"_s, u"timeline"_s,
             [=](const QString &folder, int scale) { return QStringList{swimlane(folder, scale)}; }},
            {u"two swimlanes"_s,
             {},
             u"window"_s,
             [=](const QString &folder, int scale) {
                 return QStringList{swimlane(folder + u"/a"_s, scale), swimlane(folder + u"/b"_s, scale)};
             }},
            {u"small events"_s, u"kinds"_s, u"heatmap"_s,
             [](const QString &folder, int scale) { return QStringList{writeSmallEvents(folder, 150'000 * scale)}; }},
            {u"kernel"_s, u"PipeUtilization"_s, u"heatmap"_s,
             [](const QString &folder, int scale) {
                 test::writeKernelRun(folder, {.blocks = 480 * scale});
                 return QStringList{folder};
             }},
            {u"rounds"_s, u"rounds"_s, u"rounds"_s,
             [](const QString &folder, int scale) {
                 for (int round = 0; round < 20 * scale; ++round)
                     test::writeKernelRun(folder + u"/round_%1"_s.arg(round), {.coreUs = 300.0 - round});
                 return QStringList{folder};
             }},
            {u"dumps"_s, u"trace"_s, u"timeline"_s,
             [](const QString &folder, int scale) {
                 writeDumps(folder, 4, 25'000 * scale);
                 return QStringList{folder};
             }},
            {u"graph"_s, u"graphs"_s, u"graph"_s, [](const QString &folder, int scale) {
                 return QStringList{test::writeFile(folder + u"/graph.json"_s, graphFile(1500 * scale))};
             }}};
}

double residentMb()
{
    return readFile(u"/proc/self/statm"_s).split(' ').value(1).toDouble() * 4096 / 1e6;
}

/// Prints the time until all work has landed, and the longest that the window's thread was held.
void timeStep(const QString &name, const std::function<void()> &act)
{
    QElapsedTimer whole;
    whole.start();
    Timing total = timeCall(act, 1);
    double stall = total.wallMs;
    for (int quietTurns = 0; quietTurns < 3; quietTurns = Job::anyRunning() ? 0 : quietTurns + 1) {
        const Timing turn = timeCall([] { QCoreApplication::processEvents(); }, 1);
        stall = std::max(stall, turn.wallMs);
        total = {static_cast<double>(whole.nsecsElapsed()) / 1e6, total.cpuMs + turn.cpuMs};
        QThread::usleep(200);
    }
    printTiming(name, total, u"stall %1 ms"_s.arg(stall, 0, 'f', 0));
}

void timeWindow(const QString &name, const QStringList &paths, const QString &output)
{
    QSettings().clear();
    Workspace workspace;
    workspace.setWatchInterval(std::chrono::hours(1));
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    QCoreApplication::processEvents();
    const double before = residentMb();
    timeStep(name + u": open"_s, [&] { workspace.open(paths); });
    require(workspace.view().run != nullptr, "a run in the window");
    for (PanelDock *dock : window.docks().docks()) {
        if (!dock->hasContent())
            continue;
        timeStep(u"  show "_s + dock->objectName(), [&] { window.docks().bringUp(dock->objectName()); });
        if (auto *text = dock->panel().findChild<QLineEdit *>(); text != nullptr && dock->objectName() == u"search")
            timeStep(u"  search"_s, [&] { text->setText(u"1"_s); });
        if (auto *table = dock->panel().findChild<TableView *>())
            timeStep(u"  sort "_s + dock->objectName(), [&] { table->sortByColumn(0, Qt::DescendingOrder); });
    }
    timeStep(u"  export Markdown"_s, [&] { window.exportReport(output + u".md"_s, true); });
    timeStep(u"  export PDF"_s, [&] { window.exportReport(output + u".pdf"_s, false); });
    const double open = residentMb();
    timeStep(u"  close"_s, [&] { workspace.close(); });
    Job::waitForThreads();
    printTiming(u"  memory"_s, {},
                u"%1 MB before, %2 open, %3 after"_s.arg(qRound(before)).arg(qRound(open)).arg(qRound(residentMb())));
}

void timeCommands(const Input &input, const QStringList &paths, const QString &output)
{
    const QStringList verb{paths.size() > 1 || input.table == u"rounds" ? u"compare"_s : u"report"_s};
    for (const QString &ending : {u".txt"_s, u".json"_s, u".md"_s, u".pdf"_s})
        printTiming(u"  "_s + verb.front() + u' ' + ending,
                    timeOpscope(verb + paths + QStringList{u"-o"_s, output + ending}, 3));
    if (!input.table.isEmpty())
        printTiming(u"  export "_s + input.table,
                    timeOpscope({u"export"_s, paths.back(), u"--table"_s, input.table}, 3));
    printTiming(u"  render "_s + input.view,
                timeOpscope(QStringList{u"render"_s, u"--view"_s, input.view, u"-o"_s, output + u".png"_s} + paths, 3));
}

} // namespace

void benchFeatures(const QString &folder)
{
    for (const Input &input : inputs()) {
        for (const int scale : {1, 10}) {
            const test::Scratch files;
            const QStringList paths = input.write(files.path(), scale);
            timeWindow(u"%1, %2x"_s.arg(input.name).arg(scale), paths, folder + u"/out"_s);
            timeCommands(input, paths, folder + u"/out"_s);
        }
    }
}

} // namespace opscope::bench
