#pragma once

#include "core/model/kernel.h"

namespace opscope {

/// A round's `summary.txt`, in the layout of the vendor's script, which is Chinese in any interface language. Unlike
/// that script it counts no missing value as 0, keeps the sides of a mixed kernel apart, weights hit rates by
/// requests, and counts copies into L1.
QByteArray writeRoundSummary(const Kernel &kernel, const QString &folder);

} // namespace opscope
