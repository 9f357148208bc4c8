#include "widgets/graph/graphpanel.h"

#include "core/analysis/health/graphfigures.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/import/health/graphreader.h"
#include "core/report/describe/healthdescription.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace opscope {
namespace {

GraphNode nameOfNode(const Graph &graph, NodeIndex node)
{
    const std::size_t operations = graph.operations.size();
    return node < operations ? GraphNode{GraphNode::Kind::Operation, graph.operations[OperationId(node)].magic}
                             : GraphNode{GraphNode::Kind::Tensor, graph.tensors[TensorId(node - operations)].magic};
}

std::vector<NodeIndex> nodesNamed(const Graph &graph, GraphNode name)
{
    std::vector<NodeIndex> nodes;
    for (NodeIndex node = 0; name && node < graph.operations.size() + graph.tensors.size(); ++node) {
        if (nameOfNode(graph, node) == name ||
            (node < graph.operations.size() &&
             name == GraphNode{GraphNode::Kind::Subgraph, graph.operations[OperationId(node)].subgraph}))
            nodes.push_back(node);
    }
    return nodes;
}

QString describeNode(const Graph &graph, NodeIndex node)
{
    QStringList parts;
    if (node < graph.operations.size()) {
        const Graph::Operation &operation = graph.operations[OperationId(node)];
        parts = {operation.opcode + u' ' + QString::number(operation.magic),
                 operation.subgraph >= 0 ? Tr::tr("subgraph %1").arg(operation.subgraph) : QString(),
                 formatValue(operation.latency, Unit::Cycles),
                 operation.label,
                 operation.callee,
                 operation.source};
    } else {
        const Graph::Tensor &tensor = graph.tensors[TensorId(node - graph.operations.size())];
        parts = {u"Tensor %1"_s.arg(tensor.magic), tensor.symbol, tensor.shape, tensor.dataType, tensor.memory};
    }
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString describeGraph(const Graph &graph)
{
    const HealthReport computed{.values = computeHealthValues(graph, Stage::Tensor)};
    const auto count = [&](const QString &key) { return formatValue(computed.number(key).value_or(0), Unit::Count); };
    return Tr::tr("Computed: %1 operations, %2 tensors, depth %3, width %4")
        .arg(count(u"totalOpCount"_s), count(u"totalTensorCount"_s), count(u"maxDepth"_s), count(u"maxWidth"_s));
}

/// The graph paired with a report, or the file itself; with nothing selected, the worst report's.
QString graphFileFor(const AnalysedRun &run, const QString &file)
{
    for (const JudgedReport &judged : *run.health) {
        if (judged.report.path == file || (file.isEmpty() && !judged.report.graphPath.isEmpty()))
            return judged.report.graphPath;
    }
    return !file.isEmpty() || run.run->health->graphFiles.empty() ? file : run.run->health->graphFiles.front();
}

} // namespace

GraphPanel::GraphPanel()
    : Panel(u"graph"_s, Tr::tr("Graph")), m_function(addChooser(Tr::tr("Function"))), m_search(new QLineEdit),
      m_graphView(new GraphView), m_details(new QLabel)
{
    m_function->setMaximumWidth(300);
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setMaximumWidth(140);
    connect(addToggle(Tr::tr("Longest path"), {}, true), &QToolButton::toggled, m_graphView,
            &GraphView::setShowsLongestPath);
    addTool(m_search);
    m_details->setObjectName(u"muted"_s);
    m_details->setTextFormat(Qt::PlainText);
    m_details->setWordWrap(true);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    m_details->setContentsMargins(8, 2, 8, 3);
    content()->addWidget(m_graphView, 1);
    content()->addWidget(m_details);
    setFocusProxy(m_graphView);
    connect(m_function, &QComboBox::currentIndexChanged, this, [this] { layOut(0, true); });
    connect(m_search, &QLineEdit::returnPressed, this, &GraphPanel::searchNext);
    connect(m_graphView, &GraphView::nodeClicked, this,
            [this](NodeIndex node) { showNode(nameOfNode(*currentGraph(), node), false); });
}

bool GraphPanel::hasContent(const View &candidate) const
{
    return candidate.run->health && !graphFileFor(*candidate.run, {}).isEmpty();
}

std::shared_ptr<const Graph> GraphPanel::currentGraph() const
{
    return m_graphs ? std::shared_ptr<const Graph>(m_graphs, &m_graphs->at(m_function->currentIndex())) : nullptr;
}

void GraphPanel::refresh()
{
    open({});
}

void GraphPanel::showSelection(Reveal reveal)
{
    if (selection().file.isEmpty() && !m_path.isEmpty())
        return;
    const QString path = graphFileFor(*view().run, selection().file);
    if (path != m_path || path.isEmpty()) {
        m_node = selection().node;
        open(path);
    } else {
        showNode(selection().node, reveal == Reveal::Yes);
    }
}

void GraphPanel::open(const QString &path)
{
    m_job.cancel();
    m_path = path;
    m_graphs.reset();
    fillChooser(*m_function, {});
    m_details->setText(fileNameOf(path));
    m_graphView->setMessage(path.isEmpty()
                                ? Tr::tr("This report has no graph. Set dump_graph to true in tile_fwk_config.json.")
                                : Tr::tr("Reading…"));
    if (path.isEmpty())
        return;
    m_job.start([path, keepsFiles = view().run](
                    const std::stop_token &) { return std::make_shared<const std::vector<Graph>>(readGraphs(path)); },
                [this](Graphs graphs) {
                    std::vector<std::pair<QString, QString>> names;
                    for (const Graph &graph : *graphs)
                        names.emplace_back(graph.name, graph.name);
                    fillChooser(*m_function, names);
                    const QSignalBlocker quiet(m_function);
                    const auto largest = std::ranges::max_element(
                                             *graphs, {}, [](const Graph &graph) { return graph.operations.size(); }) -
                                         graphs->begin();
                    m_function->setCurrentIndex(static_cast<int>(
                        m_node.kind == GraphNode::Kind::Function && m_node.number < std::ssize(*graphs) ? m_node.number
                                                                                                        : largest));
                    m_graphs = std::move(graphs);
                    const std::vector<NodeIndex> wanted = nodesNamed(*currentGraph(), m_node);
                    layOut(wanted.empty() ? 0 : wanted.front(), true);
                },
                [this](const QString &message) { m_graphView->setMessage(message); });
}

void GraphPanel::layOut(NodeIndex focus, bool tryWhole)
{
    const std::shared_ptr<const Graph> graph = currentGraph();
    m_graphView->setMessage(Tr::tr("Laying out…"));
    m_job.start(
        [=](const std::stop_token &stop) {
            return std::pair(layOutGraph(*graph, focus, tryWhole, stop), describeGraph(*graph));
        },
        [this, graph](std::pair<GraphLayout, QString> result) {
            m_summary = result.second;
            m_graphView->setGraph(graph, std::move(result.first));
            showNode(m_node.kind == GraphNode::Kind::Function ? GraphNode() : m_node, true);
        },
        [this](const QString &message) { m_graphView->setMessage(message); });
}

void GraphPanel::showNode(GraphNode node, bool centre)
{
    m_node = node;
    if (node.kind == GraphNode::Kind::Function)
        return m_graphs && node.number < m_function->count()
                   ? m_function->setCurrentIndex(static_cast<int>(node.number))
                   : void();
    const std::shared_ptr<const Graph> graph = currentGraph();
    const GraphLayout &layout = m_graphView->graphLayout();
    if (!graph || layout.boxes.empty())
        return;
    const std::vector<NodeIndex> nodes = nodesNamed(*graph, node);
    if (!nodes.empty() && !layout.isWhole && (layout.boxes[nodes.front()].isNull() || !centre))
        return layOut(nodes.front(), false);
    m_graphView->setSelected(nodes, centre);
    const QString text = !node ? m_summary + u" · "_s + fileNameOf(m_path)
                         : nodes.empty()
                             ? Tr::tr("%1 is not in this graph; another pass may have removed it.").arg(node.number)
                             : describeNode(*graph, nodes.front());
    m_details->setText(
        layout.isWhole
            ? text
            : text + u'\n' +
                  Tr::tr(
                      "The graph is too large to lay out quickly, so only the surroundings of the selection are shown."));
}

void GraphPanel::searchNext()
{
    const std::shared_ptr<const Graph> graph = currentGraph();
    const std::size_t count = graph ? graph->operations.size() + graph->tensors.size() : 0;
    const std::vector<NodeIndex> current = graph ? nodesNamed(*graph, m_node) : std::vector<NodeIndex>();
    for (std::size_t step = 0; step < count; ++step) {
        const NodeIndex node = (step + (current.empty() ? 0 : current.front() + 1)) % count;
        if (describeNode(*graph, node).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            return showNode(nameOfNode(*graph, node), true);
    }
    m_details->setText(Tr::tr("%1 found").arg(0));
}

void GraphPanel::paintPicture(QPainter &painter, const QRect &area)
{
    painter.fillRect(area, palette().base());
    m_graphView->paintGraph(painter);
}

} // namespace opscope
