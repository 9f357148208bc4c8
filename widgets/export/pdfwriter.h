#pragma once

#include "core/report/write/htmlwriter.h"

#include <QPicture>

namespace opscope {

/// A4 pages in the light theme, with real text and vector charts.
class PdfDraft
{
public:
    /// Starts on a new page, and is laid out by itself.
    struct Part {
        Html html;
        std::vector<QPicture> charts; ///< one for each picture that has been drawn; empty for a timeline
    };

    explicit PdfDraft(const Document &document);

    /// Takes a widget, and so the window's thread; all else can run on any. False when none was left.
    bool drawNextChart();
    /// Once all charts are drawn. Throws a Failure if a font is missing.
    QByteArray write() const;

private:
    QString m_title;
    std::vector<Part> m_parts;
};

/// All of that in one go.
QByteArray writePdf(const Document &document);

} // namespace opscope
