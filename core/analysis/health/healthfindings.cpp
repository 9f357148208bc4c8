#include "core/analysis/health/healthfindings.h"

#include "core/analysis/health/graphfigures.h"
#include "core/analysis/thresholds.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

class HealthRules
{
public:
    /// `pathUs` is the leaf's work on the critical path, which bounds what fixing it could save.
    HealthRules(JudgedReport &judged, std::optional<double> pathUs, double spanUs)
        : m_judged(judged), m_report(judged.report), m_pathUs(pathUs), m_spanUs(spanUs)
    {
    }

    void judgeBlock()
    {
        const double total = value(u"totalCycles"_s);
        const double least = value(u"theoreticalMinimumCycles"_s);
        const double removable = total > least && least > 0 ? 1 - least / total : 0;
        if (value(u"spillCount"_s) > 0) {
            const auto magic = m_report.spills.empty() || !m_report.spills.front().contains(u"spillTensorMagic"_s)
                                   ? std::nullopt
                                   : m_report.spills.front().at(u"spillTensorMagic"_s).number;
            add(u"spills"_s, Severity::High, Tr::tr("Buffers spill to main memory"),
                Tr::tr("Spills: %1.").arg(count(u"spillCount"_s)),
                Tr::tr("Use smaller tiles, or merge fewer operations into this subgraph."),
                magic ? GraphNode{GraphNode::Kind::Tensor, qRound64(std::clamp(*magic, -1e18, 1e18))} : GraphNode());
        }
        if (const Grade excess = grade("above_minimum_pct", percentOf(total - least, least)); excess != Grade::Pass) {
            add(u"loose_schedule"_s, severityOf(excess), Tr::tr("A subgraph's pipes hardly overlap"),
                Tr::tr("Its schedule takes %1, and its busiest pipe %2.")
                    .arg(formatValue(total, Unit::Cycles), formatValue(least, Unit::Cycles)),
                Tr::tr(
                    "Merge several like subgraphs (vec_nbuffer_setting, cube_nbuffer_setting), so that one's copies overlap another's compute."),
                {}, removable);
        }
        const auto peakOf = [&](const QString &buffer) {
            return value(u"memoryUsage.MEM_"_s + buffer + u"_Peak_Usage"_s);
        };
        // The L0 buffers are meant to be full.
        const QString fullest = std::ranges::max({u"UB"_s, u"L1"_s}, {}, peakOf);
        const QString peak = Tr::tr("%1 peaks at %2.").arg(fullest, formatPercent(peakOf(fullest)));
        if (peakOf(fullest) >= threshold("buffer_full_pct") && value(u"spillCount"_s) == 0)
            add(u"buffer_full"_s, Severity::Low, Tr::tr("A buffer is nearly full"), peak,
                Tr::tr("Do not make these tiles larger: they would spill."));
        if (peakOf(fullest) > 0 && peakOf(fullest) < threshold("buffer_idle_pct"))
            add(u"buffer_idle"_s, Severity::Low, Tr::tr("Buffers are barely used"), peak,
                Tr::tr("Use larger tiles, for fewer and longer tasks."));
    }

    void judgeOperations()
    {
        double redundant = 0;
        for (const auto &[key, entry] : m_report.values)
            redundant += key.startsWith(u"redundantCopyCount") ? entry.number.value_or(0) : 0;
        if (redundant > 0) {
            add(u"redundant_copies"_s, Severity::Medium, Tr::tr("The same data is copied in more than once"),
                Tr::tr("Copies overlap by %1, counting earlier functions too.")
                    .arg(formatValue(redundant, Unit::Bytes)),
                Tr::tr("Raise cube_l1_reuse_setting, or use larger tiles."));
        }
        // Wide fans are how a tensor graph is meant to look before tiling.
        if (m_report.stage == Stage::Tile)
            judgeFans({}, u"Ops"_s, GraphNode::Kind::Operation);
    }

    void judgeSubgraphs()
    {
        judgeFans(u"Subgraph"_s, u"Subgraphs"_s, GraphNode::Kind::Subgraph);
        const double total = value(u"totalSubgraphCount"_s);
        const auto type = m_report.values.find(u"functionType"_s);
        // Iterations of a loop body run side by side, so its own width says little.
        const bool isLoopBody =
            type == m_report.values.end() ? m_report.path == m_report.graphPath : type->second.text == u"DYNAMIC";
        if (const double width = value(u"maxSubgraphWidth"_s);
            width > 0 && total > 1 && width < threshold("least_cube_cores")) {
            add(u"narrow_graph"_s, isLoopBody ? Severity::Low : Severity::Medium,
                Tr::tr("Too few subgraphs can run at once"),
                Tr::tr("At most %1 can, on a chip with at least %2 cores.")
                    .arg(count(u"maxSubgraphWidth"_s), QString::number(threshold("least_cube_cores"))),
                isLoopBody
                    ? Tr::tr("This is fine if its loop has many independent iterations; otherwise use smaller tiles.")
                    : Tr::tr("Use smaller tiles (not on the last or the reduced axis) or a lower merge count."));
        }
        if (const double ratio = value(u"homogeneityRatio"_s);
            ratio > 0 && total >= 8 && ratio < threshold("low_isomorphism")) {
            add(u"low_isomorphism"_s, Severity::Low, Tr::tr("Few subgraphs are alike"),
                Tr::tr("%1 of %2 subgraphs are distinct.")
                    .arg(count(u"uniqueSubgraphTypes"_s), count(u"totalSubgraphCount"_s)),
                Tr::tr("Choose tile shapes that divide the tensors evenly."));
        }
    }

private:
    double value(const QString &key) const { return m_report.number(key).value_or(0); }
    QString count(const QString &key) const { return formatValue(value(key), Unit::Count); }

