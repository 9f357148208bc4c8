#include "core/base/bytesource.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <cstring>

namespace opscope {
namespace {

Failure changedOnDisk(const QString &path)
{
    return {path, Tr::tr("has changed on disk since it was opened; reload it")};
}

} // namespace

ByteSource ByteSource::open(const QString &path, bool keepSmallFile)
{
    const QFileInfo info(path);
    if (info.size() > sizeLimit)
        throw Failure(path, Tr::tr("is larger than the limit of %1 MiB for this kind of file").arg(sizeLimit >> 20));
    if (!info.isReadable() || (keepSmallFile && info.size() <= keepLimit))
        return fromBytes(path, readFile(path));
    ByteSource source;
    source.m_path = path;
    source.m_size = source.m_fileSize = info.size();
    source.m_modifiedMs = info.lastModified().toMSecsSinceEpoch();
    return source;
}

ByteSource ByteSource::fromBytes(QString name, QByteArray bytes)
{
    ByteSource source;
    source.m_path = std::move(name);
    source.m_size = bytes.size();
    source.m_bytes = std::move(bytes);
    return source;
}

ByteSource ByteSource::part(qint64 offset, qint64 size) const
{
    ByteSource result = *this;
    result.m_offset += offset;
    result.m_size = size;
    return result;
}

void ByteSource::checkUnchanged() const
{
    if (m_bytes)
        return;
    const QFileInfo info(m_path);
    if (info.size() != m_fileSize || info.lastModified().toMSecsSinceEpoch() != m_modifiedMs)
        throw changedOnDisk(m_path);
}

QByteArray ByteSource::read(qint64 offset, qint64 size) const
{
    QByteArray bytes(std::max<qint64>(0, std::min(size, m_size - offset)), Qt::Uninitialized);
    Reader(*this).read(offset, bytes.size(), bytes.data());
    return bytes;
}

void ByteSource::Reader::read(qint64 offset, qint64 size, char *into)
{
    if (size <= 0)
        return;
    offset += m_source.m_offset;
    if (m_source.m_bytes) {
        std::memcpy(into, m_source.m_bytes->constData() + offset, static_cast<std::size_t>(size));
        return;
    }
    if (!m_file.isOpen()) {
        m_file.setFileName(m_source.m_path);
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Failure(m_source.m_path, Tr::tr("cannot be read: %1").arg(m_file.errorString()));
    }
    if (!m_file.seek(offset) || m_file.read(into, size) != size)
        throw changedOnDisk(m_source.m_path);
}

} // namespace opscope
