#pragma once

#include "core/report/document.h"

namespace opscope {

/// GitHub-flavoured. Charts are left out.
QString writeMarkdown(const Document &document);

} // namespace opscope
