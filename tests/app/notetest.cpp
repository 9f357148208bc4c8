#include "core/base/failure.h"
#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/kernelgenerator.h"

#include <thread>

namespace opscope::test {

class NoteTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QFile::remove(Notes::path()); }

    void notesSurviveARestartAndStayOutOfTheProfile()
    {
        const Scratch files;
        const QString round = files / "round_001";
        const QString note = u"双缓冲\n\"tile\" 128"_s;
        writeKernelRun(round, {});
        const QStringList before = QDir(round).entryList(QDir::AllEntries | QDir::Hidden);
        {
            TestWindow first;
            QVERIFY(first.open({files.path()}));
            first.workspace.setNote(round, note);
        }
        TestWindow second;
        QVERIFY(second.open({files.path()}));
        QCOMPARE(second.workspace.view().notes.value(round), note);
        QCOMPARE(QDir(round).entryList(QDir::AllEntries | QDir::Hidden), before);
    }

    void twoWindowsKeepEachOthersNotes()
    {
        Workspace first;
        Workspace second;
        first.setNote(u"/a"_s, u"one"_s);
        second.setNote(u"/b"_s, u"two"_s);
        first.setNote(u"/c"_s, u"three"_s);
        second.setNote(u"/a"_s, {});
        QCOMPARE(Notes::load().notes, (QHash<QString, QString>{{u"/b"_s, u"two"_s}, {u"/c"_s, u"three"_s}}));
    }

    void savesAtTheSameMomentLoseNothing()
    {
        const auto saveSeveral = [](const QString &folder) {
            for (int round = 0; round < 8; ++round)
                Notes::saveNote(folder + QString::number(round), u"note"_s);
        };
        {
            const std::jthread other(saveSeveral, u"/a/"_s);
            saveSeveral(u"/b/"_s);
        }
        QCOMPARE(Notes::load().notes.size(), 16);
    }

    void formatOneOpensWhole()
    {
        writeFile(Notes::path(), formatOneNotes);
        const Notes notes = Notes::saveNote(u"/perf/round_003"_s, u"new"_s);
        QCOMPARE(notes.noteFor(u"/perf/round_001/s"_s), u"基线"_s);
        QCOMPARE(notes.noteFor(u"/perf/round_002"_s), u"a\nb"_s);
        QCOMPARE(notes.noteFor(u"/perf/round_0011"_s), QString());
        QCOMPARE(notes.shapes.value(u"/perf/round_001/s"_s), u"4k"_s);
        QVERIFY(readFile(Notes::path()).contains("kept"));
    }

    void damagedOrLaterFileIsReportedAndKept()
    {
        for (const char *content : {R"({"format": 1, "notes": {"/a": )", R"({"format": 2, "notes": []})"}) {
            writeFile(Notes::path(), content);
            TestWindow app;
            QVERIFY(app.open({app.files.write("trace.json", threeSlices)}));
            QVERIFY(app.window.bannerText().contains(u"notes.json"));
            QVERIFY_THROWS_EXCEPTION(Failure, app.workspace.setNote(u"/a"_s, u"new"_s));
            QCOMPARE(readFile(Notes::path()), content);
        }
    }
};

std::unique_ptr<QObject> makeNoteTests()
{
    return std::make_unique<NoteTest>();
}

} // namespace opscope::test

#include "notetest.moc"
