#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <vector>

namespace opscope {

/// An index that only fits one kind of list. A default one refers to nothing.
template <typename Tag>
struct Id {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t value = none;

    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : value(static_cast<std::uint32_t>(index)) {}
    constexpr explicit operator bool() const { return value != none; }
    constexpr auto operator<=>(const Id &) const = default;
};

/// Consecutive ids, for range-based loops.
template <typename IdType>
struct IdRange {
    struct Iterator {
        std::uint32_t value;
        IdType operator*() const { return IdType(value); }
        void operator++() { ++value; }
        bool operator==(const Iterator &) const = default;
    };

    std::uint32_t first = 0;
    std::uint32_t last = 0; ///< one past the end

    Iterator begin() const { return {first}; }
    Iterator end() const { return {last}; }
    std::uint32_t size() const { return last - first; }
};

template <typename IdType, typename T>
class IdVector : public std::vector<T>
{
    using Base = std::vector<T>;

public:
    using Base::Base;

    T &operator[](IdType id) { return Base::operator[](id.value); }
    const T &operator[](IdType id) const { return Base::operator[](id.value); }
    IdRange<IdType> ids() const { return {0, static_cast<std::uint32_t>(Base::size())}; }
    IdType add(T item)
    {
        Base::push_back(std::move(item));
        return IdType(Base::size() - 1);
    }
};

} // namespace opscope
