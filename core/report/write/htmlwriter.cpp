#include "core/report/write/htmlwriter.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope {
namespace {

constexpr std::size_t narrowTableColumns = 6;

QString escapeHtml(const QString &plain)
{
    static const QRegularExpression spaceBeforeUnit(uR"((?<=\d) (?=%|[µmn]s))"_s);
    return withoutControlCharacters(plain)
        .remove(Html::pictureMark)
        .toHtmlEscaped()
        .replace(u'\n', u"<br>"_s)
        .replace(spaceBeforeUnit, u"&nbsp;"_s);
}

class HtmlWriter
{
public:
    HtmlWriter(const HtmlColours &colours, bool isInteractive) : m_colours(colours), m_isInteractive(isInteractive) {}

    Html html;

    void operator()(const Document::Heading &heading)
    {
        const std::array sizes{u"xx-large"_s, u"x-large"_s, u"large"_s, u"medium"_s};
        const bool isFirst = html.text.isEmpty();
        html.text += u"<h4 style='font-size:%1; font-weight:600; margin-top:%2px; margin-bottom:4px;%4'>%3</h4>"_s.arg(
            sizes[static_cast<std::size_t>(heading.level - 1)],
            QString::number(isFirst              ? 0
                            : heading.level == 2 ? 18
                                                 : 10),
            escapeHtml(heading.text), heading.level == 1 && !isFirst ? u"page-break-before:always"_s : QString());
    }
    void operator()(const Document::Paragraph &block)
    {
        const QString lead =
            block.lead.isEmpty() ? QString() : u"<b>"_s + toned(escapeHtml(block.lead), block.tone) + u"</b>&nbsp; "_s;
        paragraph(lead + linked(toned(escapeHtml(block.text),
                                      lead.isEmpty() || block.tone == Tone::Muted ? block.tone : Tone::Plain),
                                block.place));
    }
    void operator()(const Document::Code &code)
    {
        QString copy;
        if (m_isInteractive) {
            copy = u"<td align='right' style='white-space:nowrap'>"_s +
                   link(u"copy:%1"_s.arg(html.snippets.size()), Tr::tr("Copy")) + u"</td>"_s;
            html.snippets.append(code.text);
        }
        html.text +=
            u"<table width='100%' cellspacing='0' cellpadding='4' bgcolor='%1' style='margin-top:3px'><tr><td style='font-family:monospace; font-size:small; white-space:pre-wrap'>%2</td>%3</tr></table>"_s
                .arg(m_colours.shade, escapeHtml(code.text), copy);
    }
    void operator()(const Document::Grid &grid)
    {
        const auto open = [&](QStringView tag, std::size_t column) {
            const bool followsNumber = column > 0 && grid.isNumeric[column - 1] && !grid.isNumeric[column];
            return u"<%1 align='%2' style='border-bottom:1px solid %3;%4'>"_s.arg(
                tag, grid.isNumeric[column] ? u"right"_s : u"left"_s, m_colours.line,
                grid.isNumeric[column] && tag == u"td" ? u"white-space:nowrap"_s
                : followsNumber                        ? u"padding-left:12px"_s
                                                       : QString());
        };
        html.text +=
            u"<table width='100%' cellspacing='0' cellpadding='3' style='border-collapse:collapse; margin-bottom:6px'>"_s;
        if (!grid.headings.isEmpty()) {
            html.text += u"<thead><tr bgcolor='%1'>"_s.arg(m_colours.shade);
            for (std::size_t column = 0; column < grid.isNumeric.size(); ++column)
                html.text += open(u"th", column) +
                             toned(escapeHtml(grid.headings[static_cast<qsizetype>(column)]), Tone::Muted) + u"</th>"_s;
            html.text += u"</tr></thead>"_s;
        }
        for (const std::vector<Document::Cell> &row : grid.rows) {
            html.text += u"<tr>"_s;
            for (std::size_t column = 0; column < row.size(); ++column) {
                html.text += open(u"td", column);
                for (const auto &[name, place] : row[column].links)
                    html.text += linked(escapeHtml(name), place) + u' ';
                QString text = row[column].text;
                // In a wide table a change goes below its value, or the last columns would run off the page.
                if (const QString &change = row[column].change; !change.isEmpty())
                    text += (row.size() > narrowTableColumns ? u"\n("_s : u" ("_s) + change + u')';
                html.text += linked(toned(escapeHtml(text), row[column].tone), row[column].place) + u"</td>"_s;
            }
            html.text += u"</tr>"_s;
        }
        html.text += u"</table>"_s;
    }
    void operator()(const Document::Tiles &tiles)
    {
        html.text += u"<table width='100%' cellspacing='3' cellpadding='6' style='margin-top:6px'><tr>"_s;
        for (const Document::Tile &tile : tiles.tiles) {
            const QString stars =
                tile.stars ? coloured(formatValue(*tile.stars, Unit::Stars), m_colours.star) : QString();
            html.text +=
                u"<td bgcolor='%1'><span style='font-size:small'>%2</span><br><span style='font-size:large; font-weight:600'>%3</span><br>%4 %5</td>"_s
                    .arg(m_colours.shade, toned(escapeHtml(tile.label), Tone::Muted),
                         tile.value.isEmpty() ? stars : escapeHtml(tile.value),
                         tile.value.isEmpty() ? QString() : stars,
                         tile.change ? toned(escapeHtml(tile.change->text), tile.change->tone) : QString());
        }
        html.text += u"</tr></table>"_s;
    }
    void operator()(const Document::FindingCard &card)
    {
        const Finding &finding = card.finding;
        const Tone tone = card.rank == 0                         ? Tone::Good
                          : finding.severity == Severity::High   ? Tone::Bad
                          : finding.severity == Severity::Medium ? Tone::Warn
                                                                 : Tone::Muted;
        html.text +=
            u"<table width='100%' cellspacing='0' cellpadding='0' style='margin-bottom:10px'><tr><td width='3' bgcolor='%1'></td><td style='padding-left:8px'>"_s
                .arg(colourOf(tone));
        QString title =
            u"<b>"_s + (card.rank > 0 ? u"%1. "_s.arg(card.rank) : QString()) + escapeHtml(finding.title) + u"</b>"_s;
        if (!card.status.isEmpty())
            title += u"&nbsp; "_s + toned(card.status, card.statusTone);
        paragraph(title + (card.rank > 0 ? u"<br>"_s + toned(card.summary(), tone) : QString()));
        if (!finding.evidence.isEmpty()) {
            const QString show = m_isInteractive && !finding.place.isEmpty()
                                     ? u' ' + linked(u"<nobr>"_s + Tr::tr("Show") + u"</nobr>"_s, finding.place)
                                     : QString();
            paragraph(escapeHtml(finding.evidence) + gapAfter(finding.evidence) +
                      toned(escapeHtml(finding.cause), Tone::Muted) + show);
        }
        for (const QString &advice : finding.advice)
            paragraph(coloured(u"→"_s, m_colours.accent) + u"&nbsp;"_s + escapeHtml(advice));
        if (!finding.snippet.isEmpty())
            (*this)(Document::Code{finding.snippet});
        html.text += u"</td></tr></table>"_s;
    }
    void operator()(const Chart &chart) { picture(chart, chart.title, chart.explanation); }
    void operator()(const Document::Timeline &timeline) { picture(timeline, timeline.title, {}); }

private:
    void paragraph(const QString &content)
    {
        html.text += u"<p style='margin-top:2px; margin-bottom:3px'>"_s + content + u"</p>"_s;
    }
    void picture(Document::Block block, const QString &title, const QString &explanation)
    {
        html.pictures.push_back(std::move(block));
        (*this)(Document::Heading{4, title});
        paragraph(Html::pictureMark);
        if (!explanation.isEmpty())
            paragraph(toned(escapeHtml(explanation), Tone::Muted));
    }
    QString colourOf(Tone tone) const
    {
        return std::array{QString(), m_colours.good, m_colours.warn, m_colours.bad,
                          m_colours.muted}[static_cast<std::size_t>(tone)];
    }
    static QString coloured(const QString &content, const QString &colour)
    {
        return u"<span style='color:"_s + colour + u"'>"_s + content + u"</span>"_s;
    }
    QString toned(const QString &content, Tone tone) const
    {
        return tone == Tone::Plain ? content : coloured(content, colourOf(tone));
    }
    QString link(const QString &target, const QString &content) const
    {
        return u"<a href='%1' style='text-decoration:none; color:%2'>%3</a>"_s.arg(target, m_colours.accent, content);
    }
    QString linked(const QString &content, const Place &place)
    {
        if (!m_isInteractive || place.isEmpty())
            return content;
        html.places.push_back(place);
        return link(u"place:%1"_s.arg(html.places.size() - 1), content);
    }

    const HtmlColours &m_colours;
    bool m_isInteractive;
};

} // namespace

Html writeHtml(const Document &document, const HtmlColours &colours, bool isInteractive)
{
    HtmlWriter writer(colours, isInteractive);
    for (const Document::Block &block : document.blocks)
        std::visit(writer, block);
    return std::move(writer.html);
}

QString asRichText(const QString &plain)
{
    return plain.isEmpty()
               ? plain
               : u"<p style='white-space:%1'>%2</p>"_s.arg(
                     plain.size() > 70 && !plain.contains(u'\n') ? u"normal"_s : u"pre-wrap"_s, escapeHtml(plain));
}

} // namespace opscope
