#include "core/analysis/kernel/chipchoice.h"

#include "core/base/tr.h"

namespace opscope {
namespace {

QString familyOf(const Kernel &kernel)
{
    if (kernel.hasOnlyTotals() || kernel.type == u"aicore")
        return u"310P"_s;
    const bool isA5 =
        kernel.column(u"aiv_read_close_hit") != nullptr || kernel.column(u"aiv_vec_vf_ratio") != nullptr ||
        kernel.column(u"aiv_vec_ldu_cflt_ratio") != nullptr || kernel.column(u"aiv_ub_read_bw_gm(gb/s)") != nullptr;
    return isA5 ? u"A5"_s : u"A2"_s;
}

/// The files tell the family and the clock. A kernel that fills a smaller model exactly was probably made for it.
const Chip &inferChip(const Kernel &kernel)
{
    const QString family = familyOf(kernel);
    const Side side = kernel.blockSide();
    const double cycles = kernel.sideTally(side, u"total_cycles").sum;
    const double time = kernel.sideTally(side, u"time(us)").sum;
    const double mhz = kernel.ratedMhz.value_or(time > 0 && !kernel.hasOnlyTotals() ? cycles / time : 0);
    return *std::ranges::min_element(knownChips(), {}, [&](const Chip &chip) {
        return std::tuple(chip.family != family, mhz > 0 ? std::round(std::abs(chip.mhz - mhz) / 25) : 0,
                          kernel.blockDim != chip.coresOf(side));
    });
}

} // namespace

ChipChoice chooseChip(const Kernel &kernel, const Options &options)
{
    ChipChoice choice;
    if (const Chip *chosen = findChip(options.chip))
        choice = {*chosen, ChipSource::Chosen};
    else if (const Chip *named = findChip(kernel.soc))
        choice = {*named, ChipSource::Named};
    else
        choice = {inferChip(kernel), ChipSource::Assumed};
    if (options.memoryPeakTbps)
        choice.chip.memoryBytesPerSecond = *options.memoryPeakTbps * 1e12;
    if (options.cachePeakTbps)
        choice.chip.cacheBytesPerSecond = *options.cachePeakTbps * 1e12;
    return choice;
}

} // namespace opscope
