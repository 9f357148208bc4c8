#pragma once

#include "core/analysis/kernel/pipes.h"
#include "core/analysis/kernel/traffic.h"

namespace opscope {

/// Everything that is worked out about one launch of a kernel.
struct KernelAnalysis {
    ChipChoice chip;
    std::vector<SideFigures> sides;
    std::optional<PipeFigures> limit; ///< the pipe with the most busy time on a core
    Traffic traffic;
    std::vector<FloorTerm> floor;
    std::optional<double> timeUs;   ///< Task Duration or, without OpBasicInfo.csv, the longest core
    std::optional<double> clockMhz; ///< as reported, or else cycles over time
    std::optional<double> headOverheadUs;
    double waves = 1; ///< how many blocks follow one another on a core

    std::optional<double> floorUs() const;
    /// So short that fixed costs swamp the floor.
    bool isTiny() const;
    /// (actual - floor) / actual; absent for a tiny kernel.
    std::optional<double> gapPercent() const;
    /// The gap is known, and not severe.
    bool isNearFloor() const;
    /// The side that the limiting pipe is on, or else the slower one.
    const SideFigures *mainSide() const;
    /// Mean bytes of one copy, for MTE2 or MTE3 of the main side.
    std::optional<double> meanCopyBytes(const Kernel &kernel, Pipe pipe) const;
    /// The least share of the shorter of copying in and computing that must have overlapped the other.
    std::optional<double> overlapPercent() const;
};

KernelAnalysis analyseKernel(const Kernel &kernel, const Options &options);

} // namespace opscope
