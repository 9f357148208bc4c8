#include "core/import/discovery.h"

#include "core/base/files.h"
#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/archive.h"
#include "core/import/producer.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <deque>

namespace opscope {
namespace {

constexpr std::size_t entryLimit = 500'000;

/// Follows links, after all real folders, and enters no folder twice. Hidden folders are left out.
QStringList listFiles(const QString &root, const QRegularExpression &subfolders, ImportContext &context)
{
    QStringList files;
    QSet<QString> entered;
    std::deque<QString> pending{root};
    for (std::size_t entries = 0; !pending.empty();) {
        context.advance();
        const QString folder = pending.front();
        pending.pop_front();
        const QFileInfo folderInfo(folder);
        if (const QString real = folderInfo.canonicalFilePath(); entered.contains(real))
            continue;
        else
            entered.insert(real);
        if (!folderInfo.isReadable())
            context.damage(folder, Tr::tr("this folder may not be read"));
        for (QDirIterator entry(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot); entry.hasNext();) {
            if (++entries > entryLimit)
                throw Failure(root, Tr::tr("holds more than the limit of %1 files; open a folder further down")
                                        .arg(formatCount(entryLimit)));
            const QFileInfo info = entry.nextFileInfo();
            if (!info.isDir())
                files.append(info.filePath());
            else if (folder != root || subfolders.match(info.fileName()).hasMatch())
                pending.insert(info.isSymLink() ? pending.end() : pending.begin(), info.filePath());
        }
    }
    return files;
}

FileRef recognise(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return {path};
    const FileSample sample(path, info.size());
    FileRef file{path, {}, info.size(), info.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()};
    for (auto producer = producers().begin(); file.role.empty() && producer != producers().end(); ++producer)
        file.role = producer->recognise(sample);
    for (auto producer = producers().begin(); file.role.empty() && producer != producers().end(); ++producer)
        file.role = producer->guessFromName(sample.name());
    return file;
}

const Producer &producerOf(const FileRef &file)
{
    return *std::ranges::find_if(producers(),
                                 [&](const Producer &producer) { return file.role.starts_with(producer.rolePrefix); });
}

void noteUnopenedArchives(const std::vector<FileRef> &files, ImportContext &context)
{
    static const QRegularExpression ending(uR"(\.(zip|tar|tgz|(tar|json)\.(gz|bz2|xz|zst))$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (const FileRef &file : files) {
        if (file.role.empty() && file.path.contains(ending))
            context.note(file.path, Tr::tr("is an archive, and was not searched; open it by itself"));
    }
}

std::vector<RunRef> groupIntoRuns(QStringList paths, ImportContext &context)
{
    std::ranges::sort(paths, naturalLess);
    std::vector<FileRef> files(static_cast<std::size_t>(paths.size()));
    parallelFor(files.size(), [&](std::size_t index, std::size_t) {
        const QString &path = paths.at(static_cast<qsizetype>(index));
        context.attempt(path, [&] { files[index] = recognise(path); });
    });
    noteUnopenedArchives(files, context);
    std::vector<RunRef> runs;
    for (const Producer &producer : producers()) {
        std::vector<FileRef> own;
        std::ranges::copy_if(files, std::back_inserter(own),
                             [&](const FileRef &file) { return file.role.starts_with(producer.rolePrefix); });
        std::ranges::move(producer.group(own), std::back_inserter(runs));
    }
    std::ranges::stable_sort(runs, naturalLess, &RunRef::path);
    return runs;
}

Failure notAProfile(const FileRef &file)
{
    if (file.size == 0)
        return {file.path, Tr::tr("is empty")};
    if (const FileSample sample(file.path, file.size);
        (sample.text().trimmed().startsWith(u'{') || sample.text().trimmed().startsWith(u'[')) &&
        sample.rawHead().substr(0, 4).find('\0') != std::string_view::npos)
        return {file.path, Tr::tr("is not UTF-8; save it as UTF-8")};
    return {file.path, Tr::tr("is not a profile: no swimlane, bubble log, msprof op table, simulator output, health "
                              "report, graph or Chrome trace was recognised in it")};
}

RunRef runAround(const QString &path, ImportContext &context)
{
    const FileRef file = recognise(path);
    if (file.role.empty())
        throw notAProfile(file);
    const Producer &producer = producerOf(file);
    std::vector<RunRef> runs;
    if (const Neighbourhood around = producer.neighbourhood(file); !around.folder.isEmpty()) {
        // What else lies in the folder is not this run's business, so its problems are not kept.
        ImportContext neighbours;
        const QRegularExpression subfolders(QRegularExpression::anchoredPattern(around.subfolders));
        runs = groupIntoRuns(listFiles(around.folder, subfolders, neighbours), neighbours);
        context.advance();
    }
    std::ranges::move(producer.group({file}), std::back_inserter(runs));
    for (RunRef &run : runs) {
        if (std::ranges::find(run.files, path, &FileRef::path) != run.files.end()) {
            run.path = path;
            return std::move(run);
        }
    }
    throw Failure(path, Tr::tr("holds no measurement by itself; open the folder that it is in"));
}

/// Runs are named as if the archive were a folder, so that notes and pairings outlive the unpacked copy.
std::vector<RunRef> runsInArchive(const QString &path, ImportContext &context)
{
    const std::shared_ptr<const UnpackedArchive> unpacked = unpackArchive(path, context);
    for (const Problem &problem : unpacked->problems)
        problem.isDamage ? context.damage(problem.file, problem.message) : context.note(problem.file, problem.message);
    std::vector<RunRef> runs =
        groupIntoRuns(listFiles(unpacked->folder.path(), QRegularExpression(), context), context);
    for (RunRef &run : runs) {
        run.path = path + run.path.sliced(unpacked->folder.path().size());
        run.unpacked = unpacked;
    }
    return runs;
}

} // namespace

Discovery findRuns(const QString &path, const std::stop_token &stop)
{
    const StepTimer timer("find runs");
    const QFileInfo info(path);
    if (!info.exists())
        throw Failure(path, Tr::tr("does not exist"));
    Discovery discovery;
    discovery.root = QDir::cleanPath(info.absoluteFilePath());
    ImportContext context({.stop = stop});
    if (info.isDir())
        discovery.runs = groupIntoRuns(listFiles(discovery.root, QRegularExpression(), context), context);
    else if (isArchive(discovery.root))
        discovery.runs = runsInArchive(discovery.root, context);
    else
        discovery.runs = {runAround(discovery.root, context)};
    // A run's own folder lies above the one that was opened when that is, say, its dump or pass folder.
    for (RunRef &run : discovery.runs)
        run.path = isInside(run.path, discovery.root) ? run.path : discovery.root;
    discovery.problems = context.takeProblems();
    if (discovery.runs.empty() && !discovery.problems.empty())
        throw Failure(discovery.problems.front().file, discovery.problems.front().message);
    if (discovery.runs.empty())
        throw Failure(path, Tr::tr("holds no PyPTO output, msprof op tables, simulator output or Chrome trace"));
    return discovery;
}

Run loadRun(const RunRef &ref, const LoadRequest &request)
{
    const StepTimer timer("load run");
    ImportContext context(request);
    Run run;
    run.ref = ref;
    try {
        producerOf(ref.files.front()).load(run, context);
    } catch (const Failure &failure) {
        // Earlier damage is the likelier cause of there being nothing to show.
        QString message = failure.message();
        const QString file = failure.file().isEmpty() ? ref.path : failure.file();
        for (const Problem &problem : context.takeProblems()) {
            if (problem.isDamage)
                message +=
                    u"\n"_s + (problem.file == file ? QString() : fileNameOf(problem.file) + u": "_s) + problem.message;
        }
        throw Failure(file, message);
    } catch (const std::bad_alloc &) {
        throw Failure(ref.path, Tr::tr("needs more memory than this machine has free"));
    }
    run.problems = context.takeProblems();
    return run;
}

} // namespace opscope
