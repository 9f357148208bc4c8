#include "core/analysis/health/graphfigures.h"

#include "core/base/tr.h"

#include <QBitArray>

#include <ranges>

namespace opscope {
namespace {

using NodeId = OperationId;
constexpr std::size_t subgraphLimit = 20'000;

Adjacency<TensorId, OperationId> usersOf(const Graph &graph, std::vector<TensorId> Graph::Operation::*operands)
{
    return {graph.tensors.size(), [&](const auto &add) {
                IdVector<TensorId, OperationId> lastUser(graph.tensors.size());
                for (const OperationId id : graph.operations.ids()) {
                    for (const TensorId tensor : graph.operations[id].*operands) {
                        if (std::exchange(lastUser[tensor], id) != id)
                            add(tensor, id);
                    }
                }
            }};
}

std::vector<NodeId> inOrder(std::size_t count, const Adjacency<NodeId> &predecessors)
{
    return dependencyOrder(count, predecessors, [](std::size_t index) { return NodeId(index); });
}

/// 1 for a node without predecessors, else one more than the largest of theirs.
IdVector<NodeId, std::size_t> layersOf(std::size_t count, const Adjacency<NodeId> &predecessors)
{
    IdVector<NodeId, std::size_t> layers(count);
    for (const NodeId node : inOrder(count, predecessors)) {
        for (const NodeId before : predecessors[node])
            layers[node] = std::max(layers[node], layers[before]);
        ++layers[node];
    }
    return layers;
}

class FigureWriter
{
public:
    void set(const QString &key, auto number) { values[key] = {static_cast<double>(number), {}, {}, true}; }
    /// The largest value, and all who share it.
    void setMaximum(const QString &key, const QString &tiesKey, std::size_t count, const auto &valueOf,
                    const auto &idOf)
    {
        if (count == 0)
            return;
        const auto largest = std::ranges::max(std::views::iota(std::size_t(0), count) | std::views::transform(valueOf));
        set(key, std::abs(static_cast<double>(largest)));
        values[tiesKey].isComputed = true;
        for (std::size_t index = 0; index < count; ++index) {
            if (valueOf(index) == largest)
                values[tiesKey].ids.push_back(idOf(index));
        }
    }
    /// `infix` and `tiesSuffix` give a stage's spelling of the keys.
    void setShape(std::size_t count, const Adjacency<NodeId> &predecessors, const QString &infix,
                  const QString &tiesSuffix, const auto &idOf)
    {
        const IdVector<NodeId, std::size_t> layers = layersOf(count, predecessors);
        std::vector<std::size_t> widths(count + 1);
        std::vector<std::size_t> fanOut(count);
        for (const NodeId node : layers.ids()) {
            ++widths[layers[node]];
            for (const NodeId before : predecessors[node])
                ++fanOut[before.value];
        }
        set(u"max"_s + infix + u"Depth"_s, count == 0 ? 0 : std::ranges::max(layers));
        set(u"max"_s + infix + u"Width"_s, std::ranges::max(widths));
        setMaximum(
            u"max"_s + infix + u"Fanin"_s, u"maxFanin"_s + tiesSuffix, count,
            [&](std::size_t node) { return predecessors[NodeId(node)].size(); }, idOf);
        setMaximum(
            u"max"_s + infix + u"Fanout"_s, u"maxFanout"_s + tiesSuffix, count,
            [&](std::size_t node) { return fanOut[node]; }, idOf);
    }

