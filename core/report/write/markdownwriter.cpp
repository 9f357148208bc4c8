#include "core/report/write/markdownwriter.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

QString escapeMarkdown(const QString &raw)
{
    const QString text = withoutControlCharacters(raw).replace(u'\n', u' ').trimmed();
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        // An underscore inside a word is no emphasis, and names here are full of them.
        const bool insideWord =
            at > 0 && at + 1 < text.size() && text[at - 1].isLetterOrNumber() && text[at + 1].isLetterOrNumber();
        const bool startsLink = (c == u':' && QStringView(text).sliced(at).startsWith(u"://")) ||
                                (c == u'.' && QStringView(text).first(at).endsWith(u"www"));
        if (QStringView(u"\\`*[]<>|&~$@").contains(c) || (c == u'_' && !insideWord) || startsLink ||
            (at == 0 && QStringView(u"#-+=").contains(c)))
            escaped += u'\\';
        escaped += c;
    }
    return escaped;
}

struct MarkdownWriter {
    QString out;

    void paragraph(const QString &markdown) { out += markdown + u"\n\n"_s; }
    void operator()(const Document::Heading &heading)
    {
        paragraph(QString(heading.level, u'#') + u' ' + escapeMarkdown(heading.text));
    }
    void operator()(const Document::Paragraph &block)
    {
        paragraph(((block.lead.isEmpty() ? QString() : u"**"_s + escapeMarkdown(block.lead) + u"** "_s) +
                   escapeMarkdown(block.text))
                      .trimmed());
    }
    void operator()(const Document::Code &code)
    {
        QString fence = u"```"_s;
        while (code.text.contains(fence))
            fence += u'`';
        paragraph(fence + u'\n' + withoutControlCharacters(code.text) + u'\n' + fence);
    }
    void operator()(const Document::Grid &grid)
    {
        QString rule = u"|"_s;
        out += u'|';
        for (std::size_t column = 0; column < grid.isNumeric.size(); ++column) {
            out += u' ' + escapeMarkdown(grid.headings.value(static_cast<qsizetype>(column))) + u" |"_s;
            rule += grid.isNumeric[column] ? u"---:|"_s : u"---|"_s;
        }
        out += u'\n' + rule;
        for (const std::vector<Document::Cell> &row : grid.rows) {
            out += u"\n|"_s;
            for (const Document::Cell &cell : row)
                out += u' ' + escapeMarkdown(cell.plainText()) + u" |"_s;
        }
        paragraph({});
    }
    void operator()(const Document::Tiles &tiles) { (*this)(tiles.asGrid()); }
    void operator()(const Document::FindingCard &card)
    {
        const Finding &finding = card.finding;
        QString title =
            u"**"_s + (card.rank > 0 ? u"%1. "_s.arg(card.rank) : QString()) + escapeMarkdown(finding.title) + u"**"_s;
        if (card.rank > 0)
            title += u" ("_s + card.summary() + u')';
        paragraph(title + (card.status.isEmpty() ? QString() : u" — "_s + card.status));
        if (card.part != Document::FindingCard::Part::Advice && !finding.evidence.isEmpty())
            paragraph(escapeMarkdown(joinSentences({finding.evidence, finding.cause})));
        if (card.part == Document::FindingCard::Part::Diagnosis || finding.advice.isEmpty())
            return;
        for (const QString &advice : finding.advice)
            out += u"- "_s + escapeMarkdown(advice) + u'\n';
        out += u'\n';
        if (!finding.snippet.isEmpty())
            (*this)(Document::Code{finding.snippet});
    }
    void operator()(const Chart &) {}
    void operator()(const Document::Timeline &) {}
};

} // namespace

QString writeMarkdown(const Document &document)
{
    MarkdownWriter writer;
    for (const Document::Block &block : document.blocks)
        std::visit(writer, block);
    return writer.out.trimmed() + u'\n';
}

} // namespace opscope
