#pragma once

#include "core/import/context.h"

namespace opscope {

/// Builds the timeline and schedule from either runtime's raw task records, for runs whose swimlane was never written.
void readRawRecords(Run &run, const FileRef &records, ImportContext &context);

} // namespace opscope
