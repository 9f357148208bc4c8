#include "core/base/failure.h"
#include "core/import/archive.h"
#include "tests/core/helpers.h"
#include "tests/support/swimlanegenerator.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace opscope::test {

class FileTest : public QObject
{
    Q_OBJECT

    struct Entry {
        QByteArray name;
        QByteArray bytes;
        QByteArray linkTarget;
    };

    /// The format follows from the path's ending.
    static QString pack(const QString &path, const std::vector<Entry> &entries)
    {
        const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
        archive_write_set_format_filter_by_ext(writer.get(), qPrintable(path));
        if (archive_write_open_filename(writer.get(), qPrintable(path)) != ARCHIVE_OK)
            qFatal("cannot write %s", qPrintable(path));
        for (const Entry &entry : entries) {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                                       archive_entry_free);
            archive_entry_set_pathname(header.get(), entry.name.constData());
            archive_entry_set_mode(header.get(), (entry.linkTarget.isEmpty() ? AE_IFREG : AE_IFLNK) | 0644);
            archive_entry_set_size(header.get(), entry.bytes.size());
            if (!entry.linkTarget.isEmpty())
                archive_entry_set_symlink(header.get(), entry.linkTarget.constData());
            archive_write_header(writer.get(), header.get());
            archive_write_data(writer.get(), entry.bytes.constData(), entry.bytes.size());
        }
        return path;
    }

    static Entry swimlaneEntry() { return {"run/merged_swimlane.json", tinySwimlane({{"a", "AIC_1", 0, 25}})}; }

    static QStringList filesBelow(const QString &folder)
    {
        QStringList files;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
            files.append(entry.next().sliced(folder.size() + 1));
        files.sort();
        return files;
    }

private slots:
    void opensArchivesAndCleansUp()
    {
        const Scratch scratch;
        for (const char *name : {"runs.tar.gz", "runs.zip"}) {
            RunPtr run = openRun(pack(scratch / name, {swimlaneEntry()}));
            QCOMPARE(run->timeUs().value_or(0), 25.0);
            QCOMPARE(run->run->ref.path, scratch / name + u"/run"_s);
            const QString unpacked = run->run->ref.files.front().path;
            QVERIFY(QFile::exists(unpacked));
            run.reset();
            QVERIFY(!QFile::exists(unpacked));
        }
    }

    void removesWhatAKilledProgramUnpacked()
    {
        const Scratch scratch;
        const QScopeGuard restore([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", QFile::encodeName(scratch.path()));
        const QString left = scratch.write("opscope-unpacked-killed/trace.json", "[]");
        // No process has this number.
        scratch.write("opscope-unpacked-killed.lock", "2147483647\nopscope\n\n");
        const auto first = unpackArchive(pack(scratch / "a.tar", {{"a", "1"}}), ImportContext());
        const auto second = unpackArchive(pack(scratch / "b.tar", {{"b", "2"}}), ImportContext());
        QVERIFY(!QFile::exists(left));
        QVERIFY(QFile::exists(first->folder.filePath(u"a"_s)));
    }

    void readsChineseZipNamesInAnyLocale()
    {
        const QByteArray previous = std::setlocale(LC_CTYPE, nullptr);
        const QScopeGuard restore([&] { std::setlocale(LC_CTYPE, previous.constData()); });
        const Scratch scratch;
        std::setlocale(LC_CTYPE, "C.UTF-8");
        const QString zip = pack(scratch / "runs.zip", {{"算子/merged_swimlane.json", swimlaneEntry().bytes}});
        std::setlocale(LC_CTYPE, "C");
        QCOMPARE(openRun(zip)->run->ref.path, zip + u"/算子"_s);
    }

    void entriesCannotLeaveTheArchive()
    {
        // Unpacking happens in a sibling of this folder, so each of these entries aims at it.
        const Scratch outside;
        const Scratch scratch;
        const QByteArray sibling = fileNameOf(outside.path()).toUtf8();
        const std::vector<Entry> entries{{"../" + sibling + "/up", "x"},
                                         {"run/../../" + sibling + "/around", "x"},
                                         {outside.path().toUtf8() + "/absolute", "x"},
                                         {"link", {}, outside.path().toUtf8()},
                                         {"link/through", "x"},
                                         swimlaneEntry()};
        for (const char *name : {"runs.tar.gz", "runs.zip"}) {
            const Discovery found = findRuns(pack(scratch / name, entries));
            QCOMPARE(found.runs.size(), 1U);
            QCOMPARE(found.problems.size(), 3U); // the two with "..", and the link
            QCOMPARE(filesBelow(outside.path()), QStringList());
        }
    }

    void refusesArchivesPastTheLimits()
    {
        const Scratch scratch;
        const QString path = pack(scratch / "big.tar.gz", {{"a", QByteArray(600, 'a')}, {"b", QByteArray(600, 'b')}});
        const ImportContext context;
        OPSCOPE_VERIFY_CONTAINS(failureOf([&] { unpackArchive(path, context, {.bytes = 1199}); }), u"limit");
        OPSCOPE_VERIFY_CONTAINS(failureOf([&] { unpackArchive(path, context, {.entries = 1}); }), u"limit");
        QCOMPARE(failureOf([&] { unpackArchive(path, context, {.bytes = 1200, .entries = 2}); }), QString());
    }

    void aFailedWriteKeepsTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("report.md", "old");
        const auto stopHalfway = [](QIODevice &device) {
            device.write(QByteArray(100000, 'x'));
            throw Failure({}, u"stopped"_s);
        };
        QCOMPARE(failureOf([&] { writeAtomically(path, stopHalfway); }), u"stopped"_s);
        QCOMPARE(readFile(path), QByteArray("old"));
        writeAtomically(path, QByteArray("new"));
        QCOMPARE(readFile(path), QByteArray("new"));
        QCOMPARE(filesBelow(scratch.path()), QStringList{u"report.md"_s});
    }

    void failuresNameThePath()
    {
        const Scratch scratch;
        OPSCOPE_VERIFY_CONTAINS(failureOf([&] { writeAtomically(scratch / "no/report.md", QByteArray("x")); }),
                                u"no/report.md: cannot be written");
        OPSCOPE_VERIFY_CONTAINS(failureOf([&] { findRuns(scratch / "absent"); }), u"absent: does not exist");
        OPSCOPE_VERIFY_CONTAINS(failureOf([&] { findRuns(scratch.path()); }), scratch.path() + u": holds no"_s);
    }

    void aLinkLoopFindsEachRunOnce()
    {
        const Scratch scratch;
        scratch.write("run/merged_swimlane.json", swimlaneEntry().bytes);
        QVERIFY(QFile::link(scratch.path(), scratch / "run/loop"));
        QCOMPARE(findRuns(scratch.path()).runs.size(), 1U);
    }

    void theSampleIsWhatTheGeneratorMakes()
    {
        const Scratch scratch;
        writeSample(scratch.path());
        const QString committed = QStringLiteral(OPSCOPE_SAMPLE_FOLDER);
        const QStringList files = filesBelow(scratch.path());
        QCOMPARE(files.size(), 2);
        QCOMPARE(filesBelow(committed), files);
        for (const QString &file : files)
            QVERIFY2(readFile(committed + u'/' + file) == readFile(scratch.filePath(file)), qPrintable(file));
    }
};

std::unique_ptr<QObject> fileSuite()
{
    return std::make_unique<FileTest>();
}

} // namespace opscope::test

#include "filetest.moc"
