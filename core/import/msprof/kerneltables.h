#pragma once

#include "core/import/context.h"

#include <span>

namespace opscope {

/// One of the eight files of `msprof op`.
struct KernelFileType {
    QStringView name;
    FileRole role;
    std::array<QStringView, 3> signs; ///< parts of headings that no file later in the list has
};

constexpr FileRole basicInfoRole = "msprof/OpBasicInfo";

/// OpBasicInfo first; then the metric files in the order in which they are shown.
std::span<const KernelFileType> kernelFileTypes();

/// Reads any subset of the eight files into `kernel`. False if none of them could be read.
bool readKernelTables(Kernel &kernel, const RunRef &run, ImportContext &context);

} // namespace opscope
