#pragma once

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/report/description.h"

namespace opscope {

inline Ink inkOf(Pipe pipe)
{
    return static_cast<Ink>(static_cast<int>(Ink::Mte2) + static_cast<int>(pipe));
}

/// Bars for each side as ratio and as time, and the heatmap of blocks against metrics.
void addPipeCharts(Section &section, const Kernel &kernel, const KernelAnalysis &analysis);
/// The memory paths and the roofline.
void addMemoryCharts(Section &section, const KernelAnalysis &analysis);

} // namespace opscope
