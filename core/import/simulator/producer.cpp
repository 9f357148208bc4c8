#include "core/import/simulator/producer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/chrome/producer.h"
#include "core/import/container.h"
#include "core/import/simulator/roles.h"
#include "core/import/simulator/simulation.h"

#include <QRegularExpression>

namespace opscope {
namespace {

using namespace simulator;

/// The two instruction logs have one grammar, so only their names tell them apart.
FileRole recogniseDump(const FileSample &sample)
{
    static const QRegularExpression name(
        uR"(^core\d+[._].*?(?:(instr_popped_log)|(instr_log)|(icache_log)|(reg_log))(?:\.\d+)?\.(?:dump|log)$)"_s);
    const int group =
        sample.size() > 0 && sample.name().startsWith(u"core") ? name.match(sample.name()).lastCapturedIndex() : -1;
    return group < 1 ? FileRole()
                     : std::array{issueLogRole, retireLogRole, cacheLogRole,
                                  registerLogRole}[static_cast<std::size_t>(group - 1)];
}

/// By its headings, in whatever order a spreadsheet left them.
FileRole recogniseCostTable(const QString &text)
{
    static const QRegularExpression lineEnd(uR"([\r\n])"_s);
    static const QRegularExpression delimiter(uR"([" ]*[,;\t][" ]*)"_s);
    if (!text.contains(u"call_count") && !text.contains(u"call count"))
        return {};
    for (const QString &line : text.split(lineEnd)) {
        const QStringList cells = QString(u',' + line + u',').split(delimiter);
        if (!cells.contains(u"cycles") || (!cells.contains(u"call_count") && !cells.contains(u"call count")))
            continue;
        if (cells.contains(u"addr") && (cells.contains(u"instr") || cells.contains(u"instr name")))
            return instructionTableRole;
        if (cells.contains(u"code") || cells.contains(u"line"))
            return lineTableRole;
    }
    return {};
}

FileRole recogniseSimulatorFile(const FileSample &sample)
{
    if (const FileRole role = recogniseDump(sample); !role.empty())
        return role;
    if (sample.name() == u"aicore_binary.o")
        return objectRole;
    if (sample.name() == u"pc_start_addr.txt")
        return loadAddressRole;
    if (looksLikeContainer(sample))
        return isBoardContainer(sample) ? FileRole() : containerRole;
    if (looksLikeChromeTrace(sample)) {
        const bool namesCore = contains(sample.head(), R"("pid":"core)") || contains(sample.head(), R"("pid": "core)");
        if (!sample.hasKey("profilingType") && !contains(sample.tail(), R"("profilingType")"))
            return namesCore && sample.hasKey("addr") ? cycleTraceRole : FileRole();
        return namesCore                                                                            ? wholeTraceRole
               : sample.hasKey("pc_addr") || sample.hasKey("SCALAR") || sample.hasKey("SCALARLDST") ? subCoreTraceRole
                                                                                                    : FileRole();
    }
    return sample.isJson() ? FileRole() : recogniseCostTable(sample.text());
}

/// `dump/` and `simulator/` under one folder are one run.
QString simulationFolderOf(const FileRef &file)
{
    static const QRegularExpression below(uR"((/dump|/simulator)?(/core\d+\.[a-z]+core\d+)?$)"_s);
    return folderOf(file.path).remove(below);
}

std::vector<RunRef> groupSimulatorFiles(const std::vector<FileRef> &files)
{
    const auto onlyAddsDetail = [](const FileRef &file) {
        return std::ranges::count(std::array{cacheLogRole, registerLogRole, objectRole, loadAddressRole}, file.role) !=
               0;
    };
    std::vector<RunRef> runs;
    for (const auto &[folder, inside] : groupBy(files, simulationFolderOf)) {
        if (!std::ranges::all_of(inside, onlyAddsDetail))
            runs.push_back({folder, RunKind::Simulation, inside});
    }
    return runs;
}

} // namespace

QString simulator::subCoreOf(const QString &path)
{
    static const QRegularExpression name(
        uR"((?<![a-z])core(\d+)(?:[._]((?:vec|cube)core\d+))?|((?:vec|cube)core\d+))"_s);
    for (const QString &part : {fileNameOf(path), fileNameOf(folderOf(path))}) {
        if (const QRegularExpressionMatch match = name.match(part.toLower()); match.hasMatch())
            return match.hasCaptured(3)
                       ? u"core0."_s + match.captured(3)
                       : u"core"_s + match.captured(1) + (match.hasCaptured(2) ? u'.' + match.captured(2) : QString());
    }
    return u"core0"_s;
}

Producer simulatorProducer()
{
    return {"simulator/",
            recogniseSimulatorFile,
            [](const QString &) { return FileRole(); },
            [](const FileRef &file) {
                return file.role == containerRole ? Neighbourhood()
                                                  : Neighbourhood{folderOf(file.path), uR"(core\d+\..*)"_s};
            },
            groupSimulatorFiles,
            loadSimulation};
}

} // namespace opscope
