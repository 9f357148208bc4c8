#include "core/base/files.h"

#include "core/base/failure.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace opscope {
namespace {

/// When the disk fills during a write, Qt returns a short count and sets no error until the next one.
template <typename File>
class WritingWhole : public File
{
public:
    using File::File;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0, step = 0; done < size; done += step) {
            step = m_hasFailed ? -1 : File::writeData(data + done, size - done);
            m_hasFailed = step <= 0;
            if (m_hasFailed)
                return -1;
        }
        return size;
    }

private:
    bool m_hasFailed = false;
};

/// Qt 6.4 commits a file whose last flush failed, so this flushes first.
void writeAndFlush(QFileDevice &file, const QString &name, const std::function<void(QIODevice &)> &write)
{
    if (file.isOpen())
        write(file);
    if (!file.isOpen() || file.error() != QFile::NoError || !file.flush())
        throw Failure(name, Tr::tr("cannot be written: %1").arg(file.errorString()));
}

} // namespace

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
    // A pipe or a device, such as /dev/null, is written to and not replaced.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        WritingWhole<QFile> stream(path);
        stream.open(QIODevice::WriteOnly);
        return writeAndFlush(stream, path, write);
    }
    WritingWhole<QSaveFile> file(path);
    file.open(QIODevice::WriteOnly);
    writeAndFlush(file, path, write);
    if (!file.commit())
        throw Failure(path, Tr::tr("cannot be written: %1").arg(file.errorString()));
}

void writeToStandardOutput(const std::function<void(QIODevice &)> &write)
{
    WritingWhole<QFile> stream;
    stream.open(stdout, QIODevice::WriteOnly);
    writeAndFlush(stream, Tr::tr("standard output"), write);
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

QString relativePath(const QString &path, const QString &root)
{
    if (path == root)
        return u"."_s;
    const QString folder = isInside(path, root) ? root : folderOf(root);
    return isInside(path, folder) ? path.sliced(std::min(path.size(), folder.size() + (folder.endsWith(u'/') ? 0 : 1)))
                                  : path;
}

QString commonPathOf(const QStringList &paths)
{
    QString common = paths.value(0);
    for (const QString &path : paths) {
        while (!common.isEmpty() && !isInside(path, common))
            common = common == u"/" ? QString() : folderOf(common);
    }
    return common;
}

} // namespace opscope
