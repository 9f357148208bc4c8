#pragma once

#include "core/base/units.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace opscope {

/// A time or a duration in the unit of its TimeBase, from one origin for all of a run's files.
using Ticks = std::int64_t;

/// No time lies further than this from the origin, so that sums and differences of two times cannot overflow.
constexpr Ticks tickLimit = 2'000'000'000'000'000'000;

struct TimeRange {
    Ticks start = 0;
    Ticks end = 0;

    /// A range that `include` replaces with its first argument.
    static constexpr TimeRange nothing() { return {2 * tickLimit, -2 * tickLimit}; }
    bool isNothing() const { return end < start; }
    Ticks length() const { return std::max<Ticks>(0, end - start); }
    void include(TimeRange other) { *this = {std::min(start, other.start), std::max(end, other.end)}; }
    TimeRange clippedTo(TimeRange other) const { return {std::max(start, other.start), std::min(end, other.end)}; }
    bool touches(TimeRange other) const { return start <= other.end && other.start <= end; }
    bool operator==(const TimeRange &) const = default;
};

/// Sorted, disjoint ranges that cover the same time as the given ones.
std::vector<TimeRange> unionOf(std::vector<TimeRange> ranges);
Ticks totalLength(const std::vector<TimeRange> &disjoint);
/// The time that two lists of sorted, disjoint ranges share.
Ticks sharedLength(const std::vector<TimeRange> &first, const std::vector<TimeRange> &second);

struct TimeBase {
    /// Picoseconds by default; nanoseconds where the range needs it; the clock in MHz where ticks are cycles.
    double ticksPerMicrosecond = 1e6;
    bool ticksAreCycles = false;
    /// The file's own time at tick 0, in whole microseconds (or cycles).
    std::int64_t origin = 0;
    std::optional<double> clockMhz; ///< of a simulation, where it is known and not merely assumed

    double micros(auto ticks) const { return static_cast<double>(ticks) / ticksPerMicrosecond; }
    bool canCountCycles() const { return ticksAreCycles || clockMhz; }
    double ticksPerCycle() const { return ticksPerMicrosecond / clockMhz.value_or(ticksPerMicrosecond); }
    /// A duration as the input measures it: cycles or microseconds.
    double native(auto ticks) const { return ticksAreCycles ? static_cast<double>(ticks) : micros(ticks); }
    Unit nativeUnit() const { return ticksAreCycles ? Unit::Cycles : Unit::Microseconds; }
    QString format(auto ticks) const { return formatValue(native(ticks), nativeUnit()); }
    /// The time as the file spells it, with every digit: epoch stamps do not fit a double.
    QString fileTime(Ticks time) const;
};

} // namespace opscope
