#pragma once

#include "core/import/chrome/eventbatch.h"
#include "core/import/context.h"

namespace opscope {

/// Joins batches, which come in file order, into `raw`: slices by track, begins with ends, arrows and counters.
void mergeBatches(RawTrace &raw, SharedNames &names, std::vector<EventBatch> batches, ImportContext &context);

} // namespace opscope
