#include "core/report/runreport.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/comparecharts.h"
#include "core/report/describe/healthdescription.h"

#include <QDateTime>

#include <ranges>

namespace opscope {
namespace {

constexpr std::size_t rankedRowsListed = 20;
constexpr std::size_t filesListed = 12;
constexpr std::size_t healthReportsInFull = 6;

int topLevelCount(const Document &document)
{
    return static_cast<int>(std::ranges::count_if(document.blocks, [](const Document::Block &block) {
        const auto *heading = std::get_if<Document::Heading>(&block);
        return heading != nullptr && heading->level == 2;
    }));
}

void addHeading(Document &document, const QString &title, const ReportStyle &style)
{
    document.add(Document::Heading{
        2, style.findingsFirst ? title : QString::number(topLevelCount(document) + 1) + u". "_s + title});
}

void addFindings(Document &document, const Description &description, Document::FindingCard::Part part)
{
    for (Document::FindingCard &card : findingCards(description)) {
        card.part = part;
        document.add(std::move(card));
    }
    if (description.findings.empty())
        document.add(Document::Paragraph{Tr::tr("No rule found anything to change in these files.")});
}

std::size_t rowLimitFor(const Table &table, const ReportStyle &style)
{
    if (table.slot == Slot::Checklist)
        return table.rows.size();
    // These are ranked, so their tails say little.
    return table.slot == Slot::HotSpots || table.slot == Slot::Health ? std::min(style.rowLimit, rankedRowsListed)
                                                                      : style.rowLimit;
}

void addSources(Document &document, const RunRef &ref, const ReportStyle &style)
{
    addHeading(document, Tr::tr("Where the data came from"), style);
    document.add(Document::Paragraph{ref.path});
    Document::Grid grid{{Tr::tr("File"), Tr::tr("Size"), Tr::tr("Modified")}, {false, true, false}, {}};
    for (const FileRef &file : ref.files | std::views::take(filesListed)) {
        grid.rows.push_back(
            {{isInside(folderOf(file.path), ref.path) ? relativePath(file.path, ref.path) : fileNameOf(file.path)},
             {formatValue(static_cast<double>(file.size), Unit::Bytes)},
             {QDateTime::fromMSecsSinceEpoch(file.modifiedMs).toString(u"yyyy-MM-dd HH:mm")}});
    }
    document.add(std::move(grid));
    if (ref.files.size() > filesListed)
        document.add(Document::Paragraph{
            Tr::tr("and %1 more").arg(formatCount(ref.files.size() - filesListed)), {}, Tone::Muted});
}

} // namespace

bool isJudged(const AnalysedRun &run)
{
    return run.schedule || run.kernel || run.pipeline || (run.health && !run.health->empty());
}

void addProblems(Document &document, const std::vector<Problem> &problems)
{
    for (const Problem &problem : problems) {
        document.add(Document::Paragraph{labelled(fileNameOf(problem.file), problem.message),
                                         problem.isDamage ? Tr::tr("Partial") : Tr::tr("Note"),
                                         problem.isDamage ? Tone::Bad : Tone::Muted});
    }
}

void addSections(Document &document, const Description &description, const ReportStyle &style,
                 const Description *baseline)
{
    for (const Section &section : description.sections) {
        if (section.isSubsection)
            document.add(Document::Heading{3, section.title});
        else
            addHeading(document, section.title, style);
        const std::size_t withHeadingOnly = document.blocks.size();
        document.addFigures(section, style.withExplanations, baseline);
        for (const Chart &chart : section.charts) {
            for (Chart &shown : chartsAgainst(chart, baseline))
                document.add(std::move(shown));
        }
        for (const Table &table : section.tables) {
            if (!table.isRawData)
                document.addTable(table, rowLimitFor(table, style),
                                  baseline != nullptr ? baseline->table(table.name()) : nullptr);
        }
        if (section.isSubsection && document.blocks.size() == withHeadingOnly)
            document.blocks.pop_back();
    }
}

Document reportOnRun(const RunPtr &run, const ReportStyle &style, const QString &note)
{
    const Description &description = run->description;
    Document document;
    document.add(Document::Heading{1, style.findingsFirst ? description.title
                                                          : Tr::tr("%1 performance report").arg(description.title)});
    document.add(Document::Paragraph{description.verdict, runKindName(run->run->ref.kind)});
    document.add(headlineTiles(description));
    addProblems(document, run->run->problems);
    if (!note.isEmpty())
        document.add(Document::Paragraph{note, Tr::tr("Note")});
    const bool hasRules = isJudged(*run);
    if (style.findingsFirst && hasRules) {
        addHeading(document, Tr::tr("Findings"), style);
        addFindings(document, description, Document::FindingCard::Part::Whole);
    }
    if (run->trace() != nullptr)
        document.add(Document::Timeline{run, Tr::tr("Timeline")});
    addSections(document, description, style);
    // Text has room for the overview only.
    for (const JudgedReport &judged :
         (run->health && style.withExplanations ? std::span(*run->health) : std::span<const JudgedReport>()) |
             std::views::take(healthReportsInFull)) {
        document.append(describeHealthReport(judged.report, false, false));
        if (std::vector<Chart> charts = chartHealthReport(judged.report); !charts.empty()) {
            charts.front().title += u" · "_s + judged.report.function;
            document.add(std::move(charts.front()));
        }
    }
    if (!style.findingsFirst && hasRules) {
        addHeading(document, Tr::tr("Bottlenecks"), style);
        addFindings(document, description, Document::FindingCard::Part::Diagnosis);
        addHeading(document, Tr::tr("Recommendations"), style);
        addFindings(document, description, Document::FindingCard::Part::Advice);
    }
    addSources(document, run->run->ref, style);
    return document;
}

} // namespace opscope
