#pragma once

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/report/description.h"

namespace opscope {

/// With the checklist and the findings that follow from it.
void describeKernel(Description &description, const Kernel &kernel, const KernelAnalysis &analysis,
                    const Options &options);

} // namespace opscope
