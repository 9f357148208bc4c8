#pragma once

#include "core/model/run.h"

namespace opscope {

/// The clock that the user gave, or else that of the chip they chose.
std::optional<double> chosenClockMhz(const Options &options);

/// msprof draws a set flag as one cycle, so a trace in microseconds tells its clock.
std::optional<double> clockFromSetFlags(const Trace &trace);

/// What msprof assumes for a chip that it does not know.
constexpr double defaultClockMhz = 1850;

} // namespace opscope
