#include "core/report/write/textwriter.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

qsizetype columnsTakenBy(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return (c >= u'\x2e80' && c <= u'\xd7a3') || (c >= u'\xff01' && c <= u'\xff60');
           });
}

QString oneLine(const QString &text)
{
    return withoutControlCharacters(text).replace(u'\n', u' ');
}

struct TextWriter {
    QString out;

    void operator()(const Document::Heading &heading)
    {
        const QString text = oneLine(heading.text);
        out += (out.isEmpty() ? QString() : u"\n"_s) + text + u'\n';
        if (heading.level <= 2)
            out += QString(columnsTakenBy(text), heading.level == 1 ? u'=' : u'-') + u'\n';
    }
    void operator()(const Document::Paragraph &paragraph)
    {
        const bool hasBoth = !paragraph.lead.isEmpty() && !paragraph.text.isEmpty();
        const QString gap = hasBoth && QStringView(u".?。？").contains(paragraph.lead.back()) ? u" "_s : u": "_s;
        out += oneLine(paragraph.lead) + (hasBoth ? gap : QString()) + oneLine(paragraph.text) + u'\n';
    }
    void operator()(const Document::Code &code)
    {
        for (const QString &line : withoutControlCharacters(code.text).split(u'\n'))
            out += u"       "_s + line + u'\n';
    }
    void operator()(const Document::Grid &grid)
    {
        std::vector<QStringList> lines;
        // A list of figures explains itself without a heading.
        if (!grid.headings.isEmpty() && !grid.headings.back().isEmpty())
            lines.push_back(grid.headings);
        for (const std::vector<Document::Cell> &row : grid.rows) {
            lines.emplace_back();
            for (const Document::Cell &cell : row)
                lines.back().append(cell.plainText());
        }
        std::vector<qsizetype> widths(grid.isNumeric.size());
        for (QStringList &cells : lines) {
            for (qsizetype column = 0; column < cells.size(); ++column)
                widths[column] = std::max(widths[column], columnsTakenBy(cells[column] = oneLine(cells[column])));
        }
        for (const QStringList &cells : lines) {
            QString line;
            for (qsizetype column = 0; column < cells.size(); ++column) {
                const QString padding(widths[column] - columnsTakenBy(cells[column]), u' ');
                line += u"  "_s + (grid.isNumeric[column] ? padding + cells[column] : cells[column] + padding);
            }
            while (line.endsWith(u' '))
                line.chop(1);
            out += line + u'\n';
        }
    }
    void operator()(const Document::Tiles &tiles) { (*this)(tiles.asGrid()); }
    void operator()(const Document::FindingCard &card)
    {
        const Finding &finding = card.finding;
        out += card.rank > 0 ? u"%1. "_s.arg(card.rank) + oneLine(finding.title) + u" ("_s + card.summary() + u')'
                             : u"   "_s + oneLine(finding.title);
        out += (card.status.isEmpty() ? QString() : u" ["_s + card.status + u']') + u'\n';
        for (const QString &line : {finding.evidence, finding.cause}) {
            if (!line.isEmpty())
                out += u"   "_s + oneLine(line) + u'\n';
        }
        for (const QString &advice : finding.advice)
            out += u"   - "_s + oneLine(advice) + u'\n';
        if (!finding.snippet.isEmpty())
            (*this)(Document::Code{finding.snippet});
    }
    void operator()(const Chart &) {}
    void operator()(const Document::Timeline &) {}
};

} // namespace

QString writeText(const Document &document)
{
    TextWriter writer;
    for (const Document::Block &block : document.blocks)
        std::visit(writer, block);
    return writer.out;
}

} // namespace opscope
