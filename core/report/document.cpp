#include "core/report/document.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <ranges>

namespace opscope {

QString Document::Cell::plainText() const
{
    QString all;
    for (const auto &[name, target] : links)
        all += name + u' ';
    return (all + text + (change.isEmpty() ? change : u" ("_s + change + u')')).trimmed();
}

QString Document::FindingCard::summary() const
{
    QString text = severityName(finding.severity);
    if (finding.savingUs)
        text += u" · "_s + Tr::tr("could save %1").arg(formatMicros(*finding.savingUs));
    return text;
}

Document::Grid Document::Tiles::asGrid() const
{
    Grid grid{{}, {false, true, false, true}, {}};
    for (const Tile &tile : tiles) {
        const QString stars = tile.stars ? formatValue(*tile.stars, Unit::Stars) : QString();
        grid.rows.push_back(
            {{tile.label}, {tile.value}, {stars}, tile.change ? Cell{tile.change->text, tile.change->tone} : Cell()});
    }
    return grid;
}

void Document::addTable(const Table &table, std::size_t rowLimit, const Table *baseline)
{
    Grid grid;
    for (const Measure &column : table.columns) {
        if (!column.label.isEmpty()) {
            grid.headings.append(column.label);
            grid.isNumeric.push_back(column.unit != Unit::Plain);
        }
    }
    const TableDeltas deltas(table, baseline);
    for (const Row &row : table.rows | std::views::take(rowLimit)) {
        std::vector<Cell> &cells = grid.rows.emplace_back();
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            if (table.columns[index].label.isEmpty())
                continue;
            Cell &cell = cells.emplace_back(Cell{row.cells[index].format(table.columns[index].unit), row.toneOf(index),
                                                 cells.empty() ? row.place : Place()});
            if (const std::optional<Delta> delta = deltas.at(row, index); delta && delta->tone != Tone::Muted) {
                cell.change = delta->text;
                cell.tone = delta->tone;
            }
        }
    }
    if (grid.rows.empty())
        return;
    add(Heading{4, table.title});
    add(std::move(grid));
    if (table.rows.size() > rowLimit)
        add(Paragraph{Tr::tr("%1 more rows: export the table \"%2\" for all of them.")
                          .arg(formatCount(table.rows.size() - rowLimit), table.name()),
                      {},
                      Tone::Muted});
    if (!table.explanation.isEmpty())
        add(Paragraph{table.explanation, {}, Tone::Muted});
}

void Document::addFigures(const Section &section, bool withExplanations, const Description *baseline)
{
    Grid grid{.headings = {Tr::tr("Figure"), Tr::tr("Value")}, .isNumeric = {false, true}};
    if (baseline != nullptr)
        grid = {.headings = {Tr::tr("Figure"), Tr::tr("Baseline"), Tr::tr("This run"), Tr::tr("Change")},
                .isNumeric = {false, true, true, true}};
    if (baseline == nullptr) {
        grid.headings.append(withExplanations ? Tr::tr("Definition") : QString());
        grid.isNumeric.push_back(false);
    }
    for (const Figure &figure : section.figures) {
        if (figure.label.isEmpty())
            continue;
        std::vector<Cell> row{{figure.label, Tone::Plain, figure.place}, {figure.format()}};
        if (baseline != nullptr) {
            const Figure *before = baseline->partnerOf(figure);
            if (figure.value.isAbsent() && (before == nullptr || before->value.isAbsent()))
                continue;
            const std::optional<Delta> delta =
                before != nullptr ? deltaOf(figure, before->value, figure.value) : std::nullopt;
            row.insert(row.begin() + 1,
                       {before != nullptr ? before->format() : Value().format(figure.unit), Tone::Muted});
            row.push_back(delta ? Cell{delta->text, delta->tone} : Cell());
        } else {
            row.push_back({figure.value.isAbsent() ? figure.absence
                           : withExplanations      ? figure.explanation
                                                   : QString(),
                           Tone::Muted});
        }
        grid.rows.push_back(std::move(row));
    }
    if (!grid.rows.empty())
        add(std::move(grid));
}

Document::Tiles headlineTiles(const Description &description, const Description *baseline)
{
    Document::Tiles tiles;
    for (const Figure *figure : description.headline()) {
        Document::Tile tile{figure->label, figure->value.format(figure->unit), figure->stars, {}, figure->explanation,
                            figure->place};
        if (figure->unit == Unit::Stars) {
            tile.value.clear();
            tile.stars = static_cast<int>(*figure->value.number());
        }
        if (const Figure *before = baseline != nullptr ? baseline->partnerOf(*figure) : nullptr) {
            tile.change = deltaOf(*figure, before->value, figure->value);
            tile.explanation += u'\n' + labelled(Tr::tr("Baseline"), before->format());
        }
        tiles.tiles.push_back(std::move(tile));
    }
    return tiles;
}

std::vector<Document::FindingCard> findingCards(const Description &description, const Description *baseline)
{
    const auto holds = [](const Description &other, const Finding &finding) {
        return std::ranges::find(other.findings, finding.code, &Finding::code) != other.findings.end();
    };
    std::vector<Document::FindingCard> cards;
    for (const Finding &finding : description.findings) {
        Document::FindingCard &card =
            cards.emplace_back(Document::FindingCard{finding, static_cast<int>(cards.size()) + 1});
        if (baseline != nullptr) {
            card.status = holds(*baseline, finding) ? Tr::tr("Remaining") : Tr::tr("New");
            card.statusTone = holds(*baseline, finding) ? Tone::Muted : Tone::Bad;
        }
    }
    for (const Finding &finding : baseline != nullptr ? baseline->findings : std::vector<Finding>()) {
        if (!holds(description, finding))
            cards.push_back({{.code = finding.code, .title = finding.title},
                             0,
                             Tr::tr("Fixed"),
                             Tone::Good,
                             Document::FindingCard::Part::Diagnosis});
    }
    return cards;
}

} // namespace opscope
