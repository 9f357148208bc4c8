#pragma once

#include <QHashFunctions>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace opscope {

/// Numbers byte strings in order of first sight. Looking up a known key allocates nothing, which readers rely on:
/// they do it several times for each event.
class KeyTable
{
public:
    std::uint32_t intern(std::string_view key)
    {
        const auto hash = static_cast<std::uint32_t>(qHashBits(key.data(), key.size(), 1));
        std::size_t at = hash & (m_slots.size() - 1);
        for (; m_slots[at].number != 0; at = (at + 1) & (m_slots.size() - 1)) {
            if (m_slots[at].hash == hash && m_keys[m_slots[at].number - 1] == key)
                return m_slots[at].number - 1;
        }
        m_keys.emplace_back(key);
        m_slots[at] = {hash, size()};
        if (m_keys.size() * 2 > m_slots.size())
            grow();
        return size() - 1;
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_keys.size()); }
    const std::string &key(std::uint32_t number) const { return m_keys[number]; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0; ///< counted from 1; 0 is a free slot
    };

    void grow()
    {
        std::vector<Slot> larger(m_slots.size() * 2);
        for (const Slot &slot : m_slots) {
            if (slot.number == 0)
                continue;
            std::size_t at = slot.hash & (larger.size() - 1);
            while (larger[at].number != 0)
                at = (at + 1) & (larger.size() - 1);
            larger[at] = slot;
        }
        m_slots = std::move(larger);
    }

    std::vector<Slot> m_slots = std::vector<Slot>(64);
    std::vector<std::string> m_keys;
};

} // namespace opscope
