#include "core/base/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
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

void releaseFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace opscope
