#include "core/import/pypto/simplergraph.h"

#include "core/base/tr.h"
#include "core/import/pypto/roles.h"

namespace opscope {
namespace {

std::int64_t taskNumberOf(const SliceOrigin &origin)
{
    return std::int64_t(origin.numbers[0]) << 32 | static_cast<std::uint32_t>(origin.numbers[2]);
}

std::int64_t taskNumberOf(JsonValue value)
{
    // Ids are decimal strings, and too large for a double.
    return static_cast<std::int64_t>(value.text().toULongLong());
}

/// Keeps one edge for each pair of different tasks.
void removeRepeats(TaskGraphDraft &graph)
{
    const Adjacency<TaskId> successors(graph.taskCount, [&](const auto &add) {
        for (const Link<TaskId> &edge : graph.edges)
            add(edge.from, edge.to);
    });
    IdVector<TaskId, TaskId> lastSource(graph.taskCount);
    graph.edges.clear();
    for (const TaskId from : lastSource.ids()) {
        for (const TaskId to : successors[from]) {
            if (from != to && std::exchange(lastSource[to], from) != from)
                graph.edges.push_back({from, to});
        }
    }
    graph.edges.shrink_to_fit();
}

/// Without a name map the converter writes `task(..)` or `func_3_a(..)`; the files beside it may know better.
void applyKernelNames(Trace &trace, const SimplerSidecars &sidecars)
{
    QHash<QString, SliceKindId> named;
    IdVector<SliceKindId, char> isAnonymous;
    for (const SliceKind &kind : trace.kinds) {
        const bool lacksName = kind.label == u"task" || kind.label == u"task_spmd" || kind.label.startsWith(u"func_");
        isAnonymous.push_back(kind.form == NameForm::SimplerTask && lacksName ? 1 : 0);
    }
    for (const SliceId id : trace.slices.ids()) {
        Slice &slice = trace.slices[id];
        const std::optional<CoreType> type =
            isAnonymous[slice.kind] != 0 ? coreTypeOf(trace.lanes[slice.lane].name) : std::nullopt;
        if (const QString name = type ? sidecars.kernelName(taskNumberOf(trace.origins[id]), *type) : QString();
            !name.isEmpty()) {
            SliceKindId &kind = named[name];
            if (!kind)
                kind = trace.kinds.add({.label = name, .form = NameForm::SimplerTask});
            slice.kind = kind;
        }
    }
}

} // namespace

SimplerSidecars SimplerSidecars::read(const RunRef &run, ImportContext &context)
{
    SimplerSidecars sidecars;
    QHash<std::int64_t, QString> names;
    if (const FileRef *file = run.fileOf(pypto::nameMapRole)) {
        context.attempt(file->path, [&] {
            const JsonDocument document = JsonDocument::read(file->path);
            for (const auto &[id, name] : document["callable_id_to_name"].members())
                names.insert(id.toLongLong(), name.text());
        });
    }
    if (const FileRef *file = run.fileOf(pypto::dependenciesRole)) {
        context.attempt(file->path, [&] {
            const JsonDocument document = JsonDocument::read(file->path);
            sidecars.dependenciesPath = file->path;
            for (const JsonValue edge : document["edges"].items())
                sidecars.edges.push_back({taskNumberOf(edge["pred"]), taskNumberOf(edge["succ"])});
            for (const JsonValue task : document["tasks"].items()) {
                std::array<QString, 3> &kernels = sidecars.kernelNames[taskNumberOf(task["task_id"])];
                const std::vector<JsonValue> ids = task["kernel_ids"].items();
                for (std::size_t slot = 0; slot < std::min(ids.size(), kernels.size()); ++slot) {
                    if (const std::int64_t id = ids[slot].integer().value_or(-1); id >= 0)
                        kernels[slot] = names.value(id, u"func_%1"_s.arg(id));
                }
            }
        });
    }
    return sidecars;
}

QString SimplerSidecars::kernelName(std::int64_t task, CoreType type) const
{
    const auto [cube, firstVector, secondVector] = kernelNames.value(task);
    return type == CoreType::Cube ? cube : firstVector.isEmpty() ? secondVector : firstVector;
}

TaskGraphDraft groupSimplerTasks(const Trace &trace, const SimplerSidecars &sidecars, ImportContext &context)
{
    TaskGraphDraft graph{.runtime = Runtime::Simpler};
    graph.taskOfSlice.resize(trace.slices.size());
    QHash<std::int64_t, TaskId> tasks;
    const auto taskFor = [&](std::int64_t number) {
        TaskId &task = tasks[number];
        return task ? task : task = TaskId(graph.taskCount++);
    };
    bool allAreListed = true;
    for (const Lane &lane : trace.lanes) {
        const bool isCore = lane.isCore();
        for (const SliceId slice : isCore || lane.role == LaneRole::Hubs ? lane.slices() : SliceRow()) {
            const SliceKind &kind = trace.kindOf(slice);
            const std::int64_t number = taskNumberOf(trace.origins[slice]);
            if (kind.form == NameForm::SimplerTask)
                graph.taskOfSlice[slice] = taskFor(number);
            else if (kind.activity == Activity::Work)
                graph.taskOfSlice[slice] = TaskId(graph.taskCount++);
            allAreListed = allAreListed &&
                           (!isCore || kind.form != NameForm::SimplerTask || sidecars.kernelNames.contains(number));
        }
    }
    if (!allAreListed && !sidecars.kernelNames.isEmpty()) {
        context.note(sidecars.dependenciesPath, Tr::tr("describes other tasks than the swimlane, and was not used"));
        return graph;
    }
    for (const auto &[from, to] : sidecars.edges)
        graph.edges.push_back({taskFor(from), taskFor(to)});
    removeRepeats(graph);
    return graph;
}

TaskGraphDraft bindSimplerGraph(AssembledTrace &assembled, const RunRef &run, ImportContext &context)
{
    Trace &trace = assembled.trace;
    for (SliceKind &kind : trace.kinds) {
        if (kind.form == NameForm::Plain && kind.label == u"setup")
            kind.activity = Activity::Overhead;
        else if (kind.form == NameForm::Plain && (kind.label.startsWith(u"idle(") || kind.label.startsWith(u"scan(")))
            kind.activity = Activity::Wait;
    }
    const SimplerSidecars sidecars = SimplerSidecars::read(run, context);
    TaskGraphDraft graph = groupSimplerTasks(trace, sidecars, context);
    if (!graph.edges.empty()) {
        applyKernelNames(trace, sidecars);
    } else {
        // Each dependency is drawn in two views, and between all slices of multi-core tasks.
        const auto bindEdge = [&](const RawFlow &flow) {
            const LaneId lane = assembled.laneOf(flow.toTrack);
            return flow.isDependency && lane && trace.lanes[lane].role != LaneRole::Thread
                       ? assembled.bindAsChrome(flow)
                       : Arrow();
        };
        for (const Arrow &arrow : assembled.bindFlows(bindEdge)) {
            if (graph.taskOfSlice[arrow.from] && graph.taskOfSlice[arrow.to])
                graph.edges.push_back({graph.taskOfSlice[arrow.from], graph.taskOfSlice[arrow.to]});
        }
        removeRepeats(graph);
    }
    trace.arrows = assembled.bindFlows(
        [&](const RawFlow &flow) { return flow.isDependency ? Arrow() : assembled.bindAsChrome(flow); });
    return graph;
}

} // namespace opscope