    void judgeFans(const QString &infix, const QString &tiesSuffix, GraphNode::Kind nodeKind)
    {
        for (const QString &fan : {u"Fanin"_s, u"Fanout"_s}) {
            const auto ties = m_report.values.find(u"max"_s + fan + tiesSuffix);
            const bool isIn = fan == u"Fanin";
            if (value(u"max"_s + infix + fan) < threshold("fan_limit") || ties == m_report.values.end() ||
                ties->second.ids.empty())
                continue;
            add(isIn ? u"fan_in"_s : u"fan_out"_s, Severity::Low,
                isIn ? Tr::tr("One node waits for very many others") : Tr::tr("Very many nodes wait for one"),
                (isIn ? Tr::tr("Node %1 waits for %2 others.") : Tr::tr("%2 nodes wait for node %1."))
                    .arg(QString::number(ties->second.ids.front()), count(u"max"_s + infix + fan)),
                Tr::tr(
                    "Give neighbouring operations the same tile shape and keep a reduced axis whole, so that tasks wait for one producer, not many."),
                {nodeKind, ties->second.ids.front()});
        }
    }

    void add(const QString &code, Severity severity, const QString &title, const QString &evidence,
             const QString &advice, GraphNode node = {}, double removable = 0)
    {
        Finding finding{code,     severity, title, labelled(m_report.function, evidence), {},
                        {advice}, {},       {},    {.file = m_report.path, .node = node}};
        if (m_pathUs) {
            finding.evidence = joinSentences(
                {finding.evidence, Tr::tr("Its tasks take %1 in all, %2 of it on the critical path.")
                                       .arg(formatMicros(m_judged.taskTimeUs.value_or(0)), formatMicros(*m_pathUs))});
            finding.severity =
                std::min(severity, severityOfSaving(*m_pathUs * (removable > 0 ? removable : 1), m_spanUs));
            if (removable > 0 && *m_pathUs > 0)
                finding.savingUs = *m_pathUs * removable;
        }
        m_judged.faults.push_back(std::move(finding));
    }

    JudgedReport &m_judged;
    const HealthReport &m_report;
    std::optional<double> m_pathUs;
    double m_spanUs;
};

} // namespace

std::vector<JudgedReport> judgeHealth(const Run &run, const ScheduleAnalysis *analysis)
{
    std::vector<JudgedReport> all;
    for (const HealthReport &report : run.health->reports) {
        JudgedReport &judged = all.emplace_back(JudgedReport{completeReport(report), {}, {}});
        std::optional<double> pathUs;
        for (const TaskKindId kind : analysis != nullptr && run.schedule && !report.leafHash.isEmpty()
                                         ? analysis->kinds.ids()
                                         : IdRange<TaskKindId>()) {
            if (run.schedule->kinds[kind].traits.hash == report.leafHash) {
                judged.taskTimeUs = judged.taskTimeUs.value_or(0) + analysis->kinds[kind].durationUs.sum;
                if (analysis->path)
                    pathUs = pathUs.value_or(0) + analysis->kinds[kind].pathWorkUs;
            }
        }
        HealthRules rules(judged, pathUs, analysis != nullptr ? analysis->ratings.spanUs : 0);
        report.stage == Stage::Block     ? rules.judgeBlock()
        : report.stage == Stage::Execute ? rules.judgeSubgraphs()
                                         : rules.judgeOperations();
        std::ranges::stable_sort(judged.faults, std::greater(), &Finding::severity);
    }
    std::ranges::stable_sort(all, std::greater(), [](const JudgedReport &judged) {
        return std::tuple(!judged.faults.empty(),
                          judged.faults.empty() ? Severity::Low : judged.faults.front().severity,
                          judged.taskTimeUs.value_or(0));
    });
    return all;
}

std::vector<Finding> summariseHealthFaults(const std::vector<JudgedReport> &reports)
{
    std::vector<Finding> all;
    for (const JudgedReport &judged : reports)
        std::ranges::copy(judged.faults, std::back_inserter(all));
    rankFindings(all);
    std::vector<Finding> worst;
    for (const Finding &finding : all) {
        if (std::ranges::find(worst, finding.code, &Finding::code) != worst.end())
            continue;
        worst.push_back(finding);
        if (const auto others = std::ranges::count(all, finding.code, &Finding::code) - 1; others > 0)
            worst.back().cause = Tr::tr("Other reports with the same finding: %1.").arg(others);
    }
    return worst;
}

} // namespace opscope
