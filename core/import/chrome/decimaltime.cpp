#include "core/import/chrome/decimaltime.h"

#include "core/base/text.h"

#include <array>
#include <cmath>

namespace opscope {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr double largestWhole = 4e18;

std::optional<DecimalTime> parseWithExponent(std::string_view token)
{
    const std::optional<double> value = parseReal(token);
    if (!value || std::abs(*value) > largestWhole)
        return std::nullopt;
    const double whole = std::trunc(*value);
    return DecimalTime{static_cast<std::int64_t>(whole), std::llround((*value - whole) * million)};
}

} // namespace

std::optional<DecimalTime> DecimalTime::parse(std::string_view token)
{
    if (token.size() >= 2 && token.front() == '"')
        token = trimmed(token.substr(1, token.size() - 2));
    const char *at = token.data();
    const char *const end = at + token.size();
    const bool negative = at != end && *at == '-';
    at += negative ? 1 : 0;

    const char *const firstDigit = at;
    std::uint64_t whole = 0;
    for (; at != end && isDigit(*at); ++at)
        whole = whole * 10 + static_cast<std::uint64_t>(*at - '0');
    if (at == firstDigit || at - firstDigit > 19 || static_cast<double>(whole) > largestWhole)
        return std::nullopt;

    std::int64_t millionths = 0;
    if (at != end && *at == '.') {
        static constexpr std::array<std::int64_t, 7> padding{1'000'000, 100'000, 10'000, 1'000, 100, 10, 1};
        std::size_t digits = 0;
        for (++at; at != end && digits < 6 && isDigit(*at); ++at, ++digits)
            millionths = millionths * 10 + (*at - '0');
        millionths = millionths * padding[digits] + (at != end && *at >= '5' && *at <= '9' ? 1 : 0);
        while (at != end && isDigit(*at))
            ++at;
    }
    if (at != end)
        return parseWithExponent(token);
    const std::int64_t sign = negative ? -1 : 1;
    return DecimalTime{sign * static_cast<std::int64_t>(whole), sign * millionths};
}

// Picoseconds are kept to a few hours, which leaves room to add many durations up.
TickScale::TickScale(std::int64_t origin, Ticks ticksPerUnit)
    : m_origin(origin), m_ticksPerUnit(ticksPerUnit), m_divisor(million / ticksPerUnit),
      m_wholeLimit(ticksPerUnit == million ? 10'000'000'000 : tickLimit / ticksPerUnit - 2)
{
}

} // namespace opscope
