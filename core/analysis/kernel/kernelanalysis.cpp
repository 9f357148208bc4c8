#include "core/analysis/kernel/kernelanalysis.h"

#include "core/analysis/thresholds.h"
#include "core/base/tr.h"

namespace opscope {

std::optional<double> KernelAnalysis::floorUs() const
{
    return floor.empty() ? std::nullopt : std::optional(floor.front().microseconds());
}

bool KernelAnalysis::isTiny() const
{
    return timeUs.value_or(0) < threshold("shortest_rated_kernel_us");
}

std::optional<double> KernelAnalysis::gapPercent() const
{
    if (floor.empty() || !timeUs || isTiny())
        return std::nullopt;
    return std::max(0.0, 100 - percentOf(floor.front().microseconds(), *timeUs));
}

bool KernelAnalysis::isNearFloor() const
{
    return gapPercent().value_or(100) <= thresholds("gap_pct").back();
}

const SideFigures *KernelAnalysis::mainSide() const
{
    const auto found = std::ranges::max_element(sides, {}, [&](const SideFigures &side) {
        return std::pair(limit && limit->side == side.side, side.timeUs.max);
    });
    return found == sides.end() ? nullptr : &*found;
}

std::optional<double> KernelAnalysis::meanCopyBytes(const Kernel &kernel, Pipe pipe) const
{
    const SideFigures *side = mainSide();
    if (side == nullptr)
        return std::nullopt;
    const bool isCube = side->side == Side::Cube && !kernel.hasOnlyTotals();
    if (isCube && pipe == Pipe::Mte3)
        return std::nullopt;
    const double bytes = traffic.bytesOn(pipe == Pipe::Mte3 ? u"ub_to_gm" : isCube ? u"gm_to_l1" : u"gm_to_ub");
    // Even an idle pipe counts one instruction on each core.
    const Tally instructions = kernel.sideTally(side->side, stemOf(pipe) + u"_instructions"_s);
    const double copies = instructions.sum - static_cast<double>(instructions.count);
    return bytes > 0 && copies > 0 ? std::optional(bytes / copies) : std::nullopt;
}

std::optional<double> KernelAnalysis::overlapPercent() const
{
    const SideFigures *side = mainSide();
    if (side == nullptr)
        return std::nullopt;
    const double copying = side->timeOf(Pipe::Mte2);
    const double computing = std::max(side->timeOf(Pipe::Vector), side->timeOf(Pipe::Cube));
    const double shorter = std::min(copying, computing);
    // With so little to hide, overlap makes no difference.
    if (percentOf(shorter, side->timeUs.mean()) < 10)
        return std::nullopt;
    return std::clamp(percentOf(copying + computing - side->timeUs.mean(), shorter), 0.0, 100.0);
}

KernelAnalysis analyseKernel(const Kernel &kernel, const Options &options)
{
    KernelAnalysis analysis{.chip = chooseChip(kernel, options),
                            .sides = measureSides(kernel),
                            .timeUs = kernel.durationUs,
                            .clockMhz = kernel.currentMhz};
    const Chip &chip = analysis.chip.chip;
    analysis.traffic = measureTraffic(kernel, chip);
    analysis.floor = floorTerms(kernel, analysis.traffic, chip);

    double longestCore = 0;
    for (const SideFigures &side : analysis.sides) {
        for (const PipeFigures &pipe : side.pipes) {
            if (!analysis.limit || pipe.timeUs.mean() > analysis.limit->timeUs.mean())
                analysis.limit = pipe;
        }
        longestCore = std::max(longestCore, side.timeUs.max);
        analysis.waves =
            std::max(analysis.waves, std::ceil(static_cast<double>(side.timeUs.count) / chip.coresOf(side.side)));
        const double cycles = kernel.sideTally(side.side, u"total_cycles").sum;
        if (!analysis.clockMhz && !kernel.hasOnlyTotals() && cycles > 0 && side.timeUs.sum > 0)
            analysis.clockMhz = std::round(cycles / side.timeUs.sum);
    }
    // In waves, the longest block says nothing about the launch.
    if (longestCore > 0 && analysis.waves == 1) {
        if (kernel.durationUs)
            analysis.headOverheadUs = std::max(0.0, *kernel.durationUs - longestCore);
        else
            analysis.timeUs = longestCore;
    }
    return analysis;
}

} // namespace opscope
