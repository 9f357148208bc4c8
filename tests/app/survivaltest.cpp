// Full disks, input past the limits, and loads that are cut short.

#include "tests/app/program.h"
#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/jsonliteral.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/random.h"
#include "tests/support/swimlanegenerator.h"

#include <QJsonObject>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

namespace opscope::test {
namespace {

using Caps = std::vector<std::pair<int, rlim_t>>;

Exit runCapped(const Scratch &files, const char *words, const Caps &caps)
{
    QProcess process;
    process.setChildProcessModifier([&] {
        // A write past the cap then fails, as on a full disk.
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        for (const auto &[resource, value] : caps) {
            const rlimit limit{value, value};
            setrlimit(resource, &limit);
        }
    });
    startProgram(process, files.path(), words);
    return finish(process);
}

QByteArray repeatedWithNumber(const QByteArray &pattern, int count)
{
    QByteArrayList items;
    for (int index = 0; index < count; ++index)
        items.append(QByteArray(pattern).replace("#", QByteArray::number(index)));
    return items.join(',');
}

} // namespace

class SurvivalTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fullDiskChangesNothing_data()
    {
        QTest::addColumn<QString>("named");
        for (const char *words : {"report run -o old.txt", "report run -o old.pdf", "compare run run -o old.json",
                                  "export run --table PipeUtilization -o old.txt",
                                  "export trace.json --table trace -o old.json", "render run --view bars -o old.svg",
                                  "render run --view bars -o old.png", "render run --view bars -o old.pdf"})
            QTest::newRow(words) << u"old."_s;
        QTest::newRow("archive run op") << u"perf"_s;
    }

