#include "core/import/archive.h"

#include "core/base/files.h"
#include "core/import/producer.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace opscope {
namespace {

/// A program that was killed leaves its copies, which may be large.
void removeAbandonedCopies()
{
    for (const QFileInfo &entry : QDir::temp().entryInfoList({u"opscope-unpacked-*.lock"_s}, QDir::Files)) {
        QLockFile lock(entry.filePath());
        lock.setStaleLockTime(0);
        const QFileInfo folder(entry.path() + u'/' + entry.completeBaseName());
        if (!folder.isSymLink() && lock.tryLock())
            QDir(folder.filePath()).removeRecursively();
    }
}

class Unpacker
{
public:
    Unpacker(const QString &path, const ImportContext &context, ArchiveLimits limits)
        : m_path(path), m_context(context), m_limits(limits)
    {
    }

    std::shared_ptr<const UnpackedArchive> run()
    {
        if (!m_result->folder.isValid())
            throw Failure(QDir::tempPath(), Tr::tr("cannot be written: %1").arg(m_result->folder.errorString()));
        m_result->inUse.tryLock();
        removeAbandonedCopies();
        // libarchive converts a zip's names to the locale's encoding, and under LANG=C loses the Chinese ones.
        static auto *const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        const QScopeGuard restoreLocale([previous = uselocale(utf8)] { uselocale(previous); });
        archive_read_support_filter_gzip(reader());
        archive_read_support_filter_bzip2(reader());
        archive_read_support_filter_xz(reader());
        archive_read_support_filter_zstd(reader());
        archive_read_support_format_tar(reader());
        archive_read_support_format_zip(reader());
        // A lone compressed file, such as merged_swimlane.json.gz.
        archive_read_support_format_raw(reader());
        if (archive_read_open_filename(reader(), QFile::encodeName(m_path).constData(), 1 << 20) != ARCHIVE_OK)
            throw Failure(m_path, cause());
        archive_entry *entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(reader(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN || !unpack(*entry)) {
                m_result->problems.push_back({m_path, cause()});
                break;
            }
        }
        return m_result;
    }

private:
    archive *reader() const { return m_reader.get(); }
    QString cause() const
    {
        return Tr::tr("cannot be read: %1").arg(QString::fromUtf8(archive_error_string(reader())));
    }
    void checkLimits(qint64 announced) const
    {
        if (m_entries > m_limits.entries || announced > m_limits.bytes - m_bytes)
            throw Failure(m_path, Tr::tr("unpacks to more than the limit of %1 or %2 files")
                                      .arg(formatValue(static_cast<double>(m_limits.bytes), Unit::Bytes),
                                           formatCount(m_limits.entries)));
    }

    bool unpack(archive_entry &entry)
    {
        ++m_entries;
        checkLimits(archive_entry_size(&entry));
        const bool isLone = archive_format(reader()) == ARCHIVE_FORMAT_RAW;
        const QString name = isLone ? fileNameOf(m_path).section(u'.', 0, -2)
                                    : QString::fromUtf8(archive_entry_pathname(&entry)).replace(u'\\', u'/');
        const QString target = QDir::cleanPath(m_result->folder.path() + u'/' + name);
        if (archive_entry_filetype(&entry) == AE_IFDIR)
            return true;
        if (archive_entry_filetype(&entry) != AE_IFREG || archive_entry_hardlink(&entry) != nullptr ||
            !isInside(folderOf(target), m_result->folder.path())) {
            m_result->problems.push_back(
                {m_path, Tr::tr("\"%1\" is a link or leads out of the archive, and was skipped").arg(name), false});
            return true;
        }
        QDir().mkpath(folderOf(target));
        QFile file(target);
        bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        la_ssize_t size = 0;
        while (written && (size = archive_read_data(reader(), m_buffer.data(), m_buffer.size())) > 0) {
            m_context.advance();
            checkLimits(size);
            m_bytes += size;
            written = file.write(m_buffer.data(), size) == size;
        }
        if (!written)
            throw Failure(target, Tr::tr("cannot be written: %1").arg(file.errorString()));
        file.setFileTime(QDateTime::fromSecsSinceEpoch(archive_entry_mtime(&entry)), QFile::FileModificationTime);
        return size == 0;
    }

    const QString &m_path;
    const ImportContext &m_context;
    ArchiveLimits m_limits;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    std::shared_ptr<UnpackedArchive> m_result = std::make_shared<UnpackedArchive>();
    std::vector<char> m_buffer = std::vector<char>(1 << 20);
    qint64 m_bytes = 0;
    std::size_t m_entries = 0;
};

} // namespace

bool isArchive(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return false;
    const FileSample sample(path, 0);
    const std::string_view head = sample.rawHead();
    const auto startsWith = [&](std::string_view magic) { return head.starts_with(magic); };
    return std::ranges::any_of(std::array<std::string_view, 5>{"PK\x03\x04", "\x1f\x8b\x08", "BZh",
                                                               "\xfd"
                                                               "7zXZ",
                                                               "\x28\xb5\x2f\xfd"},
                               startsWith) ||
           (head.size() > 262 && head.substr(257).starts_with("ustar"));
}

std::shared_ptr<const UnpackedArchive> unpackArchive(const QString &path, const ImportContext &context,
                                                     ArchiveLimits limits)
{
    static std::mutex mutex;
    static std::map<std::tuple<QString, qint64, QDateTime>, std::weak_ptr<const UnpackedArchive>> copies;
    const QFileInfo info(path);
    const std::scoped_lock lock(mutex);
    std::erase_if(copies, [](const auto &entry) { return entry.second.expired(); });
    std::weak_ptr<const UnpackedArchive> &known = copies[{path, info.size(), info.lastModified()}];
    std::shared_ptr<const UnpackedArchive> copy = known.lock();
    if (!copy)
        known = copy = Unpacker(path, context, limits).run();
    return copy;
}

} // namespace opscope
