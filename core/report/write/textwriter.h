#pragma once

#include "core/report/document.h"

namespace opscope {

/// For a terminal. Charts are left out.
QString writeText(const Document &document);

} // namespace opscope
