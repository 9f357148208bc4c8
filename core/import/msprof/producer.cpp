#include "core/import/msprof/producer.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/import/container.h"
#include "core/import/msprof/boardcontainer.h"
#include "core/import/msprof/kerneltables.h"

#include <QRegularExpression>

namespace opscope {
namespace {

constexpr FileRole chipInfoRole = "msprof/chip-info";
constexpr FileRole containerRole = "msprof/container";

FileRole recogniseMsprofFile(const FileSample &sample)
{
    if (looksLikeContainer(sample))
        return isBoardContainer(sample) ? containerRole : FileRole();
    if (sample.isJson())
        return {};
    const QString &text = sample.text();
    if (text.contains(u"run soc version="))
        return chipInfoRole;
    // The application profiler's op_summary.csv has similar columns for many operators; notes may quote them.
    const bool isMetrics =
        text.contains(u"sub_block_id") || text.contains(u"aic_total_cycles") || text.contains(u"aic_l2_cache_hit_rate");
    const bool isBasicInfo = text.contains(u"op name") && text.contains(u"block dim") && text.contains(u"freq");
    static const QRegularExpression prose(uR"(\.(md|py|html?|cpp|h|sh|log|rst|ipynb)$)"_s);
    if ((!isMetrics && !isBasicInfo) || text.contains(u"task start time") || sample.name().contains(prose))
        return {};
    for (const KernelFileType &type : kernelFileTypes()) {
        if (std::ranges::any_of(type.signs, [&](QStringView sign) { return !sign.isEmpty() && text.contains(sign); }))
            return type.role;
    }
    return {};
}

FileRole guessMsprofRole(const QString &name)
{
    static const QRegularExpression pattern(uR"(^([a-z0-9]+)(_\d{17})?\.csv$)"_s);
    const QString stem = name.endsWith(u".csv") ? pattern.match(name).captured(1) : QString();
    for (const KernelFileType &type : kernelFileTypes()) {
        if (type.name.compare(stem, Qt::CaseInsensitive) == 0)
            return type.role;
    }
    return {};
}

QString stampOf(const FileRef &file)
{
    static const QRegularExpression stamp(uR"(_(\d{17})\.[^./]*$)"_s);
    return stamp.match(file.path).captured(1);
}

std::vector<RunRef> groupMsprofFiles(const std::vector<FileRef> &files)
{
    const auto launchFolder = [](const FileRef &file) {
        const QString folder = folderOf(file.path);
        return file.role == chipInfoRole && fileNameOf(folder) == u"dump" ? folderOf(folder) : folder;
    };
    std::vector<RunRef> runs;
    for (auto &[folder, inside] : groupBy(files, launchFolder)) {
        // The producer's own name comes before a copy such as "Memory (1).csv".
        std::ranges::stable_partition(
            inside, [](const FileRef &file) { return !guessMsprofRole(fileNameOf(file.path).toLower()).empty(); });
        // Launches copied into one folder are told apart by the stamp in their names.
        const auto launches = groupBy(inside, stampOf);
        const bool isShared = launches.size() > 1 && std::ranges::count(inside, basicInfoRole, &FileRef::role) > 1;
        for (const auto &[stamp, own] : launches) {
            if (isShared)
                runs.push_back({own.front().path, RunKind::Kernel, own});
        }
        if (isShared)
            continue;
        // Several containers in one folder are runs of their own.
        if (std::ranges::count(inside, containerRole, &FileRef::role) > 1) {
            for (const FileRef &file : inside) {
                if (file.role == containerRole)
                    runs.push_back({file.path, RunKind::Kernel, {file}});
            }
            std::erase_if(inside, [](const FileRef &file) { return file.role == containerRole; });
        }
        if (std::ranges::any_of(inside, [](const FileRef &file) { return file.role != chipInfoRole; }))
            runs.push_back({folder, RunKind::Kernel, inside});
    }
    return runs;
}

void loadKernelRun(Run &run, ImportContext &context)
{
    Kernel kernel;
    bool readAny = readKernelTables(kernel, run.ref, context);
    if (const FileRef *container = run.ref.fileOf(containerRole))
        readAny =
            context.attempt(container->path, [&] { readBoardContainer(kernel, container->path, context); }) || readAny;
    if (const FileRef *info = run.ref.fileOf(chipInfoRole)) {
        static const QRegularExpression soc(uR"(Run Soc Version=\s*(\S+))"_s);
        context.attempt(info->path,
                        [&] { kernel.soc = soc.match(decodeText(readFile(info->path, 1 << 20))).captured(1); });
    }
    if (!readAny)
        throw Failure({}, Tr::tr("none of its files could be read"));
    run.kernel = std::move(kernel);
}

} // namespace

Producer msprofProducer()
{
    return {"msprof/",        recogniseMsprofFile,
            guessMsprofRole,  [](const FileRef &file) { return Neighbourhood{folderOf(file.path), u"dump"_s}; },
            groupMsprofFiles, loadKernelRun};
}

} // namespace opscope
