#pragma once

#include "core/import/context.h"

namespace opscope {

/// Adds what a board's `visualize_data.bin` knows: the chip always, and whatever the CSV files have not supplied, in
/// their columns and units.
void readBoardContainer(Kernel &kernel, const QString &path, ImportContext &context);

} // namespace opscope
