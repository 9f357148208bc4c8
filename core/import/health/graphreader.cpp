#include "core/import/health/graphreader.h"

#include "core/base/failure.h"
#include "core/base/json.h"
#include "core/base/units.h"
#include "core/model/datatypes.h"

#include <QHash>

namespace opscope {
namespace {

QString memoryName(JsonValue tensor)
{
    static const QHash<std::int64_t, QString> names{
        {0, u"UB"_s},    {1, u"L1"_s},     {2, u"L0A"_s},   {3, u"L0B"_s}, {4, u"L0C"_s},
        {12, u"BT"_s},   {13, u"L2"_s},    {14, u"L3"_s},   {15, u"GM"_s}, {19, u"workspace"_s},
        {20, u"VREG"_s}, {21, u"L0AMX"_s}, {22, u"L0BMX"_s}};
    const JsonValue type = tensor["mem_type"].exists() ? tensor["mem_type"]["asis"] : tensor["mem"]["type"];
    const std::int64_t code = type.integer().value_or(-1);
    return code >= 5 && code <= 11 ? u"FIX"_s : names.value(code);
}

Graph readFunction(JsonValue function)
{
    Graph graph{function["func_magicname"].text(), {}, {}};
    QHash<std::int64_t, JsonValue> storage;
    for (const JsonValue raw : function["rawtensors"].items())
        storage.insert(raw["rawmagic"].integer().value_or(-1), raw);
    QHash<std::int64_t, TensorId> tensors;
    for (const JsonValue tensor : function["tensors"].items()) {
        const JsonValue raw = storage.value(tensor["rawtensor"].integer().value_or(-1));
        const std::int64_t magic = tensor["magic"].integer().value_or(-1);
        const std::optional<std::int64_t> type = raw["datatype"].integer();
        tensors.insert(magic, graph.tensors.add({magic, tensor["shape"].text(), type ? dataTypeName(*type) : QString(),
                                                 memoryName(tensor), raw["symbol"].text()}));
    }
    const auto operandsOf = [&](JsonValue list) {
        std::vector<TensorId> operands;
        for (const JsonValue entry : list.items()) {
            const std::int64_t magic = entry.integer().value_or(-1);
            TensorId &tensor = tensors[magic];
            operands.push_back(tensor ? tensor : tensor = graph.tensors.add({.magic = magic}));
        }
        return operands;
    };
    for (const JsonValue operation : function["operations"].items()) {
        const JsonValue label = operation["semantic_label"];
        const QString isCube = operation["op_attr"]["IS_CUBE"].text();
        graph.operations.push_back(
            {operation["opmagic"].integer().value_or(-1), operation["opcode"].text(),
             operandsOf(operation["ioperands"]), operandsOf(operation["ooperands"]),
             operation["subgraphid"].integer().value_or(-1), operation["latency"].number().value_or(0),
             isCube == u"true" || isCube == u"1", operation["calleehash"].text(),
             operation["file"].exists() ? operation["file"].text() + u':' + operation["line"].text() : QString(),
             label.isArray() && !label.items().empty() ? label.items().front().text() : label["label"].text()});
    }
    return graph;
}

/// Each writer of a tensor precedes each of its readers, so a small file can hold a vast number of dependencies.
void checkDependencyCount(const Graph &graph, const QString &path)
{
    constexpr std::size_t dependencyLimit = 20'000'000;
    IdVector<TensorId, std::size_t> writers(graph.tensors.size());
    for (const Graph::Operation &operation : graph.operations) {
        for (const TensorId tensor : operation.outputs)
            ++writers[tensor];
    }
    std::size_t count = 0;
    for (const Graph::Operation &operation : graph.operations) {
        for (const TensorId tensor : operation.inputs)
            count += writers[tensor];
    }
    if (count > dependencyLimit)
        throw Failure(
            path,
            Tr::tr("has a function with more than the limit of %1 dependencies").arg(formatCount(dependencyLimit)));
}

} // namespace

std::vector<Graph> readGraphs(const QString &path)
{
    const JsonDocument document = JsonDocument::read(path);
    std::vector<Graph> graphs;
    for (const JsonValue function : document["functions"].items())
        checkDependencyCount(graphs.emplace_back(readFunction(function)), path);
    if (graphs.empty())
        throw Failure(path, Tr::tr("holds no functions"));
    return graphs;
}

} // namespace opscope
