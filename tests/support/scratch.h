#pragma once

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QTemporaryDir>

namespace opscope::test {

/// Makes the folders above it too, and gives the path back.
inline QString writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(folderOf(path));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

class Scratch : public QTemporaryDir
{
public:
    QString operator/(const char *name) const { return filePath(QString::fromUtf8(name)); }
    QString write(const char *name, const QByteArray &bytes) const { return writeFile(*this / name, bytes); }
};

} // namespace opscope::test
