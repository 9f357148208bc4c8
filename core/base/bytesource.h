#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

#include <optional>

namespace opscope {

/// A file, or a part of one, that is read in pieces. It is never mapped: producers overwrite their files at each
/// launch, and a mapped file that shrinks kills the process.
class ByteSource
{
public:
    static constexpr qint64 sizeLimit = qint64(64) << 30;
    /// Files up to this size may be kept in memory, so that their details outlive an overwrite.
    static constexpr qint64 keepLimit = qint64(64) << 20;

    ByteSource() = default;
    /// Throws a Failure if the file cannot be opened or is over the size limit.
    static ByteSource open(const QString &path, bool keepSmallFile);
    static ByteSource fromBytes(QString name, QByteArray bytes);

    ByteSource part(qint64 offset, qint64 size) const;
    const QString &path() const { return m_path; }
    qint64 size() const { return m_size; }
    /// Throws a Failure if the file is no longer the one that was opened.
    void checkUnchanged() const;
    QByteArray read(qint64 offset, qint64 size) const;

    /// One thread's handle.
    class Reader
    {
    public:
        explicit Reader(const ByteSource &source) : m_source(source) {}
        /// Reads exactly `size` bytes or throws a Failure.
        void read(qint64 offset, qint64 size, char *into);

    private:
        const ByteSource &m_source;
        QFile m_file;
    };

private:
    QString m_path;
    std::optional<QByteArray> m_bytes;
    qint64 m_offset = 0;
    qint64 m_size = 0;
    qint64 m_fileSize = 0;
    qint64 m_modifiedMs = 0;
};

} // namespace opscope
