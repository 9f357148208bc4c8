#pragma once

#include "core/model/time.h"

#include <string_view>

namespace opscope {

/// A decimal number of microseconds, kept exactly to the picosecond. A double would lose a quarter of a microsecond
/// of an epoch time.
struct DecimalTime {
    std::int64_t whole = 0;
    std::int64_t millionths = 0; ///< has the sign of the number

    /// Accepts a JSON number, with or without quotes around it.
    static std::optional<DecimalTime> parse(std::string_view token);
};

/// Turns a file's times into ticks from an origin.
class TickScale
{
public:
    /// `ticksPerUnit` is 1,000,000, 1,000 or 1.
    TickScale(std::int64_t origin, Ticks ticksPerUnit);

    /// Absent when out of range.
    std::optional<Ticks> duration(DecimalTime time) const
    {
        if (time.whole > m_wholeLimit || time.whole < -m_wholeLimit)
            return std::nullopt;
        if (m_divisor == 1)
            return time.whole * m_ticksPerUnit + time.millionths;
        return time.whole * m_ticksPerUnit +
               (time.millionths + (time.millionths < 0 ? -m_divisor : m_divisor) / 2) / m_divisor;
    }
    std::optional<Ticks> time(DecimalTime time) const { return duration({time.whole - m_origin, time.millionths}); }

private:
    std::int64_t m_origin;
    Ticks m_ticksPerUnit;
    std::int64_t m_divisor;
    std::int64_t m_wholeLimit;
};

} // namespace opscope
