#pragma once

#include "core/import/context.h"

namespace opscope {

/// The AIC and AIV cores of a `bubble_analysis.log`. Throws a Failure if it has none.
BubbleFigures readBubbleLog(const QString &path, ImportContext &context);

} // namespace opscope
