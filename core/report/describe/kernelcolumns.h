#pragma once

#include "core/model/kernel.h"
#include "core/report/description.h"

namespace opscope {

/// One CSV file as it is, with each column explained.
Table describeMetricTable(const Kernel &kernel, const MetricTable &table);

} // namespace opscope
