#include "app/session/roundarchive.h"

#include "core/base/files.h"
#include "core/report/write/summarywriter.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace opscope {
namespace {

int highestRound(const QDir &perf)
{
    static const QRegularExpression roundName(uR"(^round_(\d{1,9})$)"_s);
    int highest = 0;
    for (const QString &name : perf.entryList(QDir::AllEntries))
        highest = std::max(highest, roundName.match(name).captured(1).toInt());
    return highest;
}

QDir perfFolderOf(const ArchiveRequest &request)
{
    return {QDir::cleanPath(QDir(request.operatorFolder).absoluteFilePath(u"docs/perf"_s))};
}

QString roundPath(const QDir &perf, int round)
{
    return perf.filePath(u"round_%1"_s.arg(round, 3, 10, QChar(u'0')));
}

void makeFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        throw Failure(path, Tr::tr("cannot be written: %1").arg(Tr::tr("the folder could not be made")));
}

/// Launches in one folder are each named by a file.
bool sharesFolder(const RunRef &run)
{
    return fileNameOf(run.path) == fileNameOf(run.files.front().path);
}

/// Launches keep their folders below the one that holds them all, which is how they are told apart again.
QString placeInRound(const Discovery &found, const RunRef &run)
{
    const QString folder = sharesFolder(run) ? folderOf(run.path) : run.path;
    return found.runs.size() == 1 ? QString() : folder.sliced(found.root.size());
}

QString summaryNameOf(const Discovery &found, const RunRef &run)
{
    const QString stamp = QFileInfo(run.path).completeBaseName().section(u'_', -1);
    return found.runs.size() > 1 && sharesFolder(run) ? u"summary_%1.txt"_s.arg(stamp) : u"summary.txt"_s;
}

} // namespace

std::optional<int> roundForShape(const ArchiveRequest &request)
{
    const QDir perf = perfFolderOf(request);
    const int latest = highestRound(perf);
    const QDir round(roundPath(perf, latest));
    const bool hasOtherShapes =
        !request.shape.isEmpty() && round.exists() && round.isEmpty(QDir::Files) && !round.exists(request.shape);
    return hasOtherShapes ? std::optional(latest) : std::nullopt;
}

QString archivePathOf(const ArchiveRequest &request)
{
    const QDir perf = perfFolderOf(request);
    const QString round = roundPath(perf, request.round.value_or(highestRound(perf) + 1));
    return request.shape.isEmpty() ? round : round + u'/' + request.shape;
}

ArchivedRound archiveRound(const ArchiveRequest &request)
{
    static const QRegularExpression unsafeName(uR"(^\.|[/\\:\x00-\x1f])"_s);
    if (request.shape.contains(unsafeName))
        throw Failure({}, Tr::tr("A shape's name must be a plain folder name."));
    Discovery found = request.source;
    std::erase_if(found.runs, [](const RunRef &run) { return run.kind != RunKind::Kernel; });
    if (found.runs.empty())
        throw Failure(found.root, Tr::tr("holds no msprof op tables"));
    std::vector<Run> runs;
    ArchivedRound archived{.problems = found.problems};
    for (const RunRef &ref : found.runs)
        std::ranges::copy(runs.emplace_back(loadRun(ref)).problems, std::back_inserter(archived.problems));
    if (!QFileInfo(request.operatorFolder).isDir())
        throw Failure(request.operatorFolder, Tr::tr("does not exist"));

    const QDir perf = perfFolderOf(request);
    makeFolder(perf.path());
    QLockFile lock(perf.filePath(u".archive.lock"_s));
    lock.setStaleLockTime(0);
    if (!lock.tryLock(60'000))
        throw Failure(
            perf.path(),
            Tr::tr("cannot be written: %1").arg(Tr::tr("its folder is read-only, or another window holds its lock")));
    archived.path = archivePathOf(request);
    const QString round = request.shape.isEmpty() ? archived.path : folderOf(archived.path);
    if (QFileInfo::exists(archived.path))
        throw Failure(archived.path, Tr::tr("already exists, and was left as it is"));

    // Hidden, so that an open window does not take it for a round until it is renamed.
    const QTemporaryDir staging(perf.filePath(u".staging-XXXXXX"_s));
    if (!staging.isValid())
        throw Failure(perf.path(), Tr::tr("cannot be written: %1").arg(staging.errorString()));
    const QString destination = QFileInfo::exists(round) ? archived.path : round;
    const QString staged = staging.filePath(u"round"_s);
    for (const Run &run : runs) {
        const QString finalFolder = archived.path + placeInRound(found, run.ref);
        const QString folder = staged + finalFolder.sliced(destination.size());
        makeFolder(folder);
        for (const FileRef &file : run.ref.files)
            writeAtomically(folder + u'/' + fileNameOf(file.path), readFile(file.path));
        if (run.kernel)
            writeAtomically(folder + u'/' + summaryNameOf(found, run.ref), writeRoundSummary(*run.kernel, finalFolder));
    }
    if (!QDir().rename(staged, destination))
        throw Failure(destination, Tr::tr("cannot be written: %1").arg(Tr::tr("the folder could not be made")));
    return archived;
}

} // namespace opscope
