#include "widgets/graph/graphlayout.h"

#include "core/analysis/health/graphfigures.h"
#include "core/base/failure.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace opscope {
namespace {

constexpr std::size_t wholeGraphLimit = 4000;
constexpr std::size_t neighbourhoodSize = 200;
constexpr int patienceMs = 4000;

using Edges = std::vector<std::pair<NodeIndex, NodeIndex>>;

Edges edgesOf(const Graph &graph)
{
    Edges edges;
    for (const OperationId id : graph.operations.ids()) {
        const Graph::Operation &operation = graph.operations[id];
        for (const TensorId tensor : operation.inputs)
            edges.emplace_back(graph.operations.size() + tensor.value, id.value);
        // A call may read and write one tensor.
        for (const TensorId tensor : operation.outputs) {
            if (std::ranges::find(operation.inputs, tensor) == operation.inputs.end())
                edges.emplace_back(id.value, graph.operations.size() + tensor.value);
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

std::vector<bool> nodesAround(NodeIndex focus, std::size_t count, const Edges &edges)
{
    std::vector<std::vector<NodeIndex>> neighbours(count);
    for (const auto &[from, to] : edges) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    }
    std::vector<bool> chosen(count);
    std::vector<NodeIndex> queue{focus};
    chosen[focus] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const NodeIndex node : neighbours[queue[next]]) {
            if (!chosen[node] && queue.size() < neighbourhoodSize)
                chosen[queue.emplace_back(node)] = true;
        }
    }
    return chosen;
}

std::optional<GraphLayout> runDot(const std::vector<bool> &chosen, Edges edges, const std::stop_token &stop)
{
    constexpr double pixelsPerInch = 72;
    std::erase_if(edges, [&](const auto &edge) { return !chosen[edge.first] || !chosen[edge.second]; });
    // Bounded effort: a few more crossings cost less than waiting.
    QByteArray input =
        "digraph{rankdir=LR;splines=none;nslimit=1;nslimit1=2;mclimit=0.2;nodesep=0.12;ranksep=0.45;node[shape=box,fixedsize=true,label=\"\",width=" +
        QByteArray::number(GraphLayout::nodeSize.width() / pixelsPerInch) +
        ",height=" + QByteArray::number(GraphLayout::nodeSize.height() / pixelsPerInch) + "];\n";
    for (NodeIndex node = 0; node < chosen.size(); ++node)
        input += chosen[node] ? QByteArray::number(node) + '\n' : QByteArray();
    for (const auto &[from, to] : edges)
        input += QByteArray::number(from) + "->" + QByteArray::number(to) + '\n';

    QProcess dot;
    dot.start(u"dot"_s, {u"-Tplain"_s});
    if (!dot.waitForStarted())
        throw Failure(
            {},
            Tr::tr(
                "Graphs are laid out by Graphviz, which is not installed. Install the package \"graphviz\"; the reports work without it."));
    dot.write(input + '}');
    dot.closeWriteChannel();
    for (const QDeadlineTimer deadline(patienceMs); dot.state() != QProcess::NotRunning && !dot.waitForFinished(20);) {
        if (stop.stop_requested() || deadline.hasExpired())
            dot.kill();
    }
    throwIfStopped(stop);
    if (dot.exitStatus() != QProcess::NormalExit || dot.exitCode() != 0)
        return std::nullopt;

    GraphLayout layout{std::vector<QRectF>(chosen.size()), std::move(edges), {}};
    for (const QByteArray &line : dot.readAllStandardOutput().split('\n')) {
        const QByteArrayList words = line.split(' ');
        if (const NodeIndex node = words.value(1).toULongLong(); words.front() == "node" && node < chosen.size()) {
            layout.boxes[node] = QRectF({}, GraphLayout::nodeSize);
            layout.boxes[node].moveCenter(QPointF(words.value(2).toDouble(), -words.value(3).toDouble()) *
                                          pixelsPerInch);
            layout.bounds |= layout.boxes[node];
        }
    }
    return layout;
}

} // namespace

GraphLayout layOutGraph(const Graph &graph, NodeIndex focus, bool tryWhole, const std::stop_token &stop)
{
    const std::size_t count = graph.operations.size() + graph.tensors.size();
    if (count == 0)
        return {};
    const Edges edges = edgesOf(graph);
    std::optional<GraphLayout> layout =
        tryWhole && count <= wholeGraphLimit ? runDot(std::vector<bool>(count, true), edges, stop) : std::nullopt;
    const bool isWhole = layout.has_value();
    if (!isWhole)
        layout = runDot(nodesAround(focus, count, edges), edges, stop);
    if (!layout)
        throw Failure({}, Tr::tr("Graphviz could not lay this graph out."));
    layout->isWhole = isWhole;
    layout->longestPath = longestPathIn(graph);
    return std::move(*layout);
}

} // namespace opscope
