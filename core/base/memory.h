#pragma once

#include <cstddef>

namespace opscope {

/// Asks for huge pages where the system has them. Filling a large array is otherwise mostly page faults.
void preferHugePages(void *data, std::size_t bytes);

/// The allocator keeps what threads have freed; this hands it back to the system.
void releaseFreeMemory();

void reserveLarge(auto &vector, std::size_t count)
{
    vector.reserve(count);
    preferHugePages(vector.data(), vector.capacity() * sizeof(*vector.data()));
}

void resizeLarge(auto &vector, std::size_t count)
{
    reserveLarge(vector, count);
    vector.resize(count);
}

} // namespace opscope
