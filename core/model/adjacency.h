#pragma once

#include "core/base/ids.h"

#include <numeric>
#include <span>

namespace opscope {

template <typename IdType>
struct Link {
    IdType from;
    IdType to;

    auto operator<=>(const Link &) const = default;
};

/// For each item of one list, some items of another, stored back to back.
template <typename From, typename To = From>
class Adjacency
{
public:
    Adjacency() = default;

    /// `forEach(add)` calls `add(from, to)` for every pair. It runs twice; lists keep its order.
    Adjacency(std::size_t count, const auto &forEach) : m_first(count + 2)
    {
        forEach([&](From from, To) { ++m_first[from.value + 2]; });
        std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
        m_items.resize(m_first.back());
        forEach([&](From from, To to) { m_items[m_first[from.value + 1]++] = to; });
    }

    std::span<const To> operator[](From from) const
    {
        return {m_items.data() + m_first[from.value], m_items.data() + m_first[from.value + 1]};
    }
    std::size_t pairCount() const { return m_items.size(); }

private:
    std::vector<std::uint32_t> m_first;
    std::vector<To> m_items;
};

/// All `count` nodes, each after its predecessors and otherwise in the order of `nodeAt(0)`, `nodeAt(1)`...
/// A cycle is broken at the edge that closes it.
template <typename IdType>
std::vector<IdType> dependencyOrder(std::size_t count, const Adjacency<IdType> &predecessors, const auto &nodeAt)
{
    std::vector<IdType> order;
    order.reserve(count);
    std::vector<std::uint8_t> seen(count);
    std::vector<std::pair<IdType, std::size_t>> stack;
    for (std::size_t index = 0; index < count; ++index) {
        if (const IdType root = nodeAt(index); seen[root.value] == 0) {
            seen[root.value] = 1;
            stack.emplace_back(root, 0);
        }
        while (!stack.empty()) {
            auto &[node, next] = stack.back();
            const std::span<const IdType> before = predecessors[node];
            while (next < before.size() && seen[before[next].value] != 0)
                ++next;
            if (next == before.size()) {
                order.push_back(node);
                stack.pop_back();
            } else {
                const IdType earlier = before[next];
                seen[earlier.value] = 1;
                stack.emplace_back(earlier, 0);
            }
        }
    }
    return order;
}

} // namespace opscope
