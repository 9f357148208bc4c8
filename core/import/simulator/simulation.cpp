#include "core/import/simulator/simulation.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/chrome/tracescan.h"
#include "core/import/csv.h"
#include "core/import/simulator/clock.h"
#include "core/import/simulator/dumps.h"
#include "core/import/simulator/instructions.h"
#include "core/import/simulator/roles.h"
#include "core/import/simulator/sourcelines.h"

#include <QSet>

namespace opscope {
namespace {

using namespace simulator;

/// On 950 six pipes share process 0 and its lanes, and only an event's colour tells its pipe.
void splitSharedPipes(RawTrace &raw, std::size_t trackIndex)
{
    static const QHash<QString, QString> pipes{{u"thread_state_unknown"_s, u"PUSHQ"_s},
                                               {u"thread_state_running"_s, u"RVECEX"_s},
                                               {u"startup"_s, u"RVECLD"_s},
                                               {u"thread_state_runnable"_s, u"RVECST"_s},
                                               {u"yellow"_s, u"RVECSU"_s},
                                               {u"thread_state_iowait"_s, u"RVECLP"_s}};
    std::map<QString, std::vector<SliceDraft>> byPipe;
    for (const SliceDraft &slice : std::exchange(raw.tracks[trackIndex].slices, {}))
        byPipe[pipes.value(raw.kinds[slice.kind].colourName, u"ALL"_s)].push_back(slice);
    for (auto &[pipe, slices] : byPipe)
        raw.tracks.push_back(
            {.processName = raw.tracks[trackIndex].processName, .threadName = pipe, .slices = std::move(slices)});
}

Trace readSimulatorTraces(std::vector<ByteSource> files, FileRole role, ImportContext &context)
{
    RawTrace raw = scanChromeTraces(std::move(files), context, {.timesAreCycles = role == cycleTraceRole});
    for (std::size_t index = 0, count = raw.tracks.size(); index < count; ++index) {
        RawTrack &track = raw.tracks[index];
        const bool isOwnFile = role == subCoreTraceRole;
        track.threadName = canonicalPipe(isOwnFile ? track.processName : track.tid);
        track.processName =
            isOwnFile ? subCoreOf(raw.files[track.file].path()) : QString(track.pid).replace(u'_', u'.');
        if (!isChosen(track.processName, context.options()))
            track.slices.clear();
        else if (isOwnFile && track.pid == u"0")
            splitSharedPipes(raw, index);
    }
    AssembledTrace assembled(std::move(raw), placePipe);
    Trace &trace = assembled.trace;
    // Within a sub-core, flags are paired by their operands; only the file knows the arrows between sub-cores.
    trace.arrows = assembled.bindFlows([&](const RawFlow &flow) {
        const LaneId from = assembled.laneOf(flow.fromTrack);
        const LaneId to = assembled.laneOf(flow.toTrack);
        return from && to && trace.lanes[from].group != trace.lanes[to].group ? assembled.bindAsChrome(flow) : Arrow();
    });
    return std::move(trace);
}

Trace readBestTimings(const RunRef &run, const std::optional<Container> &container, ImportContext &context)
{
    const auto coresWith = [&](FileRole role) {
        QSet<QString> names;
        for (const FileRef &file : run.filesOf(role))
            names.insert(subCoreOf(file.path));
        return names.size();
    };
    const auto scan = [&](FileRole role) {
        std::vector<ByteSource> files;
        for (const FileRef &file : run.filesOf(role))
            files.push_back(context.open(file.path));
        return readSimulatorTraces(std::move(files), role, context);
    };
    const qsizetype dumped = std::max(coresWith(issueLogRole), coresWith(retireLogRole));
    if (dumped > 0 && dumped >= std::max(coresWith(subCoreTraceRole), coresWith(instructionTableRole)))
        return readDumps(run, context);
    if (run.fileOf(wholeTraceRole) != nullptr)
        return scan(wholeTraceRole);
    if (const Container::Block *block = container ? container->find(Container::Type::Trace) : nullptr)
        return readSimulatorTraces({block->bytes}, wholeTraceRole, context);
    if (dumped > 0 && dumped >= coresWith(subCoreTraceRole))
        return readDumps(run, context);
    const FileRole role = run.fileOf(subCoreTraceRole) != nullptr ? subCoreTraceRole : cycleTraceRole;
    return run.fileOf(role) != nullptr ? scan(role) : Trace();
}

/// Dumps do not tell their clock, but the traces that msprof made of them do. Small ones are enough.
std::optional<double> clockOfTracesBeside(const RunRef &run)
{
    qint64 budget = qint64(32) << 20;
    std::vector<FileRef> files = run.filesOf(subCoreTraceRole);
    std::ranges::copy(run.filesOf(wholeTraceRole), std::back_inserter(files));
    std::ranges::sort(files, {}, &FileRef::size);
    std::optional<double> mhz;
    for (auto file = files.begin(); !mhz && file != files.end() && (budget -= file->size) >= 0; ++file) {
        ImportContext aside;
        aside.attempt(file->path, [&] {
            mhz = clockFromSetFlags(readSimulatorTraces({aside.open(file->path)}, file->role, aside));
        });
    }
    return mhz;
}

std::optional<Trace> interpretSimulation(Trace trace, const RunRef &run, const Options &options)
{
    if (trace.slices.empty())
        return std::nullopt;
    interpretInstructions(trace);
    TimeBase &time = trace.time;
    time.clockMhz = chosenClockMhz(options);
    if (!time.clockMhz)
        time.clockMhz = time.ticksAreCycles ? clockOfTracesBeside(run) : clockFromSetFlags(trace);
    if (time.ticksAreCycles)
        time.ticksPerMicrosecond = time.clockMhz.value_or(defaultClockMhz);
    // One long wait among many short instructions is no stray timestamp.
    trace.focus = trace.extent;
    trace.zero = trace.extent.start;
    return trace;
}

std::vector<CostRow> readCostTable(const QString &path, ImportContext &context)
{
    const CsvTable table(path, {u"cycles"}, context);
    const qsizetype address = table.columnOf({u"addr"});
    std::vector<CostRow> rows;
    for (const CsvTable::Row &row : table.rows()) {
        const auto text = [&](std::initializer_list<QStringView> names) {
            return table.text(row, table.columnOf(names));
        };
        const auto number = [&](std::initializer_list<QStringView> names) {
            return table.number(row, table.columnOf(names));
        };
        // Addresses are hex in older files and decimal in newer ones.
        bool isWhole = true;
        const QString key = address >= 0
                                ? u"0x"_s + QString::number(table.text(row, address).toULongLong(&isWhole, 0), 16)
                                : text({u"code", u"line"});
        if (!isWhole)
            context.damage(path, Tr::tr("line %1, column %2: \"%3\" is not a number")
                                     .arg(QString::number(row.line), u"addr"_s, table.text(row, address).left(40)));
        rows.push_back({key, text({u"instr", u"instr name"}), canonicalPipe(text({u"pipe"})),
                        text({u"detail", u"instr detail"}), number({u"call_count", u"call count"}).value_or(0),
                        number({u"cycles"}).value_or(0), number({u"running_time(us)"})});
    }
    return rows;
}

Pipeline listSubCores(const Run &run, ImportContext &context)
{
    std::map<QString, Pipeline::SubCore, decltype(&naturalLess)> cores(naturalLess);
    for (const GroupId group : run.trace ? run.trace->groups.ids() : IdRange<GroupId>())
        cores[run.trace->groups[group].name].group = group;
    for (const FileRef &file : run.ref.files) {
        const QString name = subCoreOf(file.path);
        if ((file.role != instructionTableRole && file.role != lineTableRole) || !isChosen(name, context.options()))
            continue;
        std::vector<CostRow> rows;
        context.attempt(file.path, [&] { rows = readCostTable(file.path, context); });
        if (!rows.empty())
            (file.role == lineTableRole ? cores[name].lines : cores[name].instructions) = std::move(rows);
    }
    Pipeline pipeline;
    QStringList untraced;
    for (auto &[name, core] : cores) {
        core.name = name;
        if (!core.group)
            untraced.append(name);
        pipeline.cores.push_back(std::move(core));
    }
    if (!untraced.isEmpty() && run.trace)
        context.damage(
            run.ref.path,
            Tr::tr("the timeline lacks sub-cores that left tables but no trace: %1").arg(untraced.join(u", ")));
    return pipeline;
}

} // namespace

void loadSimulation(Run &run, ImportContext &context)
{
    const Options &options = context.options();
    std::optional<Container> container;
    if (const FileRef *file = run.ref.fileOf(containerRole))
        container.emplace(context.open(file->path), context);
    context.attempt(run.ref.path, [&] {
        run.trace = interpretSimulation(readBestTimings(run.ref, container, context), run.ref, options);
    });
    Pipeline pipeline = listSubCores(run, context);
    if (pipeline.cores.empty())
        throw Failure({}, options.core.isEmpty() ? Tr::tr("holds no instructions")
                                                 : Tr::tr("has no core \"%1\"").arg(options.core));
    Trace *trace = run.trace ? &*run.trace : nullptr;
    if (trace != nullptr && !options.objectFile.isEmpty())
        context.attempt(options.objectFile, [&] { mapLinesFromObject(*trace, options.objectFile, run.ref); });
    if (container)
        takeSourcesFromContainer(*container, trace, pipeline);
    if (trace != nullptr && !hasSourceLines(*trace))
        mapLinesFromObjectBeside(*trace, run.ref);
    if (!options.sourceFolder.isEmpty())
        findSources(options.sourceFolder, trace, pipeline, context);
    run.pipeline = std::make_shared<const Pipeline>(std::move(pipeline));
}

} // namespace opscope
