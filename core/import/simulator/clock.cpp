#include "core/import/simulator/clock.h"

#include "core/base/statistics.h"
#include "core/model/chips.h"

namespace opscope {

std::optional<double> chosenClockMhz(const Options &options)
{
    const Chip *chip = findChip(options.chip);
    return options.clockMhz || chip == nullptr ? options.clockMhz : chip->mhz;
}

std::optional<double> clockFromSetFlags(const Trace &trace)
{
    // Times are 32-bit floats, so only the mean of many is exact.
    Tally cycleUs;
    for (const Slice &slice : trace.slices) {
        if (const SliceKind &kind = trace.kinds[slice.kind]; kind.label == u"SET_FLAG" && !kind.unfinished)
            cycleUs.add(trace.time.micros(slice.duration));
    }
    const double mhz = cycleUs.sum > 0 ? std::round(0.1 / cycleUs.mean()) * 10 : 0;
    const bool isEachOneCycle = cycleUs.max <= 1.25 * cycleUs.min;
    return isEachOneCycle && mhz >= 400 && mhz <= 4000 ? std::optional(mhz) : std::nullopt;
}

} // namespace opscope
