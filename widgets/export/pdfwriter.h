#pragma once

#include "core/report/write/htmlwriter.h"

#include <QPicture>

namespace opscope {

/// A document with its charts drawn, which takes a widget and so the window's thread. The rest can run on any.
struct PdfDraft {
    QString title;
    Html html;
    std::vector<QPicture> charts; ///< one for each of the pictures in `html`; empty for a timeline
};

PdfDraft draftPdf(const Document &document);

/// A4 pages in the light theme, with real text and vector charts. Throws a Failure if a font is missing.
QByteArray writePdf(const PdfDraft &draft);

} // namespace opscope
