#include "core/import/pypto/producer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/chrome/producer.h"
#include "core/import/health/healthreader.h"
#include "core/import/pypto/bubblelog.h"
#include "core/import/pypto/rawrecords.h"
#include "core/import/pypto/roles.h"
#include "core/import/pypto/swimlane.h"

#include <ranges>

namespace opscope {
namespace {

using namespace pypto;

FileRole recogniseTrace(const FileSample &sample)
{
    const auto says = [&](std::string_view text) { return sample.hasKey(text); };
    if (says("Machine View") || says("Worker View") || says("AICore View") || says("Fake Core_0"))
        return says("freq") ? swimlaneWithLaunchRole : swimlaneRole;
    // A swimlane with the AI CPU's events in front starts just like their own file; only the ends differ.
    if (contains(sample.head(), "\"AICPU-") || (says("AICPU View") && says("aicpu")))
        return contains(sample.tail(), R"("freq")") ? launchTraceRole : swimlaneWithLaunchRole;
    const bool endsLikeOne = contains(sample.tail(), "machine-view-last-dep") || contains(sample.tail(), "ReadyCount_");
    return says("event-hint") || endsLikeOne ? swimlaneRole : FileRole();
}

FileRole recognisePyptoFile(const FileSample &sample)
{
    if (!sample.isJson() || contains(sample.head(), "] Execute task num")) {
        const QString &text = sample.text();
        if (text.contains(u"] execute task num") || text.contains(u"tasks in waiting schedule"))
            return bubbleLogRole;
        return text.contains(u"seqno") && text.contains(u"roothash") && text.contains(u"successors")
                   ? dynamicTopologyRole
                   : FileRole();
    }
    if (looksLikeChromeTrace(sample))
        return recogniseTrace(sample);
    if (const FileRole role = recogniseHealthFile(sample); !role.empty())
        return role;
    if (sample.hasKey("blockIdx") && sample.hasKey("execStart"))
        return cannRecordsRole;
    if (sample.hasKey("aicore_tasks") || sample.hasKey("chip_swimlane_level") || sample.hasKey("l2_swimlane_level"))
        return simplerRecordsRole;
    if (sample.hasKey("successors") && sample.hasKey("taskId"))
        return staticTopologyRole;
    if (sample.hasKey("callable_id_to_name"))
        return nameMapRole;
    const bool listsEdges = sample.hasKey("pred") && sample.hasKey("succ");
    return listsEdges || (sample.hasKey("task_id") && sample.hasKey("kernel_ids")) ? dependenciesRole : FileRole();
}

FileRole guessPyptoRole(const QString &name)
{
    if (name.startsWith(u"merged_swimlane") && name.endsWith(u".json"))
        return swimlaneRole;
    if (name.endsWith(u"healthreport.json") || name.endsWith(u"graph_health_report.json"))
        return healthReportRole;
    if (name == u"tilefwk_l1_prof_data.json")
        return cannRecordsRole;
    if (name == u"dyn_topo.txt")
        return dynamicTopologyRole;
    return name == u"bubble_analysis.log" ? bubbleLogRole : FileRole();
}

bool isSwimlane(const FileRef &file)
{
    return file.role == swimlaneRole || file.role == swimlaneWithLaunchRole;
}

bool isRecords(const FileRef &file)
{
    return file.role == cannRecordsRole || file.role == simplerRecordsRole;
}

bool isHealth(const FileRef &file)
{
    return file.role == healthReportRole || file.role == graphRole;
}

/// A folder is one run, unless someone has gathered several swimlanes or logs in it.
void addRunsOfFolder(const QString &folder, const std::vector<FileRef> &files, std::vector<RunRef> &runs)
{
    const std::array<std::function<bool(const FileRef &)>, 4> ranks{
        isSwimlane, [](const FileRef &file) { return file.role == bubbleLogRole; }, isRecords,
        [](const FileRef &file) { return file.role == launchTraceRole; }};
    for (const auto &isMain : ranks) {
        const auto count = std::ranges::count_if(files, isMain);
        if (count == 0)
            continue;
        for (const FileRef &main : files | std::views::filter(isMain)) {
            RunRef &run = runs.emplace_back(RunRef{count == 1 ? folder : main.path, RunKind::Pypto, {main}});
            // With several runs there is no telling whose the log or the records are; graphs are checked when read.
            std::ranges::copy_if(files, std::back_inserter(run.files), [&](const FileRef &file) {
                return !isMain(file) && (count == 1 || (file.role != bubbleLogRole && !isRecords(file)));
            });
        }
        return;
    }
    std::vector<FileRef> health;
    std::ranges::copy_if(files, std::back_inserter(health), isHealth);
    if (!health.empty())
        runs.push_back({folder, RunKind::Pypto, health});
}

std::vector<RunRef> groupPyptoFiles(const std::vector<FileRef> &files)
{
    std::vector<RunRef> runs;
    for (const auto &[folder, inside] : groupBy(files, [](const FileRef &file) {
             return isHealth(file) ? runFolderOfHealthFile(file.path) : folderOf(file.path);
         }))
        addRunsOfFolder(folder, inside, runs);
    return runs;
}

/// Takes the best source of timings that can be read: the swimlane, the raw records, the log, the AI CPU trace.
void loadPyptoRun(Run &run, ImportContext &context)
{
    std::vector<std::pair<QString, std::function<void()>>> sources;
    const FileRef &main = run.ref.files.front();
    if (isSwimlane(main))
        sources.emplace_back(main.path, [&] { readSwimlane(run, context); });
    const auto records = std::ranges::find_if(run.ref.files, isRecords);
    if (records != run.ref.files.end())
        sources.emplace_back(records->path, [&] { readRawRecords(run, *records, context); });
    if (const FileRef *log = run.ref.fileOf(bubbleLogRole))
        sources.emplace_back(log->path, [&, log] { run.bubbleLog = readBubbleLog(log->path, context); });
    if (main.role == launchTraceRole)
        sources.emplace_back(main.path, [&] { readSwimlane(run, context); });

    run.health = readHealth(run.ref, context);
    if (sources.empty() && (!run.health->reports.empty() || !run.health->graphFiles.empty()))
        return;
    for (const auto &[path, read] : sources) {
        if (sources.size() == 1)
            return read();
        if (context.attempt(path, read))
            return;
    }
    throw Failure({}, Tr::tr("none of its files could be read"));
}

} // namespace

Producer pyptoProducer()
{
    return {"pypto/",
            recognisePyptoFile,
            guessPyptoRole,
            [](const FileRef &file) {
                return isSwimlane(file) || isRecords(file)
                           ? Neighbourhood{folderOf(file.path), u"Pass_.*|computation_graph"_s}
                           : Neighbourhood();
            },
            groupPyptoFiles,
            loadPyptoRun};
}

} // namespace opscope
