#pragma once

#include "core/model/time.h"

#include <cmath>

namespace opscope {

/// Between times and pixels. Differences are taken as integers first, so epoch times lose nothing.
struct Viewport {
    TimeRange time{0, 1};
    double left = 0;
    double width = 1;

    double ticksPerPixel() const { return static_cast<double>(time.length()) / width; }
    /// Far-off times are pulled in, so that they can be drawn with integers.
    double xOf(Ticks at) const
    {
        return left + std::clamp(static_cast<double>(at - time.start) / ticksPerPixel(), -1e5, 1e5);
    }
    Ticks timeAt(double x) const
    {
        return time.start + std::llround(std::clamp(x - left, 0.0, width) * ticksPerPixel());
    }
};

/// The range moved and cut so that it lies within `bounds` and is at least a tick long.
inline TimeRange keptWithin(TimeRange range, TimeRange bounds)
{
    const Ticks length = std::clamp<Ticks>(range.length(), 1, std::max<Ticks>(bounds.length(), 1));
    const Ticks start = std::clamp(range.start, bounds.start, std::max(bounds.start, bounds.end - length));
    return {start, start + length};
}

/// A factor above 1 zooms in, and `anchor` stays where it is.
inline TimeRange zoomed(TimeRange range, Ticks anchor, double factor)
{
    const double exact = std::min(static_cast<double>(range.length()) / factor, 2.2 * static_cast<double>(tickLimit));
    const auto length = std::max<Ticks>(1, static_cast<Ticks>(factor > 1 ? std::floor(exact) : std::ceil(exact)));
    const double share =
        static_cast<double>(anchor - range.start) / static_cast<double>(std::max<Ticks>(range.length(), 1));
    const Ticks start = anchor - std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(length));
    return {start, start + length};
}

inline TimeRange padded(TimeRange range, double share)
{
    const auto margin =
        std::max<Ticks>(1, static_cast<Ticks>(std::min(static_cast<double>(range.length()) * share, 1e17)));
    return {range.start - margin, range.end + margin};
}

/// The first of 1, 2, 5, 10, 20... that is at least `least`.
inline double roundStep(double least)
{
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

} // namespace opscope
