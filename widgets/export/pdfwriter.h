#pragma once

#include "core/report/document.h"

namespace opscope {

/// A4 pages in the light theme, with real text and vector charts. Throws a Failure if a font is missing.
QByteArray writePdf(const Document &document);

} // namespace opscope
