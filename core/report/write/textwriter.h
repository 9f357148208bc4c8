#pragma once

#include "core/report/document.h"

namespace opscope {

/// For a terminal. Charts are left out.
QString writeText(const Document &document);

/// Replaces what could steer a terminal or reorder text, other than line ends, with a visible mark.
QString withoutControlCharacters(QString text);

} // namespace opscope
