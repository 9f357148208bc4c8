#include "core/report/comparisonreport.h"

#include "core/base/tr.h"
#include "core/report/briefname.h"

namespace opscope {
namespace {

constexpr std::size_t kindsCompared = 8;

} // namespace

Document::Tiles headlineTiles(const Comparison &comparison)
{
    Document::Tiles all = headlineTiles(comparison.next.run->description, comparison.baseline());
    if (all.tiles.empty() || comparison.baseUs <= 0 || comparison.isOtherInput)
        return all;
    std::optional<Delta> &change = all.tiles.front().change;
    change = deltaOf({.unit = Unit::Microseconds}, comparison.baseUs, comparison.newUs);
    if (change) {
        change->tone = comparison.tone();
        if (comparison.base.timesUs.size() + comparison.next.timesUs.size() > 2)
            change->text = Tr::tr("median %1").arg(change->text);
    }
    return all;
}

Document summariseComparison(const Comparison &comparison)
{
    Document document;
    document.add(Document::Paragraph{comparison.reason, comparison.verdict, comparison.tone()});
    for (const Comparison::Caution &caution : comparison.cautions)
        document.add(Document::Paragraph{caution.message, Tr::tr("Caution"), Tone::Warn});
    for (const Document::Paragraph &answer : comparison.answers)
        document.add(answer);
    for (Table table : comparison.isOtherInput ? std::vector<Table>() : comparison.tables) {
        table.rows.resize(std::min(table.rows.size(), kindsCompared));
        document.addTable(table, kindsCompared);
    }
    document.add(Document::Paragraph{comparison.confidence, {}, Tone::Muted});
    return document;
}

Document reportOnComparison(const Comparison &comparison, const ReportStyle &style, bool inFull)
{
    const Description *before = comparison.baseline();
    const Description &after = comparison.next.run->description;
    const auto [baseName, newName] = distinctNames(comparison.base.path, comparison.next.path);
    Document document;
    document.add(Document::Heading{inFull ? 1 : 2, baseName + u" → "_s + newName});
    if (inFull)
        document.add(headlineTiles(comparison));
    document.append(summariseComparison(comparison));
    if (!inFull)
        return document;
    document.add(Document::Heading{2, Tr::tr("Findings")});
    for (Document::FindingCard &card : findingCards(after, before))
        document.add(std::move(card));
    if (comparison.base.run->trace() != nullptr && comparison.next.run->trace() != nullptr) {
        document.add(Document::Timeline{comparison.base.run, Tr::tr("Baseline"), comparison.next.run});
        document.add(Document::Timeline{comparison.next.run, Tr::tr("This run"), comparison.base.run});
    }
    ReportStyle unnumbered = style;
    unnumbered.findingsFirst = true;
    addSections(document, after, unnumbered, before);
    document.add(Document::Heading{2, Tr::tr("Where the data came from")});
    document.add(Document::Paragraph{comparison.base.path, Tr::tr("Baseline")});
    document.add(Document::Paragraph{comparison.next.path, Tr::tr("This run")});
    return document;
}

} // namespace opscope