    HealthValues values;
};

/// Keeps only the edges that no longer path implies, as the compiler does.
Adjacency<NodeId> withoutImpliedEdges(std::size_t count, const Adjacency<NodeId> &predecessors)
{
    IdVector<NodeId, QBitArray> ancestors(count, QBitArray(static_cast<qsizetype>(count)));
    std::vector<Link<NodeId>> kept;
    for (const NodeId node : inOrder(count, predecessors)) {
        for (const NodeId before : predecessors[node])
            ancestors[node] |= ancestors[before];
        for (const NodeId before : predecessors[node]) {
            if (!ancestors[node].testBit(before.value))
                kept.push_back({before, node});
            ancestors[node].setBit(before.value);
        }
    }
    return {count,
            [&](const auto &add) { std::ranges::for_each(kept, [&](Link<NodeId> edge) { add(edge.to, edge.from); }); }};
}

void computeSubgraphFigures(FigureWriter &writer, const Graph &graph)
{
    struct Subgraph {
        std::int64_t id = 0;
        double cycles = 0;
        bool isCube = false;
        std::vector<OperationId> operations;
    };
    std::map<std::int64_t, Subgraph> byId;
    for (const OperationId id : graph.operations.ids()) {
        if (const Graph::Operation &operation = graph.operations[id]; operation.subgraph >= 0) {
            Subgraph &subgraph = byId[operation.subgraph];
            subgraph = {operation.subgraph, subgraph.cycles + operation.latency, subgraph.isCube || operation.isCube,
                        std::move(subgraph.operations)};
            subgraph.operations.push_back(id);
        }
    }
    IdVector<NodeId, Subgraph> subgraphs;
    IdVector<OperationId, NodeId> owner(graph.operations.size());
    double total = 0;
    for (auto &[id, subgraph] : byId) {
        total += subgraph.cycles;
        std::ranges::for_each(subgraph.operations,
                              [&](OperationId operation) { owner[operation] = NodeId(subgraphs.size()); });
        subgraphs.push_back(std::move(subgraph));
    }
    const std::size_t count = subgraphs.size();
    writer.set(u"totalSubgraphCount"_s, count);
    if (count == 0 || count > subgraphLimit)
        return;
    const auto idOf = [&](std::size_t index) { return subgraphs[NodeId(index)].id; };
    writer.setMaximum(
        u"maxSubgraphCycle"_s, u"maxCycleSubgraphs"_s, count,
        [&](std::size_t index) { return subgraphs[NodeId(index)].cycles; }, idOf);
    writer.setMaximum(
        u"minSubgraphCycle"_s, u"minCycleSubgraphs"_s, count,
        [&](std::size_t index) { return -subgraphs[NodeId(index)].cycles; }, idOf);
    writer.set(u"avgSubgraphCycle"_s, std::floor(total / static_cast<double>(count)));
    writer.set(u"aicSubgraphCount"_s, std::ranges::count_if(subgraphs, &Subgraph::isCube));
    writer.set(u"aivSubgraphCount"_s, std::ranges::count_if(subgraphs, std::not_fn(&Subgraph::isCube)));

    const Adjacency<OperationId> before = predecessorsIn(graph);
    const Adjacency<NodeId> reduced = withoutImpliedEdges(
        count, {count, [&](const auto &add) {
                    for (const OperationId operation : graph.operations.ids()) {
                        for (const OperationId earlier : before[operation]) {
                            if (owner[operation] && owner[earlier] && owner[operation] != owner[earlier])
                                add(owner[operation], owner[earlier]);
                        }
                    }
                }});
    // A lone reshape at the start runs no task, so nothing waits for it.
    const auto isFree = [&](NodeId node) {
        return subgraphs[node].operations.size() == 1 &&
               graph.operations[subgraphs[node].operations.front()].opcode == u"RESHAPE" && reduced[node].empty();
    };
    writer.setShape(count,
                    {count,
                     [&](const auto &add) {
                         for (const NodeId node : subgraphs.ids())
                             std::ranges::for_each(reduced[node] | std::views::filter(std::not_fn(isFree)),
                                                   [&](NodeId earlier) { add(node, earlier); });
                     }},
                    u"Subgraph"_s, u"Subgraphs"_s, idOf);
}

} // namespace

Adjacency<OperationId> predecessorsIn(const Graph &graph)
{
    const Adjacency<TensorId, OperationId> producers = usersOf(graph, &Graph::Operation::outputs);
    return {graph.operations.size(), [&](const auto &add) {
                IdVector<OperationId, OperationId> lastReader(graph.operations.size());
                for (const OperationId id : graph.operations.ids()) {
                    for (const TensorId tensor : graph.operations[id].inputs) {
                        for (const OperationId producer : producers[tensor]) {
                            if (producer != id && std::exchange(lastReader[producer], id) != id)
                                add(id, producer);
                        }
                    }
                }
            }};
}

std::vector<OperationId> longestPathIn(const Graph &graph)
{
    const Adjacency<OperationId> predecessors = predecessorsIn(graph);
    const IdVector<NodeId, std::size_t> layers = layersOf(graph.operations.size(), predecessors);
    std::vector<OperationId> path;
    for (OperationId node = layers.empty() ? OperationId()
                                           : OperationId(std::ranges::max_element(layers) - layers.begin());
         node;) {
        path.push_back(node);
        const auto earlier =
            std::ranges::find(predecessors[node], layers[node] - 1, [&](OperationId id) { return layers[id]; });
        node = earlier == predecessors[node].end() ? OperationId() : *earlier;
    }
    std::ranges::reverse(path);
    return path;
}

HealthValues computeHealthValues(const Graph &graph, Stage stage)
{
    FigureWriter writer;
    if (stage == Stage::Execute) {
        computeSubgraphFigures(writer, graph);
        return writer.values;
    }
    const bool isBlock = stage == Stage::Block;
    const auto operationAt = [&](std::size_t index) -> const Graph::Operation & {
        return graph.operations[OperationId(index)];
    };
    const auto operationMagic = [&](std::size_t index) { return operationAt(index).magic; };
    const auto tensorMagic = [&](std::size_t index) { return graph.tensors[TensorId(index)].magic; };
    const Adjacency<TensorId, OperationId> producers = usersOf(graph, &Graph::Operation::outputs);
    const Adjacency<TensorId, OperationId> consumers = usersOf(graph, &Graph::Operation::inputs);
    writer.set(u"totalOpCount"_s, graph.operations.size());
    writer.set(u"totalTensorCount"_s, graph.tensors.size());
    writer.setMaximum(
        isBlock ? u"maxProducers"_s : u"maxproducerCount"_s,
        isBlock ? u"maxProducersTensors"_s : u"maxproducerTensors"_s, graph.tensors.size(),
        [&](std::size_t index) { return producers[TensorId(index)].size(); }, tensorMagic);
    writer.setMaximum(
        isBlock ? u"maxConsumers"_s : u"maxConsumerCount"_s,
        isBlock ? u"maxConsumersTensors"_s : u"maxConsumerTensors"_s, graph.tensors.size(),
        [&](std::size_t index) { return consumers[TensorId(index)].size(); }, tensorMagic);
    if (isBlock) {
        writer.setMaximum(
            u"maxInputs"_s, u"maxInputsOps"_s, graph.operations.size(),
            [&](std::size_t index) { return operationAt(index).inputs.size(); }, operationMagic);
        writer.setMaximum(
            u"maxOutputs"_s, u"maxOutputsOps"_s, graph.operations.size(),
            [&](std::size_t index) { return operationAt(index).outputs.size(); }, operationMagic);
    } else {
        writer.setShape(graph.operations.size(), predecessorsIn(graph), {}, u"Ops"_s, operationMagic);
    }
    return writer.values;
}

HealthReport completeReport(HealthReport report)
{
    if (const std::shared_ptr<const Graph> graph = std::exchange(report.graph, nullptr)) {
        HealthValues computed = computeHealthValues(*graph, report.stage);
        // For a dynamic function the producer counts every subgraph as AIV.
        if (computed.contains(u"aicSubgraphCount"_s) &&
            report.number(u"aivSubgraphCount"_s) == report.number(u"totalSubgraphCount"_s))
            std::erase_if(report.values, [](const auto &entry) {
                return entry.first == u"aicSubgraphCount" || entry.first == u"aivSubgraphCount";
            });
        report.values.merge(computed);
    }
    return report;
}

} // namespace opscope
