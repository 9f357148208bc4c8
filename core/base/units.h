#pragma once

#include <QString>

#include <concepts>
#include <cstdint>

namespace opscope {

enum class Unit : std::uint8_t {
    Plain,
    Identifier, ///< a whole number that names something, so it has no separators
    Count,
    Microseconds,
    Cycles,
    Percent,
    Multiple,
    Bytes,
    BytesPerSecond,
    Operations,
    OperationsPerSecond,
    Megahertz,
    Stars,
};

/// The value with a unit that suits its size: "640 ns", "114.8 µs", "1.07 GB".
QString formatValue(double value, Unit unit);
/// The same with a sign; a change in a percentage is given in points.
QString formatChange(double change, Unit unit);
inline QString formatFromTo(double before, double after, Unit unit)
{
    return formatValue(before, unit) + QStringLiteral(" → ") + formatValue(after, unit);
}
/// What the unscaled number is in, for CSV headings and chart axes; empty for plain numbers.
QString unitSymbol(Unit unit);
bool isWholeNumberUnit(Unit unit);

inline QString formatMicros(double microseconds)
{
    return formatValue(microseconds, Unit::Microseconds);
}

inline QString formatPercent(double percent)
{
    return formatValue(percent, Unit::Percent);
}

inline QString formatCount(std::integral auto count)
{
    return formatValue(static_cast<double>(count), Unit::Count);
}

/// `part` as a percentage of `whole`; 0 when there is no whole.
inline double percentOf(double part, double whole)
{
    return whole != 0 ? 100 * part / whole : 0;
}

} // namespace opscope