    void fullDiskChangesNothing()
    {
        const QFETCH(QString, named);
        const Scratch files;
        writeKernelRun(files / "run", {});
        files.write("trace.json", threeSlices);
        for (const char *name : {"old.txt", "old.pdf", "old.json", "old.svg", "old.png", "op/notes.txt"})
            files.write(name, "what was there");
        const auto before = contentsOf(files.path());
        const Exit result = runCapped(files, QTest::currentDataTag(), {{RLIMIT_FSIZE, 200}});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(named) && result.errors.contains(u"cannot be written"),
                 qPrintable(result.errors));
        QCOMPARE(contentsOf(files.path()), before);
    }

    void outputGoesIntoAPipeAndDoesNotReplaceIt()
    {
        const Scratch files;
        files.write("trace.json", threeSlices);
        QCOMPARE(mkfifo(qPrintable(files / "pipe"), 0600), 0);
        QProcess reader;
        reader.start(u"cat"_s, {files / "pipe"});
        QCOMPARE(runCapped(files, "report trace.json --format json -o pipe", {}).status, 0);
        QVERIFY(!QFileInfo(files / "pipe").isFile());
        QCOMPARE(finish(reader).json()[u"schema"].toInt(), 1);
    }

    void inputPastALimitIsRefusedCheaply_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<qint64>("size");
        const QByteArray event = "{'ph':'X','pid':1,'tid':#,'name':'a','ts':1,'dur':1}";
        const auto add = [](const char *name, const QByteArray &head, qint64 size = 0) {
            QTest::newRow(name) << json(head) << size;
        };
        add("huge.json", "{'traceEvents':[", qint64(65) << 30);
        add("long-event.json", "{'traceEvents':[{'ph':'X','name':'" + QByteArray(17 << 20, 'a'));
        add("deep-event.json", "{'traceEvents':[{'ph':'X','args':" + QByteArray(100'000, '['));
        add("threads.json", "{'traceEvents':[" + repeatedWithNumber(event, 70'000) + "]}");
        add("huge-graph.json", "{'entryhash':'1','functions':[", qint64(2) << 30);
        add("deep-graph.json",
            "{'entryhash':'1','functions':" + QByteArray(100'000, '[') + QByteArray(100'000, ']') + '}');
        add("dense-graph.json", "{'entryhash':'1','functions':[{'operations':[" +
                                    repeatedWithNumber("{'opmagic':#,'ioperands':[1],'ooperands':[1]}", 5000) + "]}]}");
        add("PipeUtilization.csv", "block_id,sub_block_id,aiv_time(us),aiv_mte2_time(us)\n", qint64(300) << 20);
        add("bubble_analysis.log", "[AIC_1] Execute task num:1\n", qint64(65) << 20);
    }

    void inputPastALimitIsRefusedCheaply()
    {
        const QFETCH(QByteArray, head);
        const QFETCH(qint64, size);
        const Scratch files;
        const QByteArray name = QTest::currentDataTag();
        const QString path = files.write(name.constData(), head);
        QVERIFY(size == 0 || QFile::resize(path, size));
        // Sanitizers reserve terabytes, and are slow.
        const Caps caps = OPSCOPE_IS_SANITIZED ? Caps() : Caps{{RLIMIT_DATA, rlim_t(512) << 20}, {RLIMIT_CPU, 10}};
        const Exit result = runCapped(files, ("report " + name).constData(), caps);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(QString::fromUtf8(name)) && result.errors.contains(u"limit"),
                 qPrintable(result.errors));
    }

    void cancellingAtAnyMomentShowsTheRightRunOrNone()
    {
        TestWindow app;
        for (const char *round : {"round_1", "round_2", "round_3"})
            writeSwimlaneRun(app.files / round, {.roots = 60});
        Random random(7);
        for (int trial = 0; trial < 40; ++trial) {
            const std::vector<RunRef> &runs = app.workspace.runs();
            const QString some = runs.empty() ? QString() : runs[random.below(3)].path;
            const std::array<std::function<void()>, 5> actions{
                [&] { app.workspace.open({app.files.path()}); }, [&] { app.workspace.showRun(some); },
                [&] { app.workspace.setBaseline(some); }, [&] { app.workspace.reload(); },
                [&] { app.workspace.close(); }};
            actions[trial == 0 ? 0 : random.below(5)]();
            for (auto turns = random.below(4); turns > 0 && Job::anyRunning(); --turns)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            app.workspace.cancel();
            QVERIFY(settle());
            const RunPtr shown = app.workspace.view().run;
            QCOMPARE(shown ? shown->run->ref.path : QString(), app.workspace.currentPath());
            QCOMPARE(app.headline().isEmpty(), !shown);
        }
        QVERIFY(app.open({app.files.path()}));
        QCOMPARE(app.workspace.view().history->rounds.size(), 3U);
    }

    void exportsOutliveEachOtherAndQuitting()
    {
        TestWindow app;
        QVERIFY(app.open({writeSwimlaneRun(app.files / "run", {})}));
        app.window.exportReport(app.files / "first.pdf", false);
        app.window.exportReport(app.files / "second.pdf", false);
        QVERIFY(app.window.close());
        for (const char *name : {"first.pdf", "second.pdf"})
            QVERIFY(readFile(app.files / name).trimmed().endsWith("%%EOF"));
    }

    void closingLetsGoOfBothRuns()
    {
        TestWindow app;
        QVERIFY(app.open({writeSwimlaneRun(app.files / "before", {}), writeSwimlaneRun(app.files / "after", {})}));
        for (PanelDock *dock : app.window.docks().docks())
            app.window.docks().bringUp(dock->objectName());
        app.workspace.select({.slice = SliceId(0)}, Reveal::Yes);
        QVERIFY(settle());
        const std::weak_ptr<const Run> shown = app.workspace.view().run->run;
        const std::weak_ptr<const Run> baseline = app.workspace.view().baseline()->run;
        QTest::keyClick(&app.window, Qt::Key_W, Qt::ControlModifier);
        QVERIFY(eventually([&] { return shown.expired() && baseline.expired(); }));
    }

    void largeFileThatChangedSaysSoInPlaceOfDetails()
    {
        TestWindow app;
        app.workspace.setWatchInterval(std::chrono::hours(1));
        const QString path = app.files.write("trace.json", threeSlices + QByteArray(ByteSource::keepLimit, ' '));
        QVERIFY(app.open({path}));
        app.files.write("trace.json", QByteArray(threeSlices).replace("64x128", "512x1024"));
        QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {}, app.rectOf(u"multiply"_s).center());
        QVERIFY(settle());
        QVERIFY(app.textOf(u"details").contains(u"has changed on disk"));
        QVERIFY(!app.textOf(u"details").contains(u"512x1024"));
    }
};

std::unique_ptr<QObject> makeSurvivalTests()
{
    return std::make_unique<SurvivalTest>();
}

} // namespace opscope::test

#include "survivaltest.moc"
