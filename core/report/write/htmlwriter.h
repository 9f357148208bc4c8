#pragma once

#include "core/report/document.h"

namespace opscope {

struct HtmlColours {
    QString muted;
    QString good;
    QString warn;
    QString bad;
    QString accent;
    QString star;
    QString shade; ///< behind headings, cards and code
    QString line;
};

/// The subset of HTML that QTextDocument draws, for panels and PDF.
struct Html {
    /// Stands where the next of `pictures` goes.
    static constexpr QChar pictureMark = QChar(0xE000);

    QString text;
    std::vector<Place> places; ///< a link `place:N` leads to the Nth
    QStringList snippets;      ///< a link `copy:N` copies the Nth
    std::vector<Document::Block> pictures;
};

Html writeHtml(const Document &document, const HtmlColours &colours, bool isInteractive);

/// Plain text for a widget that would guess at HTML, such as a tooltip.
QString asRichText(const QString &plain);

} // namespace opscope
