// One report in full; the overview of all is in healthdescription.cpp.

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/describe/healthdescription.h"

#include <QSet>

#include <ranges>

namespace opscope {
namespace {

constexpr std::size_t tiesShown = 4;

struct HealthRow {
    QStringView key;
    QStringView label; ///< as the vendor's viewer has it
    Unit unit;
    QStringView tiesKey;
    const char *explanation;
};

constexpr std::array healthRows{
    HealthRow{u"totalCycles",
              u"Total Cycles",
              Unit::Cycles,
              {},
              QT_TRANSLATE_NOOP("Tr", "The compiler's estimate of one execution; nothing is measured.")},
    HealthRow{u"theoreticalMinimumCycles",
              u"Theoretical Minimum Cycles",
              Unit::Cycles,
              {},
              QT_TRANSLATE_NOOP("Tr", "Busy cycles of the busiest pipe.")},
    HealthRow{u"spillCount",
              u"Spill Count",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Times that a tensor was moved out to make room.")},
    HealthRow{u"workspaceOffset",
              u"Workspace offset",
              Unit::Bytes,
              {},
              QT_TRANSLATE_NOOP("Tr", "Workspace used in main memory.")},
    HealthRow{u"totalOpCount", u"Operation", Unit::Count, {}, QT_TRANSLATE_NOOP("Tr", "Operations")},
    HealthRow{u"totalTensorCount", u"Tensor", Unit::Count, {}, QT_TRANSLATE_NOOP("Tr", "Tensors")},
    HealthRow{u"totalSubgraphCount",
              u"Total Subgraph",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Subgraphs after partitioning.")},
    HealthRow{u"uniqueSubgraphTypes",
              u"Unique",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Subgraphs that are not isomorphic.")},
    HealthRow{u"homogeneityRatio",
              u"Total / Unique",
              Unit::Multiple,
              {},
              QT_TRANSLATE_NOOP("Tr", "Isomorphism: the mean number of instances of each distinct subgraph.")},
    HealthRow{u"maxDepth", u"MaxDepth", Unit::Count, {}, QT_TRANSLATE_NOOP("Tr", "Nodes on the longest chain.")},
    HealthRow{u"maxSubgraphDepth",
              u"MaxSubgraphDepth",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Nodes on the longest chain.")},
    HealthRow{u"maxWidth",
              u"MaxWidth",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Nodes in the largest layer; not a measured concurrency.")},
    HealthRow{u"maxSubgraphWidth",
              u"MaxSubgraphWidth",
              Unit::Count,
              {},
              QT_TRANSLATE_NOOP("Tr", "Nodes in the largest layer; not a measured concurrency.")},
    HealthRow{u"maxFanin", u"max Fanin", Unit::Count, u"maxFaninOps",
              QT_TRANSLATE_NOOP("Tr", "Most distinct predecessors of one node.")},
    HealthRow{u"maxSubgraphFanin", u"maxSubgraphFanin", Unit::Count, u"maxFaninSubgraphs",
              QT_TRANSLATE_NOOP("Tr", "Most distinct predecessors of one node.")},
    HealthRow{u"maxFanout", u"max Fanout", Unit::Count, u"maxFanoutOps",
              QT_TRANSLATE_NOOP("Tr", "Most distinct successors of one node.")},
    HealthRow{u"maxSubgraphFanout", u"maxSubgraphFanout", Unit::Count, u"maxFanoutSubgraphs",
              QT_TRANSLATE_NOOP("Tr", "Most distinct successors of one node.")},
    HealthRow{u"maxproducerCount", u"maxProducerCount", Unit::Count, u"maxproducerTensors",
              QT_TRANSLATE_NOOP("Tr", "Most operations that write one tensor.")},
    HealthRow{u"maxProducers", u"max Producers", Unit::Count, u"maxProducersTensors",
              QT_TRANSLATE_NOOP("Tr", "Most operations that write one tensor.")},
    HealthRow{u"maxConsumerCount", u"maxConsumerCount", Unit::Count, u"maxConsumerTensors",
              QT_TRANSLATE_NOOP("Tr", "Most operations that read one tensor.")},
    HealthRow{u"maxConsumers", u"max Consumers", Unit::Count, u"maxConsumersTensors",
              QT_TRANSLATE_NOOP("Tr", "Most operations that read one tensor.")},
    HealthRow{u"maxInputs", u"max Inputs", Unit::Count, u"maxInputsOps",
              QT_TRANSLATE_NOOP("Tr", "Most inputs of one operation, repeats counted.")},
    HealthRow{u"maxOutputs", u"max Outputs", Unit::Count, u"maxOutputsOps",
              QT_TRANSLATE_NOOP("Tr", "Most outputs of one operation.")},
    HealthRow{u"maxSubgraphCycle", u"maxSubgraphCycle", Unit::Cycles, u"maxCycleSubgraphs",
              QT_TRANSLATE_NOOP("Tr", "A subgraph's summed latencies, ignoring overlap between pipes.")},
    HealthRow{u"minSubgraphCycle", u"minSubgraphCycle", Unit::Cycles, u"minCycleSubgraphs",
              QT_TRANSLATE_NOOP("Tr", "A subgraph's summed latencies, ignoring overlap between pipes.")},
    HealthRow{u"avgSubgraphCycle",
              u"avgSubgraphCycle",
              Unit::Cycles,
              {},
              QT_TRANSLATE_NOOP("Tr", "A subgraph's summed latencies, ignoring overlap between pipes.")},
    HealthRow{u"peakMemoryUsage", u"PeakUsage", Unit::Bytes, u"peakMemoryUsageSubgraphs",
              QT_TRANSLATE_NOOP("Tr", "The largest sum of one subgraph's operands in main memory.")},
    HealthRow{u"peakMemory.peakMemoryUsage", u"peakMemoryUsage", Unit::Count, u"peakMemory.peakMemoryUsageOps",
              QT_TRANSLATE_NOOP("Tr", "The largest sum of one operation's operands, in elements.")},
    HealthRow{
        u"copyDataCount", u"copyDataCount", Unit::Count, {}, QT_TRANSLATE_NOOP("Tr", "Elements copied in and out.")},
    HealthRow{u"redundantCopyCount",
              {},
              Unit::Bytes,
              {},
              QT_TRANSLATE_NOOP("Tr", "Overlap between copies into this buffer, counting earlier functions too.")},
    HealthRow{
        u"tileShapeNotDevisibleOp",
        {},
        Unit::Count,
        {},
        QT_TRANSLATE_NOOP(
            "Tr",
            "Vector operations whose tile does not divide the input, and (the compiler inverts this test) cube operations whose tile does.")},
    HealthRow{
        u"memoryUsage.", {}, Unit::Percent, {}, QT_TRANSLATE_NOOP("Tr", "Allocated bytes over the buffer's capacity.")},
    HealthRow{u"pipeUsageRate.", {}, Unit::Percent, {}, QT_TRANSLATE_NOOP("Tr", "Busy cycles over Total Cycles.")},
    HealthRow{
        u"instanceMapping.", {}, Unit::Count, {}, QT_TRANSLATE_NOOP("Tr", "The subgraphs that share this program.")},
};

GraphNode::Kind nodeKindOf(const QString &key)
{
    if (key.endsWith(u"Tensors"))
        return GraphNode::Kind::Tensor;
    return key.endsWith(u"Subgraphs") || key.startsWith(u"instanceMapping") ? GraphNode::Kind::Subgraph
                                                                            : GraphNode::Kind::Operation;
}

class ReportWriter
{
public:
    ReportWriter(const HealthReport &report, bool withAllTies, bool withExplanations)
        : m_report(report), m_withAllTies(withAllTies), m_withExplanations(withExplanations)
    {
    }

    Document::Grid figures()
    {
        QStringList keys;
        for (const auto &[key, value] : m_report.values)
            keys.append(key);
        std::ranges::sort(keys, naturalLess);
        for (const HealthRow &row : healthRows) {
            // A row without a label stands for all keys that start alike.
            for (const QString &key : std::as_const(keys)) {
                if (row.label.isEmpty() ? key.startsWith(row.key) : key == row.key)
                    add(key, row.label.isEmpty() ? shortened(key) : row.label.toString(), row.unit,
                        row.tiesKey.toString(), Tr::tr(row.explanation));
            }
        }
        for (const QString &key : std::as_const(keys)) {
            if (!m_shown.contains(key))
                add(key, key, Unit::Plain, {},
                    key.endsWith(u"SubgraphCount") ? Tr::tr("Subgraphs for this type of core.") : QString());
        }
        return m_withExplanations ? std::move(m_grid) : inTwoHalves(m_grid);
    }

private:
    static Document::Grid inTwoHalves(const Document::Grid &grid)
    {
        Document::Grid folded{{}, {false, true, false, false, true, false}, {}};
        folded.rows.resize((grid.rows.size() + 1) / 2);
        for (std::size_t row = 0; row < grid.rows.size(); ++row)
            std::ranges::copy(grid.rows[row], std::back_inserter(folded.rows[row % folded.rows.size()]));
        return folded;
    }

    static QString shortened(QString key)
    {
        return key.remove(u"memoryUsage.MEM_"_s)
            .remove(u"pipeUsageRate."_s)
            .remove(u"_Usage_Rate"_s)
            .replace(u"_Average_Usage"_s, u" Avg"_s)
            .replace(u"_Peak_Usage"_s, u" Peak"_s);
    }

    void add(const QString &key, const QString &label, Unit unit, const QString &tiesKey, const QString &explanation)
    {
        const HealthValue &value = m_report.values.at(key);
        const QString listKey = m_report.values.contains(tiesKey) ? tiesKey : key;
        const std::vector<std::int64_t> &ids = m_report.values.at(listKey).ids;
        m_shown << key << listKey;
        const QString text = value.number           ? formatValue(*value.number, unit)
                             : value.text.isEmpty() ? formatCount(ids.size())
                                                    : value.text.left(200);
        Document::Cell nodes{.tone = Tone::Muted};
        for (const std::int64_t id : ids | std::views::take(m_withAllTies ? 2000 : tiesShown))
            nodes.links.emplace_back(QString::number(id),
                                     Place{.file = m_report.path, .node = {nodeKindOf(listKey), id}});
        if (nodes.links.size() < ids.size())
            nodes.text = u"+"_s + formatCount(ids.size() - nodes.links.size());
        if (m_withExplanations)
            nodes.text += u' ' + explanation;
        m_grid.rows.push_back({{label}, {value.isComputed ? text + u" *"_s : text}, nodes});
    }

    const HealthReport &m_report;
    bool m_withAllTies;
    bool m_withExplanations;
    QSet<QString> m_shown;
    Document::Grid m_grid{{}, {false, true, false}, {}};
};

Table describeSpills(const HealthReport &report)
{
    constexpr Unit bytes = Unit::Bytes;
    Table table{u"spills"_s,
                u"Spill"_s,
                {{u"spillTensorMagic"_s, u"magic"_s, Unit::Identifier},
                 {u"spillBufferType"_s, u"Type"_s},
                 {u"bufferCurrentUsage"_s, u"Buffer Usage"_s, bytes},
                 {u"bufferCurrentUsageRate"_s, u"Rate"_s, Unit::Percent},
                 {u"bufferOccupiedByAllocSize"_s, u"AllocSize"_s, bytes},
                 {u"spillTensorSize"_s, u"Spill Tensor"_s, bytes},
                 {u"triggerTensorSize"_s, u"Trigger Tensor"_s, bytes},
                 {u"spillCopyoutSize"_s, u"Spill CopyOut Tensor"_s, bytes}}};
    for (const HealthValues &spill : report.spills) {
        Row &row = table.rows.emplace_back();
        for (const Measure &column : table.columns) {
            const HealthValue value = spill.contains(column.key) ? spill.at(column.key) : HealthValue();
            // This one rate is a fraction.
            row.cells.push_back(value.number           ? Value(*value.number * (column.unit == Unit::Percent ? 100 : 1))
                                : value.text.isEmpty() ? Value()
                                                       : value.text);
        }
        row.place = {.file = report.path,
                     .node = {GraphNode::Kind::Tensor, row.cells.front().format(Unit::Identifier).toLongLong()}};
    }
    return table;
}

Diagram dataPathOf(const HealthReport &report)
{
    Diagram diagram;
    const auto pipe = [&](const QString &name) {
        return report.number(u"pipeUsageRate.PIPE_"_s + name + u"_Usage_Rate"_s).value_or(0);
    };
    const auto buffer = [&](const QString &name, QPointF cell, double height = 1) {
        const auto usage = [&](const QString &which) {
            return report.number(u"memoryUsage.MEM_"_s + name + u'_' + which + u"_Usage"_s).value_or(0);
        };
        diagram.nodes.push_back({name, name,
                                 u"%1/%2%"_s.arg(usage(u"Average"_s), 0, 'f', 0).arg(usage(u"Peak"_s), 0, 'f', 0), cell,
                                 height, usage(u"Peak"_s)});
    };
    const auto edge = [&](const QString &from, const QString &to, const QString &name = {}) {
        diagram.edges.push_back({from, to, name, name.isEmpty() ? std::nullopt : std::optional(pipe(name)),
                                 !name.isEmpty() && pipe(name) == 0});
    };
    const bool isCube = pipe(u"M"_s) > 0;
    const bool isVector = !isCube || pipe(u"V"_s) > 0;
    const double row = isCube ? 3 : 0;
    diagram.nodes.push_back({u"GM"_s, u"GM"_s, {}, {0, 0}, row + (isVector ? 2 : 0)});
    if (isCube) {
        buffer(u"L1"_s, {1, 0}, 2);
        diagram.nodes.push_back({u"M"_s, u"Cube"_s, {}, {3, 0}, 3, pipe(u"M"_s)});
        edge(u"GM"_s, u"L1"_s, u"MTE2"_s);
        for (const QString &name : {u"L0A"_s, u"L0B"_s}) {
            buffer(name, QPointF(2, name == u"L0A" ? 0 : 1));
            edge(u"L1"_s, name, u"MTE1"_s);
            edge(name, u"M"_s);
        }
        buffer(u"L0C"_s, {2, 2});
        edge(u"M"_s, u"L0C"_s);
        edge(u"L0C"_s, u"GM"_s, u"FIX"_s);
    }
    if (isVector) {
        buffer(u"UB"_s, {1, row}, 2);
        diagram.nodes.push_back({u"V"_s, u"Vector"_s, {}, {2, row}, 2, pipe(u"V"_s)});
        edge(u"GM"_s, u"UB"_s, u"MTE2"_s);
        edge(u"UB"_s, u"GM"_s, u"MTE3"_s);
        edge(u"UB"_s, u"V"_s);
        edge(u"V"_s, u"UB"_s);
    }
    return diagram;
}

} // namespace

Document describeHealthReport(const HealthReport &report, bool withAllTies, bool withExplanations)
{
    Document document;
    document.add(Document::Heading{4, stageName(report.stage) + u" · "_s + report.function});
    Table spills = describeSpills(report);
    document.add(ReportWriter(report, withAllTies, withExplanations).figures());
    if (std::ranges::any_of(report.values, [](const auto &entry) { return entry.second.isComputed; }))
        document.add(
            Document::Paragraph{Tr::tr("* Computed from the graph, since no report gives it."), {}, Tone::Muted});
    document.addTable(spills, 500);
    return document;
}

std::vector<Chart> chartHealthReport(const HealthReport &report)
{
    std::vector<Chart> charts;
    const auto addBars = [&](const QString &key, const QString &title, Unit unit,
                             const std::vector<std::pair<QString, std::optional<double>>> &entries) {
        Bars bars{.series = {{title, Ink::Work, {}}}, .unit = unit, .isStacked = true};
        for (const auto &[name, value] :
             entries | std::views::filter([](const auto &entry) { return entry.second.has_value(); })) {
            bars.categories.append(name);
            bars.places.emplace_back();
            bars.series.front().values.push_back(value.value_or(0));
        }
        if (!bars.places.empty())
            charts.push_back({key, Slot::None, title, {}, std::move(bars)});
    };
    if (report.number(u"totalCycles"_s))
        charts.push_back(
            {u"data-path"_s, Slot::None, Tr::tr("Buffers (mean / peak) and pipes"), {}, dataPathOf(report)});
    addBars(u"cycles"_s, u"Total Cycles"_s, Unit::Cycles,
            {{Tr::tr("Total"), report.number(u"totalCycles"_s)},
             {Tr::tr("Minimum"), report.number(u"theoreticalMinimumCycles"_s)}});
    std::vector<std::pair<QString, std::optional<double>>> types;
    for (const QString &type : {u"aiv"_s, u"aic"_s, u"aicpu"_s, u"mix"_s})
        types.emplace_back(type.toUpper(), report.number(type + u"SubgraphCount"_s));
    addBars(u"core-types"_s, Tr::tr("Subgraphs by core type"), Unit::Count, types);
    std::vector<std::pair<QString, std::optional<double>>> groups;
    for (const auto &[key, value] : report.values) {
        if (key.startsWith(u"instanceMapping."))
            groups.emplace_back(u'#' + key.section(u'.', 1), value.ids.size());
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto &group) { return group.second; });
    addBars(u"groups"_s, Tr::tr("Groups of isomorphic subgraphs"), Unit::Count, groups);
    return charts;
}

} // namespace opscope
