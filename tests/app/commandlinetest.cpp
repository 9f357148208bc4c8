#include "tests/app/program.h"
#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/jsonliteral.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/swimlanegenerator.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>

namespace opscope::test {

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_files = std::make_unique<Scratch>();
        writeKernelRun(path("perf/round_2"), {.coreUs = 99.5});
        writeKernelRun(path("perf/round_10"), {.coreUs = 109.5});
        m_files->write("trace.json", threeSlices);
        m_files->write("cut.json", QByteArray(threeSlices).chopped(20));
        m_files->write("short.json", QByteArray(threeSlices).first(QByteArray(threeSlices).lastIndexOf('{')));
        m_files->write("bad.json", "shopping list");
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("--help") << 0 << QString();
        QTest::newRow("report --demo") << 0 << QString();
        QTest::newRow("report missing") << 1 << u"missing: does not exist"_s;
        QTest::newRow("report bad.json") << 1 << u"bad.json: is not a profile"_s;
        QTest::newRow("trace.json") << 1 << u"no display"_s;
        QTest::newRow("compare perf/round_2") << 1 << u"paired"_s;
        QTest::newRow("export perf --table nonsense") << 1 << u"It has:"_s;
        QTest::newRow("render trace.json --view nonsense -o x.png") << 1 << u"timeline"_s;
        QTest::newRow("report") << 2 << u"number of paths"_s;
        QTest::newRow("report perf --nonsense") << 2 << u"nonsense"_s;
        QTest::newRow("report perf --format xml") << 2 << u"json"_s;
        QTest::newRow("report perf --chip nonsense") << 2 << u"910B2"_s;
        QTest::newRow("report perf --fail-if-slower 5") << 2 << u"fail-if-slower"_s;
        QTest::newRow("compare perf --fail-if-slower nan") << 2 << u"nan"_s;
        QTest::newRow("render trace.json --view timeline -o x.gif") << 2 << u".png"_s;
        QTest::newRow("compare perf/round_2 perf/round_10 --fail-if-slower 9") << 3 << u"round_10"_s;
        QTest::newRow("compare perf/round_2 perf/round_10 --fail-if-slower 11") << 0 << QString();
        QTest::newRow("compare perf/round_10 perf/round_2 --fail-if-slower 0") << 0 << QString();
        QTest::newRow("compare cut.json trace.json --fail-if-slower 5") << 3 << u"cut.json"_s;
        QTest::newRow("compare trace.json short.json") << 4 << u"ends before its list"_s;
        QTest::newRow("report cut.json") << 4 << u"cut.json"_s;
    }

    void exitStatus()
    {
        const QFETCH(int, status);
        const QFETCH(QString, complaint);
        const Exit result = run(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QVERIFY2(complaint.isEmpty() ? result.errors.isEmpty() : result.errors.contains(complaint),
                 qPrintable(result.errors));
        QCOMPARE(result.output.isEmpty(), status == 1 || status == 2);
    }

    void reportGivesKnownFiguresInNaturalOrder()
    {
        const QJsonDocument report = run("report perf --format json").json();
        QCOMPARE(report[u"schema"].toInt(), 1);
        QCOMPARE(report[u"runs"][0][u"path"].toString(), u"round_2"_s);
        QCOMPARE(report[u"runs"][1][u"path"].toString(), u"round_10"_s);
        const QJsonValue kernel = report[u"runs"][0][u"kernel"];
        QCOMPARE(kernel[u"duration_us"].toDouble(), 100.0);
        QCOMPARE(kernel[u"block_dim"].toInt(), 48);
        QCOMPARE(kernel[u"limit"].toString(), u"aiv_mte2"_s);
        QCOMPARE(kernel[u"pipes"][u"aiv_mte2"][u"mean_pct"].toDouble(), 90.0);
        QVERIFY(report[u"runs"][0][u"schedule"].isUndefined());
    }

    void compareGivesTheChangeAndTheBestRound()
    {
        const QJsonDocument history = run("compare perf --format json").json();
        QCOMPARE(history[u"pairs"].toArray().size(), 1);
        QCOMPARE(history[u"pairs"][0][u"new"].toString(), u"perf/round_10"_s);
        QCOMPARE(history[u"pairs"][0][u"change_pct"].toDouble(), 10.0);
        const QJsonValue duration = history[u"pairs"][0][u"figures"][0];
        QCOMPARE(duration[u"key"].toString(), u"kernel.duration_us"_s);
        QCOMPARE(duration[u"change"].toDouble(), 10.0);
        QCOMPARE(history[u"best"][0][u"path"].toString(), u"perf/round_2"_s);
    }

    void roundsGoByTheSwimlaneAndNotByAStaleLog()
    {
        for (const char *name : {"h/r1/merged_swimlane.json", "h/r2/merged_swimlane.json"})
            m_files->write(name, oneTaskOfLeaf77);
        m_files->write("h/r1/bubble_analysis.log",
                       "[AIV_1] Execute task num:1\nCore Total Work Time: 1\nTotal Wait Time: 0\n"
                       "Wait Schedule Time: 0\nWait Predecessor Time: 0\n");
        QCOMPARE(run("report h/r1/bubble_analysis.log").status, 0);
        QCOMPARE(run("compare h --format json").json()[u"best"][0][u"time_us"].toDouble(), 9.0);
    }

    void exportGivesEveryNameOfATrace()
    {
        QByteArrayList events;
        for (int index = 0; index < 5100; ++index)
            events.append(QByteArray("{'ph':'X','pid':1,'tid':1,'ts':#,'dur':1,'name':'n#'}")
                              .replace("#", QByteArray::number(index)));
        m_files->write("many.json", json('[' + events.join(',') + ']'));
        QCOMPARE(run("export many.json --table kinds").output.count(u'\n'), 5101);
    }

    void exportGivesEveryFigure()
    {
        QVERIFY(run("export perf --table figures").output.contains(u"\nround_10,kernel.duration_us,110\n"));
    }

    void archiveKeepsLaunchesOfOneFolderTogether()
    {
        for (const int launch : {1, 2, 3})
            writeKernelRun(path("many"),
                           {.coreUs = 100.0 + launch, .fileSuffix = u"_2026010112000000%1"_s.arg(launch)});
        QVERIFY(QDir().mkpath(path("op")));
        QCOMPARE(run("archive many op").status, 0);
        QCOMPARE(QDir(path("op/docs/perf/round_001")).entryList({u"summary*"_s}).size(), 3);
        const QJsonValue launches = run("report op --format json").json()[u"launches"][0];
        QCOMPARE(launches[u"count"].toInt(), 3);
        QCOMPARE(launches[u"median_us"].toDouble(), 102.5);
    }

    void controlCharactersLeaveAnSvgValid()
    {
        m_files->write("bell.json", QByteArray(threeSlices).replace("multiply", "a\\u0007<b>"));
        QCOMPARE(run("render bell.json --view timeline -o view.svg").status, 0);
        QVERIFY(QSvgRenderer(path("view.svg")).isValid());
    }

    void exportGivesARowForEachCore()
    {
        writeSwimlaneRun(path("pypto"), {.cubeCores = 2, .vectorCores = 4});
        const QStringList lines = run("export pypto --table cores").output.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 7);
        QVERIFY(lines.front().contains(u"name,tasks,"));
        qsizetype tasks = 0;
        for (const QString &line : lines.sliced(1))
            tasks += line.section(u',', 1, 1).toInt();
        QCOMPARE(tasks, std::ranges::count_if(generateTasks({}), [](const auto &task) { return task.core >= 0; }));
    }

    void exportedTraceReadsBackTheSame()
    {
        QCOMPARE(run("export trace.json --table trace -o again.json").status, 0);
        const QJsonDocument report = run("report again.json --format json").json();
        const QJsonValue trace = report[u"runs"][0][u"trace"];
        QCOMPARE(trace[u"slices"].toInt(), 3);
        QCOMPARE(trace[u"span_us"].toDouble(), 1000.0);
        QCOMPARE(trace[u"busy_us"].toDouble(), 320.0);
    }

    void renderWritesPictures()
    {
        QCOMPARE(run("render trace.json --view timeline --size 900x300 -o view.png").status, 0);
        const QImage image(path("view.png"));
        QCOMPARE(image.size(), QSize(900, 300));
        QVERIFY(!image.allGray());
        QCOMPARE(run("render cut.json trace.json --view timeline -o view.svg").status, 4);
        QCOMPARE(run("render trace.json --view timeline -o view.svg").status, 0);
        QVERIFY(QSvgRenderer(path("view.svg")).isValid());
        QVERIFY(readFile(path("view.svg")).contains(">multiply<"));
    }

    void pdfHasRealTextAndPageNumbers()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("pdftotext is not installed");
        QCOMPARE(run("report perf/round_2 -o report.pdf").status, 0);
        QProcess reader;
        reader.start(u"pdftotext"_s, {u"-layout"_s, path("report.pdf"), u"-"_s});
        const QStringList pages = finish(reader).output.split(u'\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 1);
        QVERIFY(pages.front().contains(u"AddCustom") && pages.front().contains(u"100.0"));
        for (qsizetype page = 0; page < pages.size(); ++page)
            QVERIFY(pages[page].simplified().remove(u' ').endsWith(u"%1/%2"_s.arg(page + 1).arg(pages.size())));
    }

    void pdfPrintsEveryHeadingAsSearchableText_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << u"en"_s;
        QTest::newRow("Chinese") << u"zh"_s;
    }
    void pdfPrintsEveryHeadingAsSearchableText()
    {
        QFETCH(const QString, language);
        const auto outputOf = [&](const QString &options) {
            return run((u"report --demo --lang "_s + language + u' ' + options).toUtf8().constData()).output;
        };
        outputOf(u"-o all.pdf"_s);
        QProcess reader;
        reader.start(u"pdftotext"_s, {u"-layout"_s, path("all.pdf"), u"-"_s});
        const QString printed = finish(reader).output.simplified().remove(u' ');
        int headings = 0;
        // Markdown has the same tables, each under a heading of the fourth level.
        for (const auto &match : QRegularExpression(u"\n#### (.+)"_s).globalMatch(outputOf(u"--format md"_s))) {
            QVERIFY2(printed.contains(match.captured(1).remove(u' ').remove(u'\\')), qPrintable(match.captured(1)));
            ++headings;
        }
        QVERIFY(headings > 10);
    }

    void languageChangesWordsButNotKeys()
    {
        const QRegularExpression chinese(uR"(\p{Han})"_s);
        QVERIFY(run("report perf/round_2 --lang zh").output.count(chinese) > 100);
        QVERIFY(run("report missing --lang zh").errors.contains(chinese));
        QVERIFY(!run("report perf/round_2 --lang en").output.contains(chinese));
        const auto keysIn = [](const Exit &result) {
            QStringList keys;
            for (const auto &match : QRegularExpression(uR"("code": ?"[^"]*"|"[^"]*":)"_s).globalMatch(result.output))
                keys.append(match.captured());
            return keys;
        };
        const QStringList english = keysIn(run("report . --format json --lang en"));
        QVERIFY(english.contains(u"\"duration_us\":"));
        QCOMPARE(keysIn(run("report . --format json --lang zh")), english);
    }

    void archiveNeverOverwritesOrTouchesItsInput()
    {
        QVERIFY(QDir().mkpath(path("op")));
        const auto inputs = contentsOf(path("perf"));
        QVERIFY(run("archive perf/round_2 op").output.endsWith(u"op/docs/perf/round_001\n"));
        const auto first = contentsOf(path("op/docs/perf/round_001"));
        QCOMPARE(first[u"Memory.csv"_s], inputs[u"round_2/Memory.csv"_s]);
        QVERIFY(first[u"summary.txt"_s].contains("AddCustom"));
        QVERIFY(run("archive perf/round_10 op").output.endsWith(u"round_002\n"));
        QCOMPARE(run("archive perf/round_10 op --round 1").status, 1);
        QCOMPARE(run("archive perf/round_10 op --shape ../round_001").status, 1);
        QCOMPARE(contentsOf(path("op/docs/perf/round_001")), first);
        QCOMPARE(contentsOf(path("op")).size(), 2 * first.size());
        QCOMPARE(contentsOf(path("perf")), inputs);
    }

    void archivesAtTheSameMomentGetARoundEach()
    {
        QVERIFY(QDir().mkpath(path("op")));
        std::array<QProcess, 4> processes;
        for (QProcess &process : processes)
            startProgram(process, m_files->path(), "archive perf/round_2 op");
        for (QProcess &process : processes)
            QCOMPARE(finish(process).status, 0);
        QCOMPARE(QDir(path("op/docs/perf")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{u"round_001"_s, u"round_002"_s, u"round_003"_s, u"round_004"_s}));
    }

    // Paths that not even root can write, and inputs.
    void refusedOutputChangesNothing_data()
    {
        QTest::addColumn<QString>("output");
        QTest::newRow("report perf -o missing/report.pdf") << u"missing/report.pdf"_s;
        QTest::newRow("report trace.json -o perf") << u"perf"_s;
        QTest::newRow("render trace.json --view timeline -o bad.json/view.png") << u"view.png"_s;
        QTest::newRow("report trace.json -o ./trace.json") << u"trace.json"_s;
        QTest::newRow("compare perf -o perf/round_2/Memory.csv") << u"Memory.csv"_s;
    }

    void refusedOutputChangesNothing()
    {
        const QFETCH(QString, output);
        const auto before = contentsOf(m_files->path());
        const Exit result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(output), qPrintable(result.errors));
        QCOMPARE(contentsOf(m_files->path()), before);
    }

private:
    QString path(const char *name) const { return *m_files / name; }

    Exit run(const char *words) const
    {
        QProcess process;
        startProgram(process, m_files->path(), words);
        return finish(process);
    }

    std::unique_ptr<Scratch> m_files;
};

std::unique_ptr<QObject> makeCommandLineTests()
{
    return std::make_unique<CommandLineTest>();
}

} // namespace opscope::test

#include "commandlinetest.moc"
