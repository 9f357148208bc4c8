#pragma once

#include "core/model/time.h"

#include <numeric>

namespace opscope {

/// A table from time to position in a sorted list. It takes the place of most steps of a binary search, each of which
/// would miss the cache.
class TimeIndex
{
public:
    TimeIndex() = default;
    TimeIndex(std::size_t count, const auto &timeAt)
    {
        if (count == 0)
            return;
        m_range = {timeAt(0), timeAt(count - 1)};
        const std::size_t buckets = count / 2 + 1;
        m_scale = static_cast<double>(buckets - 1) / (static_cast<double>(m_range.length()) + 1);
        m_firstOfBucket.resize(buckets + 1);
        for (std::size_t at = 0; at < count; ++at)
            ++m_firstOfBucket[bucketOf(timeAt(at)) + 1];
        std::partial_sum(m_firstOfBucket.begin(), m_firstOfBucket.end(), m_firstOfBucket.begin());
    }

    /// Positions between which `time` belongs: all before the first are earlier, all from the second on are later.
    std::pair<std::uint32_t, std::uint32_t> around(Ticks time) const
    {
        if (m_firstOfBucket.empty())
            return {0, 0};
        const std::size_t bucket = bucketOf(std::clamp(time, m_range.start, m_range.end));
        return {m_firstOfBucket[bucket], m_firstOfBucket[bucket + 1]};
    }

private:
    std::size_t bucketOf(Ticks time) const
    {
        return static_cast<std::size_t>(static_cast<std::int64_t>(static_cast<double>(time - m_range.start) * m_scale));
    }

    TimeRange m_range;
    double m_scale = 0;
    std::vector<std::uint32_t> m_firstOfBucket;
};

} // namespace opscope
