#include "core/base/hugepages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace opscope {

void preferHugePages([[maybe_unused]] void *data, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t(2) << 20;
    if (std::align(hugePage, hugePage, data, bytes) != nullptr)
        madvise(data, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace opscope
