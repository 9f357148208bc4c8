#pragma once

#include "core/analysis/kernel/checklist.h"

namespace opscope {

/// What to change in a kernel; not yet ranked.
std::vector<Finding> findKernelFaults(const Kernel &kernel, const KernelAnalysis &analysis, const Checklist &checklist);

} // namespace opscope
