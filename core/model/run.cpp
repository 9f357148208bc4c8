#include "core/model/run.h"

#include "core/base/tr.h"

namespace opscope {

std::vector<FileRef> RunRef::filesOf(FileRole role) const
{
    std::vector<FileRef> found;
    std::ranges::copy_if(files, std::back_inserter(found), [&](const FileRef &file) { return file.role == role; });
    return found;
}

const FileRef *RunRef::fileOf(FileRole role) const
{
    const auto found = std::ranges::find(files, role, &FileRef::role);
    return found == files.end() ? nullptr : &*found;
}

qint64 RunRef::modifiedMs() const
{
    return files.empty() ? 0 : std::ranges::max(files, {}, &FileRef::modifiedMs).modifiedMs;
}

qint64 RunRef::size() const
{
    qint64 total = 0;
    for (const FileRef &file : files)
        total += file.size;
    return total;
}

QString runKindName(RunKind kind)
{
    switch (kind) {
    case RunKind::Pypto: return Tr::tr("PyPTO run");
    case RunKind::Kernel: return Tr::tr("Ascend C kernel");
    case RunKind::Simulation: return Tr::tr("Simulation");
    case RunKind::Trace: return Tr::tr("Trace");
    }
    return {};
}

} // namespace opscope
