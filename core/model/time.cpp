#include "core/model/time.h"

#include <cmath>

namespace opscope {

std::vector<TimeRange> unionOf(std::vector<TimeRange> ranges)
{
    if (!std::ranges::is_sorted(ranges, {}, &TimeRange::start))
        std::ranges::sort(ranges, {}, &TimeRange::start);
    std::size_t kept = 0;
    for (const TimeRange range : ranges) {
        if (kept != 0 && range.start <= ranges[kept - 1].end)
            ranges[kept - 1].end = std::max(ranges[kept - 1].end, range.end);
        else if (range.length() > 0)
            ranges[kept++] = range;
    }
    ranges.resize(kept);
    return ranges;
}

Ticks totalLength(const std::vector<TimeRange> &disjoint)
{
    Ticks total = 0;
    for (const TimeRange range : disjoint)
        total += range.length();
    return total;
}

Ticks sharedLength(const std::vector<TimeRange> &first, const std::vector<TimeRange> &second)
{
    Ticks total = 0;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        total += a->clippedTo(*b).length();
        ++(a->end < b->end ? a : b);
    }
    return total;
}

QString TimeBase::fileTime(Ticks time) const
{
    if (ticksAreCycles)
        return QString::number(origin + time);
    const Ticks scale = std::llround(ticksPerMicrosecond);
    const Ticks rest = (time % scale + scale) % scale;
    Ticks whole = origin + (time - rest) / scale;
    const bool negative = whole < 0;
    Ticks fraction = rest;
    if (negative && rest != 0) {
        ++whole;
        fraction = scale - rest;
    }
    QString digits = QString::number(scale + fraction).sliced(1);
    while (digits.size() > 3 && digits.endsWith(u'0'))
        digits.chop(1);
    return QString(negative ? 1 : 0, u'-') + QString::number(std::abs(whole)) + u'.' + digits;
}

} // namespace opscope
