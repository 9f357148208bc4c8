#include "core/model/schedulebuilder.h"

#include "core/base/failure.h"
#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QHash>

#include <map>

namespace opscope {
namespace {

std::optional<CoreType> coreTypeOf(LaneRole role)
{
    switch (role) {
    case LaneRole::Cube: return CoreType::Cube;
    case LaneRole::Vector: return CoreType::Vector;
    case LaneRole::HostTasks: return CoreType::Host;
    default: return std::nullopt;
    }
}

/// Spreads executions over buckets of time first, which is several times faster than one sort.
void sortByStart(IdVector<ExecutionId, Execution> &executions, TimeRange extent)
{
    const std::size_t buckets = executions.size() / 4 + 1;
    const double scale = static_cast<double>(buckets - 1) / (static_cast<double>(extent.length()) + 1);
    const auto bucketOf = [&](const Execution &execution) {
        return static_cast<std::size_t>(static_cast<double>(execution.start - extent.start) * scale);
    };
    std::vector<std::uint32_t> next(buckets + 1);
    for (const Execution &execution : executions)
        ++next[bucketOf(execution) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    IdVector<ExecutionId, Execution> sorted(executions.size());
    for (const Execution &execution : executions)
        sorted[ExecutionId(next[bucketOf(execution)]++)] = execution;
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
        std::sort(sorted.begin() + (bucket == 0 ? 0 : next[bucket - 1]), sorted.begin() + next[bucket],
                  [](const Execution &a, const Execution &b) {
                      return std::tie(a.start, a.end, a.slice) < std::tie(b.start, b.end, b.slice);
                  });
    }
    executions = std::move(sorted);
}

void nameKinds(Schedule &schedule)
{
    QHash<QString, int> uses;
    for (TaskKind &kind : schedule.kinds) {
        kind.name = kind.traits.label.isEmpty() ? Tr::tr("subgraph %1").arg(kind.traits.subgraph) : kind.traits.label;
        ++uses[kind.name];
    }
    QHash<QString, int> taken;
    for (TaskKind &kind : schedule.kinds) {
        if (uses[kind.name] > 1)
            kind.name = kind.traits.form == NameForm::CannTask ? kind.traits.title()
                                                               : kind.name + u' ' + coreTypeName(kind.coreType);
        if (const int repeat = ++taken[kind.name]; repeat > 1)
            kind.name += u" (%1)"_s.arg(repeat);
    }
}

void collectExecutions(Schedule &schedule, const Trace &trace, const TaskGraphDraft &draft)
{
    std::map<std::pair<QString, CoreType>, TaskKindId> kindByKey;
    std::array<IdVector<SliceKindId, TaskKindId>, 3> known;
    TimeRange extent = TimeRange::nothing();
    schedule.span = TimeRange::nothing();
    schedule.executions.reserve(draft.taskCount);
    double total = 0;
    for (const LaneId lane : trace.lanes.ids()) {
        const std::optional<CoreType> type = coreTypeOf(trace.lanes[lane].role);
        if (!type)
            continue;
        const CoreId core = schedule.cores.add({trace.lanes[lane].name, *type, lane});
        IdVector<SliceKindId, TaskKindId> &kinds = known[static_cast<std::size_t>(*type)];
        kinds.resize(trace.kinds.size());
        for (const SliceId id : trace.lanes[lane].slices()) {
            if (!draft.taskOfSlice[id])
                continue;
            const Slice &slice = trace.slices[id];
            if (!kinds[slice.kind]) {
                const SliceKind &traits = trace.kinds[slice.kind];
                TaskKindId &kind = kindByKey[{traits.key(), *type}];
                if (!kind)
                    kind = schedule.kinds.add({traits.key(), {}, traits, *type});
                kinds[slice.kind] = kind;
            }
            schedule.executions.push_back(
                {slice.start, slice.end(), draft.taskOfSlice[id], core, kinds[slice.kind], id});
            total += static_cast<double>(slice.duration);
            extent.include(slice.range());
            if (*type != CoreType::Host)
                schedule.span.include(slice.range());
        }
    }
    if (schedule.span.isNothing())
        throw Failure({}, Tr::tr("holds no task that ran on an AIC or AIV core"));
    if (total > static_cast<double>(tickLimit))
        throw Failure({}, Tr::tr("holds task durations too long to be real"));
    sortByStart(schedule.executions, extent);
    nameKinds(schedule);
}

/// Numbers tasks by start, as far as their dependencies allow, so that every analysis is one pass in order.
IdVector<TaskId, TaskId> numberTasks(const Schedule &schedule, const Adjacency<TaskId> &predecessors, std::size_t count)
{
    std::vector<TaskId> byStart;
    byStart.reserve(count);
    IdVector<TaskId, TaskId> numbers(count);
    const auto list = [&](TaskId task) {
        if (!std::exchange(numbers[task], task))
            byStart.push_back(task);
    };
    for (const Execution &execution : schedule.executions)
        list(execution.task);
    const std::size_t executed = byStart.size();
    for (const TaskId task : numbers.ids())
        list(task);
    const auto number = [&](const std::vector<TaskId> &order) {
        for (std::size_t rank = 0; rank < count; ++rank)
            numbers[order[rank]] = TaskId(rank);
    };
    const auto taskAt = [&](std::size_t at) { return byStart[at]; };
    number(dependencyOrder(count, predecessors, taskAt));
    const auto closesCycle = [&](TaskId task) {
        return std::ranges::any_of(predecessors[task], [&](TaskId before) { return numbers[before] > numbers[task]; });
    };
    if (std::ranges::none_of(byStart, closesCycle))
        return numbers;

    // The search breaks a cycle wherever it comes round, but the false edge is one that runs back in time.
    number(byStart);
    const Adjacency<TaskId> plausible(count, [&](const auto &add) {
        for (const TaskId task : byStart) {
            for (const TaskId before : predecessors[task]) {
                const bool isHub = numbers[before].value >= executed;
                if (isHub || numbers[before] < numbers[task])
                    add(task, before);
            }
        }
    });
    number(dependencyOrder(count, plausible, taskAt));
    return numbers;
}

void linkTasks(Schedule &schedule, const std::vector<Link<TaskId>> &edges)
{
    const std::size_t count = schedule.tasks.size();
    const auto forward = [&](const auto &visit) {
        for (const Link<TaskId> &edge : edges) {
            if (edge.from < edge.to)
                visit(edge);
        }
    };
    schedule.predecessors = {count, [&](const auto &add) { forward([&](auto edge) { add(edge.to, edge.from); }); }};
    schedule.successors = {count, [&](const auto &add) { forward([&](auto edge) { add(edge.from, edge.to); }); }};
    schedule.dependencyCount = edges.size();
    schedule.cyclicCount = edges.size() - schedule.successors.pairCount();
}

void describeTasks(Schedule &schedule, const Trace &trace)
{
    schedule.executionsOf = {schedule.tasks.size(), [&](const auto &add) {
                                 for (const ExecutionId id : schedule.executions.ids())
                                     add(schedule.executions[id].task, id);
                             }};
    for (const SliceId slice : trace.slices.ids()) {
        if (const TaskId id = schedule.taskOfSlice[slice]) {
            Task &task = schedule.tasks[id];
            if (trace.slices[slice].start < task.time.start)
                task.slice = slice;
            task.time.include(trace.slices[slice].range());
        }
    }

    struct Draft {
        Stitch stitch;
        int highestFunction = 0;
        StitchId id;
    };
    std::map<int, Draft> stitches;
    const auto numbersOf = [&](const Execution &execution) {
        return schedule.runtime == Runtime::Cann ? trace.origins[execution.slice].numbers : std::array<int, 3>();
    };
    schedule.executionOfSlice.resize(trace.slices.size());
    std::vector<Draft *> draftOf(schedule.executions.size());
    Draft *draft = nullptr;
    for (const ExecutionId id : schedule.executions.ids()) {
        const Execution &execution = schedule.executions[id];
        const std::array<int, 3> numbers = numbersOf(execution);
        if (draft == nullptr || draft->stitch.number != numbers[0])
            draft = &stitches[numbers[0]];
        draft->stitch.number = numbers[0];
        if (execution.end >= draft->stitch.time.end)
            draft->stitch.last = id;
        draft->stitch.time.include({execution.start, execution.end});
        draft->highestFunction = std::max(draft->highestFunction, numbers[1]);
        draftOf[id.value] = draft;
        schedule.executionOfSlice[execution.slice] = id;
    }
    for (auto &[number, entry] : stitches) {
        entry.id = schedule.stitches.add(entry.stitch);
        schedule.rootInstances += static_cast<std::size_t>(entry.highestFunction) + 1;
    }
    for (const ExecutionId id : schedule.executions.ids())
        schedule.tasks[schedule.executions[id].task].stitch = draftOf[id.value]->id;
}

void placeHubs(Schedule &schedule)
{
    IdVector<TaskId, ExecutionId> firstNeed(schedule.tasks.size());
    for (std::size_t index = schedule.tasks.size(); index-- > 0;) {
        const TaskId task(index);
        if (!schedule.isHub(task)) {
            firstNeed[task] = schedule.executionsOf[task].front();
            continue;
        }
        for (const TaskId successor : schedule.successors[task])
            firstNeed[task] = std::min(firstNeed[task], firstNeed[successor]);
        if (firstNeed[task])
            schedule.hubs.emplace_back(firstNeed[task], task);
    }
    std::ranges::sort(schedule.hubs);
}

} // namespace

Schedule buildSchedule(const Trace &trace, TaskGraphDraft draft)
{
    const StepTimer timer("build schedule");
    Schedule schedule;
    schedule.runtime = draft.runtime;
    schedule.time = trace.time;
    Adjacency<TaskId> recorded;
    inParallel([&] { collectExecutions(schedule, trace, draft); },
               [&] {
                   recorded = {draft.taskCount, [&](const auto &add) {
                                   for (const Link<TaskId> &edge : draft.edges)
                                       add(edge.to, edge.from);
                               }};
                   schedule.tasks.resize(draft.taskCount, {TimeRange::nothing(), {}, {}});
               });

    const IdVector<TaskId, TaskId> numbers = numberTasks(schedule, recorded, draft.taskCount);
    recorded = {};
    inParallel(
        [&] {
            for (Execution &execution : schedule.executions)
                execution.task = numbers[execution.task];
            for (TaskId &task : draft.taskOfSlice)
                task = task ? numbers[task] : task;
            schedule.taskOfSlice = std::move(draft.taskOfSlice);
            describeTasks(schedule, trace);
        },
        [&] {
            for (Link<TaskId> &edge : draft.edges)
                edge = {numbers[edge.from], numbers[edge.to]};
            linkTasks(schedule, draft.edges);
        });
    placeHubs(schedule);
    return schedule;
}

} // namespace opscope
