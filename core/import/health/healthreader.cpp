#include "core/import/health/healthreader.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/import/health/graphreader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace opscope {
namespace {

/// A converter may have put numbers in quotes. Longer ones are hashes, which a double would round.
bool isFigure(JsonValue value)
{
    return value.isNumber() || std::abs(value.number().value_or(1e15)) < 1e15;
}

void flatten(HealthValues &values, const QString &prefix, JsonValue object)
{
    for (const auto &[name, value] : object.members()) {
        // The vendor's viewer expects spellings that no release writes; all are taken.
        const QString key = prefix + (name.startsWith(u"maxProducerC") || name.startsWith(u"maxProducerT") ||
                                              name.startsWith(u"maxProduer")
                                          ? u"maxproducer"_s + (name.endsWith(u"Count") ? u"Count"_s : u"Tensors"_s)
                                          : name);
        const std::vector<JsonValue> items = value.items();
        if (value.isObject()) {
            flatten(values, key + u'.', value);
        } else if (value.isArray() && std::ranges::all_of(items, isFigure)) {
            std::ranges::transform(items, std::back_inserter(values[key].ids),
                                   [](JsonValue item) { return item.integer().value_or(-1); });
        } else if (isFigure(value)) {
            // The lowest int stands for "no subgraph".
            if (value.number() != std::numeric_limits<std::int32_t>::min())
                values[key].number = value.number();
        } else if (value.exists() && key != u"spillDetails") {
            values[key].text = value.text();
        }
    }
}

HealthReport reportNamedBy(const QString &path)
{
    static const QRegularExpression suffix(
        uR"(_(TensorGraphHealthReport|TileGraphHealthReport|ExecuteGraph_Health_Report|Block_Graph_Health_Report)\.json$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression stem(
        uR"(^(?:(?:Before|After)_\d+_[^_]+_)?(.*?)(?:_LEAF_program_id_(\d+)_(\d+))?(?:\.json)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString graphPath = QString(path).replace(suffix, u".json"_s);
    const QRegularExpressionMatch parts = stem.match(fileNameOf(graphPath));
    return {.path = path,
            .function = parts.captured(1) + (parts.hasCaptured(2) ? u" leaf "_s + parts.captured(2) : QString()),
            .leafHash = parts.captured(3),
            .graphPath = graphPath != path && QFileInfo::exists(graphPath) ? graphPath : QString()};
}

HealthReport readReport(const QString &path)
{
    const JsonDocument document = JsonDocument::read(path);
    HealthReport report = reportNamedBy(path);
    const auto members = document.root().members();
    const auto has = [&](QStringView start) {
        return std::ranges::any_of(members, [&](const auto &member) { return member.first.startsWith(start); });
    };
    if (!has(u"execution_graph_analysis") && !has(u"totalCycles") && !has(u"maxDepth"))
        throw Failure(path, Tr::tr("is none of the four kinds of health report"));
    report.stage = has(u"execution_graph_analysis")                   ? Stage::Execute
                   : has(u"totalCycles")                              ? Stage::Block
                   : has(u"redundantCopyCount") || has(u"peakMemory") ? Stage::Tile
                                                                      : Stage::Tensor;
    flatten(report.values, {}, report.stage == Stage::Execute ? document["execution_graph_analysis"] : document.root());
    for (const JsonValue spill : document["spillDetails"].items())
        flatten(report.spills.emplace_back(), {}, spill);
    return report;
}

/// The stage whose report would stand beside a graph file.
std::optional<Stage> stageOfGraph(const QString &path)
{
    static const QRegularExpression pattern(
        uR"(^(?:Before_\d+_(ExpandFunction)|After_\d+_(L1CopyInReuseMerge)|After_\d+_(SubgraphToFunction)|After_\d+_(OoOSchedule))_)"_s);
    const QString name = fileNameOf(path);
    const int group = pattern.match(name).lastCapturedIndex();
    if (group < 1 || name.endsWith(u"_ROOT.json") || name.contains(u"_LEAF_") != (group == 4))
        return std::nullopt;
    return static_cast<Stage>(group - 1);
}

/// After one pass is before the next.
QString neighbouringDump(const QString &reportPath, const QString &function, const std::vector<QString> &graphFiles)
{
    const QString name = fileNameOf(reportPath);
    const bool isAfter = name.startsWith(u"After_");
    const QString start = (isAfter ? u"Before_%1_"_s : u"After_%1_"_s)
                              .arg(name.section(u'_', 1, 1).toUShort() + (isAfter ? 1 : -1), 3, 10, QChar(u'0'));
    const auto found = std::ranges::find_if(graphFiles, [&](const QString &path) {
        return path.endsWith(u'_' + function + u".json"_s) && fileNameOf(path).startsWith(start);
    });
    return found == graphFiles.end() ? QString() : *found;
}

} // namespace

FileRole recogniseHealthFile(const FileSample &sample)
{
    if (sample.hasKey("entryhash") || sample.hasKey("curr_funcmagic") ||
        (sample.hasKey("functions") &&
         (sample.hasKey("func_magicname") || sample.hasKey("_opseed") || sample.hasKey("rawtensor"))))
        return graphRole;
    const auto has = [&](std::string_view key) { return sample.hasKey(key); };
    const bool hasOwnKey = has("execution_graph_analysis") || has("maxConsumersTensors") || has("maxConsumerTensors");
    // Other tools use these names too, so one alone says nothing.
    const auto commonKeys = std::ranges::count_if(std::array{"totalCycles", "theoreticalMinimumCycles", "spillCount",
                                                             "maxDepth", "maxWidth", "maxFanin", "totalOpCount"},
                                                  has);
    return hasOwnKey || commonKeys > 1 ? healthReportRole : FileRole();
}

QString runFolderOfHealthFile(const QString &path)
{
    static const QRegularExpression below(
        uR"((/computation_graph(/[^/]+)?)?(/Pass_\d+_[^/]+/[^/]+|/[^/]+/(Begin|End)_[^/]+|/[^/]+)$)"_s);
    return QString(path).remove(below);
}

std::shared_ptr<const Health> readHealth(const RunRef &run, ImportContext &context)
{
    const std::vector<FileRef> reportFiles = run.filesOf(healthReportRole);
    auto health = std::make_shared<Health>();
    for (const FileRef &file : run.filesOf(graphRole))
        health->graphFiles.push_back(file.path);
    if (reportFiles.empty() && health->graphFiles.empty())
        return nullptr;
    if (run.files.size() == 1 && reportFiles.empty()) {
        health->graphs = readGraphs(health->graphFiles.front());
        return health;
    }

    std::vector<HealthReport> &reports = health->reports;
    for (const FileRef &file : reportFiles)
        context.attempt(file.path, [&] { reports.push_back(readReport(file.path)); });
    for (const QString &path : reportFiles.empty() ? health->graphFiles : std::vector<QString>()) {
        if (const std::optional<Stage> stage = stageOfGraph(path)) {
            reports.push_back(reportNamedBy(path));
            reports.back().stage = *stage;
            reports.back().graphPath = path;
        }
    }
    parallelFor(reports.size(), [&](std::size_t index, std::size_t) {
        HealthReport &report = reports[index];
        if (report.graphPath.isEmpty())
            report.graphPath = neighbouringDump(report.path, report.function, health->graphFiles);
        const bool lacksFigures = report.path == report.graphPath ||
                                  (report.stage == Stage::Execute && !report.number(u"maxSubgraphDepth"_s));
        if (lacksFigures && !report.graphPath.isEmpty())
            context.attempt(report.graphPath, [&] {
                report.graph = std::make_shared<const Graph>(std::move(readGraphs(report.graphPath).front()));
            });
    });
    return health;
}

} // namespace opscope
