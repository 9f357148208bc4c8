#include "core/import/pypto/rawrecords.h"

#include "core/base/tr.h"
#include "core/import/pypto/lanes.h"
#include "core/import/pypto/roles.h"
#include "core/import/pypto/simplergraph.h"
#include "core/import/pypto/swimlane.h"
#include "core/import/pypto/topology.h"

#include <QRegularExpression>

#include <cmath>

namespace opscope {
namespace {

/// Collects timer readings as a trace in picoseconds.
class RecordCollector
{
public:
    RecordCollector(QString path, double clockMhz, ImportContext &context)
        : m_path(std::move(path)), m_clockMhz(clockMhz), m_context(context)
    {
    }

    RawTrack &addLane(const QString &process, const QString &name)
    {
        return m_raw.tracks.emplace_back(RawTrack{.processName = process, .threadName = name, .isDeclared = true});
    }
    RawTrack &lane(std::size_t index) { return m_raw.tracks[index]; }

    void add(RawTrack &track, JsonValue start, JsonValue end, const SliceKind &kind,
             std::array<std::int32_t, 3> numbers)
    {
        const std::optional<Ticks> from = ticksOf(start);
        const std::optional<Ticks> to = ticksOf(end);
        if (!from || !to || *to < *from)
            return m_context.damage(
                m_path, Tr::tr("a record of %1 has no valid start and end, and was skipped").arg(track.threadName));
        SliceKindId &id = m_kinds[kind.key() + kind.rootHash];
        if (!id)
            id = m_raw.kinds.add({kind, {}});
        track.slices.push_back({*from, *to - *from, {.numbers = numbers}, id, {}});
    }

    Trace finish() && { return AssembledTrace(std::move(m_raw), placePyptoTrack).trace; }

private:
    std::optional<Ticks> ticksOf(JsonValue reading)
    {
        const std::optional<std::int64_t> count = reading.integer();
        if (!count || *count < 0)
            return std::nullopt;
        if (!m_first) {
            m_first = count;
            m_raw.time.origin = static_cast<std::int64_t>(std::min(1e18, static_cast<double>(*count) / m_clockMhz));
        }
        const double sinceOrigin = static_cast<double>(*count) - static_cast<double>(m_raw.time.origin) * m_clockMhz;
        const double picoseconds = sinceOrigin / m_clockMhz * 1e6;
        return std::abs(picoseconds) < 1e16 ? std::optional(std::llround(picoseconds)) : std::nullopt;
    }

