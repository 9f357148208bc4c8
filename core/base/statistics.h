#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace opscope {

/// Count, sum, extremes and spread of a stream of values.
struct Tally {
    std::size_t count = 0;
    double sum = 0;
    double sumOfSquares = 0;
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    void add(double value)
    {
        ++count;
        sum += value;
        sumOfSquares += value * value;
        min = std::min(min, value);
        max = std::max(max, value);
    }
    void add(const Tally &other)
    {
        count += other.count;
        sum += other.sum;
        sumOfSquares += other.sumOfSquares;
        min = std::min(min, other.min);
        max = std::max(max, other.max);
    }
    double mean() const { return count != 0 ? sum / static_cast<double>(count) : 0; }
    /// Of the population.
    double deviation() const
    {
        if (count == 0 || min == max)
            return 0;
        return std::sqrt(std::max(0.0, sumOfSquares / static_cast<double>(count) - mean() * mean()));
    }
};

/// The value that `share` of the others lie below; 0 for no values.
template <typename T>
T quantile(std::vector<T> values, double share)
{
    if (values.empty())
        return T();
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace opscope
