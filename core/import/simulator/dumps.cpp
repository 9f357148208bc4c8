#include "core/import/simulator/dumps.h"

#include "core/base/keytable.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/import/producer.h"
#include "core/import/simulator/dumplines.h"
#include "core/import/simulator/instructions.h"
#include "core/import/simulator/roles.h"
#include "core/model/adjacency.h"
#include "core/model/pipeline.h"

namespace opscope {
namespace {

using RecordId = Id<struct RecordTag>;
using KeyId = Id<struct KeyTag>;

struct LogRecord {
    Ticks tick = 0;
    std::uint64_t key = 0; ///< the serial where there is one, else the PC
    std::uint32_t kind = 0;
};

struct InstructionKind {
    SliceKind kind;
    QString pipe;
};

/// What one thread needs only until a sub-core is paired, and so uses again for the next.
struct LogRecords {
    IdVector<RecordId, LogRecord> issues;
    IdVector<RecordId, LogRecord> retirements;
    IdVector<RecordId, Ticks> endOfIssue;

    Ticks lastTick() const
    {
        return std::max(issues.empty() ? 0 : issues.back().tick, retirements.empty() ? 0 : retirements.back().tick);
    }
};

struct SubCoreLogs {
    QString name;
    RunRef files;
    std::vector<InstructionKind> kinds;
    std::map<QString, std::vector<Slice>> slices; ///< by pipe; kinds count from this sub-core's first
};

QString hexText(std::uint64_t address)
{
    return u"0x"_s + QString::number(address, 16);
}

/// Name, pipe and operands come from the issue log alone; the other log's operands often differ.
void readLog(SubCoreLogs &core, FileRole role, IdVector<RecordId, LogRecord> &records, ImportContext &context)
{
    constexpr qint64 usualShortLine = 80;
    const bool isIssueLog = role == simulator::issueLogRole;
    const RunRef logs{.files = core.files.filesOf(role)};
    records.clear();
    reserveLarge(records, static_cast<std::size_t>(logs.size() / usualShortLine));
    KeyTable kinds;
    std::string key;
    QHash<std::uint64_t, int> queued;
    const auto record = [&](const InstructionLine &line) {
        // On 310P a queued instruction is issued twice; the first is its start.
        if (isIssueLog && line.detail.ends_with("from IQ"))
            ++queued[line.pc];
        else if (isIssueLog && !queued.isEmpty() && queued.value(line.pc) > 0 && contains(line.detail, "instr ID is"))
            return void(--queued[line.pc]);
        std::uint32_t kind = 0;
        if (isIssueLog) {
            key.assign(reinterpret_cast<const char *>(&line.pc), sizeof(line.pc)).append(line.pipe);
            if (line.name.ends_with("_FLAG") || line.name.ends_with("_event") || line.name.ends_with("_flag"))
                key.append(line.detail.substr(0, line.detail.find("instr ID")));
            kind = kinds.intern(key);
            if (kind == core.kinds.size())
                core.kinds.push_back(
                    {{.label = toQString(line.name), .hash = hexText(line.pc), .hints = toQString(line.detail)},
                     canonicalPipe(toQString(line.pipe))});
        }
        records.push_back({line.tick, line.serial.value_or(line.pc), kind});
    };
    for (const FileRef &file : logs.files) {
        std::size_t number = 0;
        context.attempt(file.path, [&] {
            forEachBlockOfLines(file.path, context, [&](std::string_view text) {
                while (!text.empty()) {
                    const std::string_view line = consumeLine(text);
                    ++number;
                    if (const std::optional<InstructionLine> parsed = parseInstructionLine(line);
                        parsed && !parsed->pipe.ends_with("Repeat0"))
                        record(*parsed);
                    else if (!parsed && contains(line, "(PC"))
                        context.damage(
                            file.path,
                            Tr::tr("line %1 is cut short or is no instruction, and was skipped").arg(number));
                }
            });
        });
    }
    // Rotated logs come in any order.
    if (!std::ranges::is_sorted(records, {}, &LogRecord::tick))
        std::ranges::stable_sort(records, {}, &LogRecord::tick);
}

/// Drops up to `surplus` records that the next follows within `reach` ticks: some instructions are logged twice.
void foldRepeats(std::vector<LogRecord> &records, std::size_t surplus, Ticks least, Ticks reach)
{
    std::size_t kept = 0;
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Ticks gap = index + 1 < records.size() ? records[index + 1].tick - records[index].tick : -1;
        if (surplus > 0 && gap >= least && gap <= reach)
            --surplus;
        else
            records[kept++] = records[index];
    }
    records.resize(kept);
}

/// In place of an issue's end.
constexpr Ticks folded = -1;
constexpr Ticks neverEnded = -2;

void pairInstructions(SubCoreLogs &core, LogRecords &logs, ImportContext &context)
{
    IdVector<RecordId, LogRecord> &issues = logs.issues;
    IdVector<RecordId, LogRecord> &retirements = logs.retirements;
    QHash<std::uint64_t, KeyId> keys;
    const auto byKey = [&](IdVector<RecordId, LogRecord> &records) {
        for (LogRecord &record : records) {
            KeyId &id = keys[record.key];
            record.key = (id ? id : id = KeyId(keys.size() - 1)).value;
        }
    };
    byKey(issues);
    byKey(retirements);
    const auto index = [&](const IdVector<RecordId, LogRecord> &records) {
        return Adjacency<KeyId, RecordId>(keys.size(), [&](const auto &add) {
            for (const RecordId id : records.ids())
                add(KeyId(records[id].key), id);
        });
    };
    const Adjacency<KeyId, RecordId> issuesOf = index(issues);
    const Adjacency<KeyId, RecordId> retirementsOf = index(retirements);

    // Ends are stored by issue, so that slices come out in order of start.
    IdVector<RecordId, Ticks> &endOf = logs.endOfIssue;
    endOf.assign(issues.size(), folded);
    std::size_t orphans = 0;
    std::vector<LogRecord> starts;
    std::vector<LogRecord> ends;
    for (const KeyId key : IdRange<KeyId>{0, static_cast<std::uint32_t>(keys.size())}) {
        starts.clear();
        ends.clear();
        std::ranges::transform(issuesOf[key], std::back_inserter(starts),
                               [&](RecordId id) { return LogRecord{issues[id].tick, id.value}; });
        std::ranges::transform(retirementsOf[key], std::back_inserter(ends),
                               [&](RecordId id) { return retirements[id]; });
        if (ends.size() > starts.size())
            foldRepeats(ends, ends.size() - starts.size(), 0, 8);
        else
            foldRepeats(starts, starts.size() - ends.size(), 1, 1);
        // From the front, so that a run that stops during a wait loses only that wait's end.
        auto end = ends.begin();
        for (const LogRecord &start : starts) {
            for (; end != ends.end() && end->tick < start.tick; ++end)
                ++orphans;
            endOf[RecordId(start.key)] = end == ends.end() ? neverEnded : (end++)->tick;
        }
        orphans += static_cast<std::size_t>(ends.end() - end);
    }
    if (orphans != 0)
        context.note(
            core.files.files.front().path,
            Tr::tr("instructions that retire without having been issued were skipped: %1").arg(formatCount(orphans)));
}

void makeSlices(SubCoreLogs &core, const LogRecords &logs)
{
    const auto &[issues, retirements, endOf] = logs;
    std::vector<std::size_t> countOfKind(core.kinds.size());
    for (const LogRecord &issue : issues)
        ++countOfKind[issue.kind];
    std::map<QString, std::size_t> countOfPipe;
    std::vector<std::vector<Slice> *> laneOfKind;
    for (std::size_t kind = 0; kind < core.kinds.size(); ++kind) {
        countOfPipe[core.kinds[kind].pipe] += countOfKind[kind];
        laneOfKind.push_back(&core.slices[core.kinds[kind].pipe]);
    }
    for (const auto &[pipe, count] : countOfPipe)
        reserveLarge(core.slices[pipe], count);

    const Ticks last = logs.lastTick();
    QHash<std::uint32_t, SliceKindId> unfinishedKinds;
    const auto unfinishedKindOf = [&](std::uint32_t kind) {
        SliceKindId &id = unfinishedKinds[kind];
        if (!id) {
            id = SliceKindId(core.kinds.size());
            core.kinds.push_back(core.kinds[kind]);
            core.kinds.back().kind.unfinished = true;
        }
        return id;
    };
    for (const RecordId id : issues.ids()) {
        const LogRecord &issue = issues[id];
        if (endOf[id] == neverEnded)
            laneOfKind[issue.kind]->push_back({issue.tick, last - issue.tick, unfinishedKindOf(issue.kind)});
        else if (endOf[id] != folded)
            laneOfKind[issue.kind]->push_back({issue.tick, endOf[id] - issue.tick, SliceKindId(issue.kind)});
    }
}

struct CacheMisses {
    std::vector<std::pair<TimeRange, std::uint64_t>> misses; ///< with the address
};

CacheMisses readCacheLog(const QString &path, const ImportContext &context)
{
    CacheMisses found;
    QHash<std::uint64_t, CacheLine> requests;
    forEachBlockOfLines(path, context, [&](std::string_view text) {
        while (!text.empty()) {
            const std::optional<CacheLine> line = parseCacheLine(consumeLine(text));
            if (line && line->isRequest) {
                requests.insert(line->id, *line);
            } else if (line && requests.contains(line->id)) {
                const CacheLine request = requests.take(line->id);
                found.misses.emplace_back(TimeRange{request.tick, line->tick}, request.address);
            }
        }
    });
    return found;
}

/// A refill that comes after the last instruction holds nothing up, and must not lengthen the run.
void addCacheMisses(SubCoreLogs &core, const CacheMisses &cache, Ticks last)
{
    QHash<std::uint64_t, SliceKindId> kinds;
    for (const auto &[time, address] : cache.misses) {
        if (time.start >= last)
            continue;
        SliceKindId &kind = kinds[address];
        if (!kind) {
            kind = SliceKindId(core.kinds.size());
            core.kinds.push_back(
                {{.label = hexText(address), .hash = hexText(address), .activity = Activity::Overhead}, cacheMissLane});
        }
        core.slices[cacheMissLane].push_back({time.start, time.clippedTo({time.start, last}).length(), kind});
    }
}

void readSubCore(SubCoreLogs &core, LogRecords &logs, ImportContext &context)
{
    CacheMisses cache;
    // Side by side only where there is a single sub-core; otherwise those already run side by side.
    inParallel([&] { readLog(core, simulator::issueLogRole, logs.issues, context); },
               [&] {
                   readLog(core, simulator::retireLogRole, logs.retirements, context);
                   if (const FileRef *log = core.files.fileOf(simulator::cacheLogRole))
                       context.attempt(log->path, [&] { cache = readCacheLog(log->path, context); });
               });
    pairInstructions(core, logs, context);
    makeSlices(core, logs);
    if (!core.slices.empty())
        addCacheMisses(core, cache, logs.lastTick());
}

std::vector<SubCoreLogs> listSubCoreLogs(const RunRef &run, ImportContext &context)
{
    std::vector<SubCoreLogs> cores;
    for (const auto &[name, files] :
         groupBy(run.files, [](const FileRef &file) { return simulator::subCoreOf(file.path); })) {
        const RunRef own{{}, run.kind, files};
        const FileRef *issues = own.fileOf(simulator::issueLogRole);
        const FileRef *retirements = own.fileOf(simulator::retireLogRole);
        if (!simulator::isChosen(name, context.options()) || (issues == nullptr && retirements == nullptr))
            continue;
        if (issues != nullptr && retirements != nullptr)
            cores.push_back({name, own});
        else
            context.damage((issues != nullptr ? issues : retirements)->path,
                           Tr::tr("needs both instr_log and instr_popped_log; this core was skipped"));
    }
    std::ranges::sort(cores, naturalLess, &SubCoreLogs::name);
    return cores;
}

Trace joinSubCores(std::vector<SubCoreLogs> cores)
{
    TraceBuilder<Slice> builder({.ticksAreCycles = true});
    // Sub-cores run the same code, so they share kinds.
    QHash<std::pair<QString, QString>, SliceKindId> shared;
    for (SubCoreLogs &core : cores) {
        IdVector<SliceKindId, SliceKindId> ids;
        for (InstructionKind &own : core.kinds) {
            const bool isFlag =
                own.kind.label.contains(u"FLAG", Qt::CaseInsensitive) || own.kind.label.endsWith(u"_event");
            SliceKindId &id = shared[{own.kind.key(), (own.kind.unfinished ? u"!"_s : QString()) +
                                                          (isFlag ? own.kind.hints : QString())}];
            ids.push_back(id ? id : id = builder.trace().kinds.add(std::move(own.kind)));
        }
        QStringList pipes;
        for (const auto &[pipe, slices] : core.slices) {
            if (!slices.empty())
                pipes.append(pipe);
        }
        std::ranges::stable_sort(pipes, {}, pipeRank);
        for (const QString &pipe : std::as_const(pipes)) {
            std::vector<Slice> &slices =
                builder.slicesOf(builder.lane({core.name}, pipe, LaneRole::Pipe, pipeStartsFolded(pipe)));
            slices = std::move(core.slices[pipe]);
            for (Slice &slice : slices)
                slice.kind = ids[slice.kind];
        }
    }
    return std::move(builder).finish().trace;
}

} // namespace

Trace readDumps(const RunRef &run, ImportContext &context)
{
    std::vector<SubCoreLogs> cores = listSubCoreLogs(run, context);
    {
        std::vector<LogRecords> logs(workerCount());
        parallelFor(cores.size(),
                    [&](std::size_t index, std::size_t worker) { readSubCore(cores[index], logs[worker], context); });
    }
    return joinSubCores(std::move(cores));
}

} // namespace opscope
