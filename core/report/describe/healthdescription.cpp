#include "core/report/describe/healthdescription.h"

#include "core/analysis/health/graphfigures.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <ranges>

namespace opscope {
namespace {

/// A key of the JSON report, and the producer's keys that may supply it.
struct OverviewColumn {
    Measure measure;
    QStringList sources;
};

std::vector<OverviewColumn> overviewColumns()
{
    return {{{u"total_cycles"_s, u"Total Cycles"_s, Unit::Count, Better::Lower}, {u"totalCycles"_s}},
            {{u"minimum_cycles"_s, Tr::tr("Minimum"), Unit::Count, Better::Lower}, {u"theoreticalMinimumCycles"_s}},
            {{u"spills"_s, u"Spill"_s, Unit::Count, Better::Lower}, {u"spillCount"_s}},
            {{u"depth"_s, Tr::tr("Depth"), Unit::Count, Better::Lower}, {u"maxDepth"_s, u"maxSubgraphDepth"_s}},
            {{u"width"_s, Tr::tr("Width"), Unit::Count, Better::Higher}, {u"maxWidth"_s, u"maxSubgraphWidth"_s}},
            {{u"max_fan_in"_s, {}, Unit::Count}, {u"maxFanin"_s, u"maxSubgraphFanin"_s}},
            {{u"max_fan_out"_s, {}, Unit::Count}, {u"maxFanout"_s, u"maxSubgraphFanout"_s}},
            {{u"max_producers"_s, {}, Unit::Count}, {u"maxproducerCount"_s, u"maxProducers"_s}},
            {{u"max_consumers"_s, {}, Unit::Count}, {u"maxConsumerCount"_s, u"maxConsumers"_s}},
            {{u"operations"_s, {}, Unit::Count}, {u"totalOpCount"_s}},
            {{u"tensors"_s, {}, Unit::Count}, {u"totalTensorCount"_s}},
            {{u"subgraphs"_s, {}, Unit::Count}, {u"totalSubgraphCount"_s}},
            {{u"unique"_s, {}, Unit::Count}, {u"uniqueSubgraphTypes"_s}},
            {{u"isomorphism"_s, {}, Unit::Plain}, {u"homogeneityRatio"_s}}};
}

void appendFigures(Row &row, const HealthReport &report, const std::vector<OverviewColumn> &columns)
{
    for (const OverviewColumn &column : columns)
        row.cells.emplace_back(report.number(column.sources.front()) ? report.number(column.sources.front())
                                                                     : report.number(column.sources.back()));
}

void describeOverview(Section &section, const std::vector<JudgedReport> &reports, bool hasTasks)
{
    const std::vector<OverviewColumn> columns = overviewColumns();
    Table &table = section.addTable(
        u"health"_s, Tr::tr("Health reports, worst first"),
        {{u"name"_s},
         {u"kind"_s},
         {u"computed"_s},
         {u"function"_s, Tr::tr("Function")},
         {{}, Tr::tr("Stage")},
         {{}, Tr::tr("Findings")},
         {u"task_time_us"_s, hasTasks ? Tr::tr("Time in tasks") : QString(), Unit::Microseconds, Better::Lower}});
    table.slot = Slot::Health;
    for (const OverviewColumn &column : columns)
        table.columns.push_back(column.measure);
    for (const auto &[report, faults, taskTimeUs] : reports) {
        QStringList titles;
        for (const Finding &fault : faults)
            titles.append(fault.title);
        QStringList computed;
        for (const auto &[key, value] : report.values | std::views::filter([](const auto &entry) {
                                            return entry.second.isComputed && entry.second.number;
                                        }))
            computed.append(key);
        const Tone tone = faults.empty() || faults.front().severity == Severity::Low ? Tone::Muted
                          : faults.front().severity == Severity::High                ? Tone::Bad
                                                                                     : Tone::Warn;
        Row &row = table.rows.emplace_back(
            Row{stageName(report.stage) + report.function,
                {fileNameOf(report.path), stageName(report.stage).toLower(),
                 computed.isEmpty() ? Value() : computed.join(u' '), report.function,
                 computed.isEmpty() ? stageName(report.stage) : stageName(report.stage) + u" *"_s, titles.join(u"; "),
                 taskTimeUs},
                {.file = report.path},
                {Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, tone}});
        appendFigures(row, report, columns);
        if (!computed.isEmpty())
            table.explanation = Tr::tr("* Computed from the graph, since no report gives it.");
    }
}

void describeGraphs(Section &section, const Health &health)
{
    Table &table = section.addTable(u"graphs"_s, Tr::tr("Functions"), {{u"name"_s, Tr::tr("Function")}});
    table.slot = Slot::Health;
    const std::vector<OverviewColumn> all = overviewColumns();
    std::vector<OverviewColumn> columns;
    for (const auto &[key, label] : {std::pair(u"operations"_s, Tr::tr("Operations")),
                                     {u"tensors"_s, Tr::tr("Tensors")},
                                     {u"depth"_s, Tr::tr("Depth")},
                                     {u"width"_s, Tr::tr("Width")},
                                     {u"max_fan_in"_s, u"max Fanin"_s},
                                     {u"max_fan_out"_s, u"max Fanout"_s}}) {
        columns.push_back(*std::ranges::find(all, key, [](const OverviewColumn &each) { return each.measure.key; }));
        table.columns.push_back({key, label, Unit::Count, columns.back().measure.better});
    }
    for (const Graph &graph : health.graphs) {
        Row &row = table.rows.emplace_back(
            Row{graph.name,
                {graph.name},
                {.file = health.graphFiles.front(), .node = {GraphNode::Kind::Function, std::ssize(table.rows)}}});
        appendFigures(row, {.values = computeHealthValues(graph, Stage::Tensor)}, columns);
    }
}

} // namespace

QString stageName(Stage stage)
{
    return std::array{u"Tensor"_s, u"Tile"_s, u"Execute"_s, u"Block"_s}[static_cast<std::size_t>(stage)];
}

void describeHealth(Description &description, const Run &run, const std::vector<JudgedReport> &reports)
{
    const bool standsAlone = description.sections.empty();
    Section &section = description.addSection(Tr::tr("Health reports"), !standsAlone);
    const auto written = std::ranges::count_if(
        reports, [](const JudgedReport &judged) { return judged.report.path != judged.report.graphPath; });
    section
        .add({u"health_summary.reports"_s, Tr::tr("Health reports"), Unit::Count},
             written > 0 ? Value(written) : Value())
        .needs(
            Tr::tr("None: set health_check to true in tile_fwk_config.json, under global.pass.default_pass_configs."))
        .isHeadline = standsAlone;
    if (!run.health)
        return;
    const Health &health = *run.health;
    section
        .add({u"health_summary.graph_files"_s, Tr::tr("Graph files"), Unit::Count},
             health.graphFiles.empty() ? Value() : Value(health.graphFiles.size()))
        .needs(Tr::tr(
            "None: set dump_graph to true in tile_fwk_config.json, or the debug option compile_debug_mode to 1."))
        .isHeadline = standsAlone;
    if (standsAlone && written == 0)
        description.verdict = labelled(Tr::tr("Health reports"), section.figures.front().absence);
    if (!reports.empty()) {
        const auto faulty =
            std::ranges::count_if(reports, [](const JudgedReport &judged) { return !judged.faults.empty(); });
        section.add({u"health_summary.with_findings"_s, Tr::tr("With findings"), Unit::Count, Better::Lower}, faulty)
            .isHeadline = standsAlone;
        describeOverview(section, reports, run.schedule.has_value());
        std::ranges::move(summariseHealthFaults(reports), std::back_inserter(description.findings));
    }
    if (!health.graphs.empty())
        return describeGraphs(section, health);
    Table &files = section.addTable(u"graph_files"_s, Tr::tr("Graph files"), {{u"name"_s, Tr::tr("File")}});
    files.slot = Slot::Health;
    files.json = Table::Json::Omitted;
    for (const QString &path : health.graphFiles)
        files.rows.push_back({fileNameOf(path), {fileNameOf(path)}, {.file = path}});
}

} // namespace opscope
