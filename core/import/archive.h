#pragma once

#include "core/import/context.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace opscope {

struct ArchiveLimits {
    qint64 bytes = qint64(32) << 30;
    std::size_t entries = 200'000;
};

/// The folder is removed with it.
struct UnpackedArchive {
    QTemporaryDir folder{QDir::temp().filePath(QStringLiteral("opscope-unpacked-XXXXXX"))};
    QLockFile inUse{folder.path() + QStringLiteral(".lock")};
    std::vector<Problem> problems;
};

/// Whether a file starts like a zip, a tar or a compressed stream.
bool isArchive(const QString &path);

/// Writes regular files only, and only inside a new temporary folder. While a copy of an unchanged archive is still in
/// use, that one is given again. Throws a Failure past the limits.
std::shared_ptr<const UnpackedArchive> unpackArchive(const QString &path, const ImportContext &context,
                                                     ArchiveLimits limits = {});

} // namespace opscope
