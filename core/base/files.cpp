#include "core/base/files.h"

#include "core/base/failure.h"
#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace opscope {

QByteArray readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Failure(path, Tr::tr("cannot be read: %1").arg(file.errorString()));
    if (file.size() > limit)
        throw Failure(path, Tr::tr("is larger than the limit of %1 MiB for this kind of file").arg(limit >> 20));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Failure(path, Tr::tr("cannot be read: %1").arg(file.errorString()));
    return bytes;
}

QString decodeText(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll();
}

void writeAtomically(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4 commits a file whose last flush failed, so flush first.
        if (file.flush() && file.commit())
            return;
    }
    throw Failure(path, Tr::tr("cannot be written: %1").arg(file.errorString()));
}

void writeAtomically(const QString &path, const QByteArray &bytes)
{
    writeAtomically(path, [&](QIODevice &device) { device.write(bytes); });
}

QString fileNameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString folderOf(const QString &path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    return slash < 0 ? QString() : path.first(std::max<qsizetype>(slash, 1));
}

bool isInside(const QString &path, const QString &folder)
{
    return path.startsWith(folder) &&
           (path.size() == folder.size() || path[folder.size()] == u'/' || folder.endsWith(u'/'));
}

} // namespace opscope
