#pragma once

#include "core/analysis/finding.h"

#include <string_view>

namespace opscope {

enum class Grade : std::uint8_t { Pass, Warn, Severe };

/// The values of resources/thresholds.json. Lists run from the best side to the worst, whichever way that is.
const std::vector<double> &thresholds(std::string_view key);

inline double threshold(std::string_view key)
{
    return thresholds(key).front();
}

inline bool higherIsWorse(const std::vector<double> &limits)
{
    return limits.front() < limits.back();
}

/// Against a list of two: where warning starts, and where severe does.
Grade grade(std::string_view key, double value);

/// Against a list of four: what five, four, three and two stars must beat.
int starsFor(std::string_view key, double value);

/// The same in words.
QString starRule(std::string_view key);

inline Severity severityOf(Grade grade)
{
    return grade == Grade::Severe ? Severity::High : grade == Grade::Warn ? Severity::Medium : Severity::Low;
}

} // namespace opscope