    QString m_path;
    double m_clockMhz;
    ImportContext &m_context;
    RawTrace m_raw;
    QHash<QString, SliceKindId> m_kinds;
    std::optional<std::int64_t> m_first;
};

/// The file does not store its timer's frequency.
double cannClockOf(const std::vector<JsonValue> &cores, const QString &path, ImportContext &context)
{
    if (context.options().clockMhz)
        return *context.options().clockMhz;
    double mhz = 50;
    for (const JsonValue core : cores) {
        const std::vector<JsonValue> tasks = core["tasks"].items();
        if (core["coreType"].text().contains(u'_'))
            mhz = 1800;
        else if (core["blockIdx"].integer() > 80 ||
                 std::ranges::any_of(tasks, [](JsonValue task) { return task["syncEvents"].exists(); }))
            mhz = 1000;
    }
    context.note(
        path,
        Tr::tr("does not store its timer frequency; %1 MHz was assumed. Set the clock if that is wrong: A2 and A3 "
               "use 50, A5 uses 1000, the simulator 1800")
            .arg(mhz));
    return mhz;
}

void readCannRecords(Run &run, const QString &path, ImportContext &context)
{
    const JsonDocument document = JsonDocument::read(path);
    const std::vector<JsonValue> cores = document.root().items();
    if (cores.empty())
        throw Failure(path, Tr::tr("holds no records; the recording failed"));
    const Topology topology = readTopology(run.ref, context).value_or(Topology());
    TaskLookup nodes;
    bool packsInto16Bits = false;
    for (std::size_t index = 0; index < topology.nodes.size(); ++index) {
        nodes.add(topology.nodes[index].stitch, topology.nodes[index].task, TaskId(index));
        packsInto16Bits = packsInto16Bits || (topology.nodes[index].task & 0xf0000) != 0;
    }
    const int shift = packsInto16Bits ? 16 : 20;
    const auto hashText = [](std::uint64_t hash) { return hash == 0 ? QString() : QString::number(hash); };

    static const QRegularExpression hubTypes(u"^(HUB|MIX|GMATOMIC)"_s, QRegularExpression::CaseInsensitiveOption);
    RecordCollector collector(path, cannClockOf(cores, path, context), context);
    for (std::size_t place = 0; const JsonValue core : cores) {
        context.advance();
        ++place;
        const QString typeName = core["coreType"].text().trimmed();
        const std::optional<CoreType> type = coreTypeOf(typeName);
        const std::optional<double> block = core["blockIdx"].number();
        if (!block || (!type && !typeName.contains(hubTypes))) {
            context.damage(
                path,
                Tr::tr("core %1 in the list has no valid \"blockIdx\" or \"coreType\", and was skipped").arg(place));
            continue;
        }
        const QString prefix = !type ? u"HUB"_s : type == CoreType::Host ? u"AI-CPU"_s : coreTypeName(*type);
        RawTrack &lane = collector.addLane(u"Machine View"_s, prefix + u'_' + QString::number(*block + 1));
        for (const JsonValue task : core["tasks"].items()) {
            const auto stitch = static_cast<std::int32_t>(task["seqNo"].integer().value_or(0));
            const std::int64_t number = task["taskId"].integer().value_or(0);
            const JsonValue leaf = task["leafIndex"].exists() ? task["leafIndex"] : task["subGraphId"];
            SliceKind kind{.subgraph = static_cast<int>(leaf.integer().value_or(-1)), .form = NameForm::CannTask};
            if (const TaskId known = nodes.find(stitch, number)) {
                const Topology::Node &node = topology.nodes[known.value];
                kind = {node.label,
                        hashText(node.leafHash),
                        hashText(node.rootHash),
                        {},
                        {},
                        node.rootIndex,
                        node.subgraph >= 0 ? node.subgraph : kind.subgraph,
                        NameForm::CannTask};
            }
            collector.add(lane, task["execStart"], task["execEnd"], kind,
                          {stitch, static_cast<std::int32_t>(number >> shift),
                           static_cast<std::int32_t>(number & ((1 << shift) - 1))});
        }
    }
    Trace trace = std::move(collector).finish();

    // Nodes without a record stay as hubs; records without a node get numbers after them.
    TaskGraphDraft graph{.runtime = Runtime::Cann, .taskCount = topology.nodes.size()};
    for (const SliceOrigin &origin : trace.origins) {
        const TaskId known =
            nodes.find(origin.numbers[0], std::int64_t(origin.numbers[1]) << shift | origin.numbers[2]);
        graph.taskOfSlice.push_back(known ? known : TaskId(graph.taskCount++));
    }
    if (auto edges = nodes.edgesOf(topology))
        graph.edges = std::move(*edges);
    else
        context.damage(topology.path, Tr::tr("names successors that it does not list, and was not used"));
    Schedule schedule = buildSchedule(trace, std::move(graph));
    adoptSchedule(run, std::move(trace), std::move(schedule), context);
}

void addSimplerPhases(RecordCollector &collector, JsonValue threads, const QString &process, const QString &prefix)
{
    int index = 0;
    for (const JsonValue thread : threads.items()) {
        RawTrack &lane = collector.addLane(process, prefix + QString::number(index++));
        for (const JsonValue phase : thread.items()) {
            const QString name = phase["kind"].exists() ? phase["kind"].text() : u"submit"_s;
            collector.add(lane, phase["start_cycles"], phase["end_cycles"], {.label = name}, {});
        }
    }
}

void readSimplerRecords(Run &run, const QString &path, ImportContext &context)
{
    const JsonDocument document = JsonDocument::read(path);
    const double hertz = document["metadata"]["clock_freq_hz"].number().value_or(0);
    const std::vector<JsonValue> types = document["metadata"]["core_types"].items();
    if (hertz < 1000 || types.empty())
        throw Failure(path, Tr::tr("lacks the clock frequency or the core types in its \"metadata\""));
    const SimplerSidecars sidecars = SimplerSidecars::read(run.ref, context);

    RecordCollector collector(path, hertz / 1e6, context);
    for (std::size_t core = 0; core < types.size(); ++core)
        collector.addLane(u"Worker View"_s, types[core].text().toUpper() + u'_' + QString::number(core));
    for (const JsonValue row : document["aicore_tasks"].items()) {
        const std::vector<JsonValue> cells = row.items();
        const auto core = static_cast<std::size_t>(cells.size() >= 5 ? cells[0].integer().value_or(-1) : -1);
        if (core >= types.size()) {
            context.damage(
                path, Tr::tr("a record of %1 has no valid start and end, and was skipped").arg(row.text().left(40)));
            continue;
        }
        RawTrack &lane = collector.lane(core);
        const std::int64_t number = cells[1].integer().value_or(0);
        const QString name = sidecars.kernelName(number, coreTypeOf(lane.threadName).value_or(CoreType::Vector));
        collector.add(lane, cells[3], cells[4],
                      {.label = name.isEmpty() ? u"task"_s : name, .form = NameForm::SimplerTask},
                      {static_cast<std::int32_t>(number >> 32), 0, static_cast<std::int32_t>(number)});
    }
    addSimplerPhases(collector, document["aicpu_scheduler_phases"], u"AICPU Scheduler"_s, u"Sched_"_s);
    addSimplerPhases(collector, document["aicpu_orchestrator_phases"], u"AICPU Orchestrator"_s, u"Orch_"_s);
    Trace trace = std::move(collector).finish();
    Schedule schedule = buildSchedule(trace, groupSimplerTasks(trace, sidecars, context));
    adoptSchedule(run, std::move(trace), std::move(schedule), context);
}

} // namespace

void readRawRecords(Run &run, const FileRef &records, ImportContext &context)
{
    (records.role == pypto::cannRecordsRole ? readCannRecords : readSimplerRecords)(run, records.path, context);
}

} // namespace opscope
