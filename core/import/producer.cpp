#include "core/import/producer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

QByteArray readPart(const QString &path, qint64 offset)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || (offset != 0 && !file.seek(offset)))
        throw Failure(path, Tr::tr("cannot be read: %1").arg(file.errorString()));
    return file.read(FileSample::length);
}

} // namespace

FileSample::FileSample(const QString &path, qint64 size)
    : m_path(path), m_name(fileNameOf(path).toLower()), m_size(size), m_head(readPart(path, 0))
{
}

std::string_view FileSample::rawHead() const
{
    return viewOf(m_head);
}

std::string_view FileSample::head() const
{
    return trimmed(withoutByteOrderMark(rawHead()));
}

const QString &FileSample::text() const
{
    if (m_text.isEmpty())
        m_text = decodeText(m_head).replace(u'（', u'(').replace(u'）', u')').toLower();
    return m_text;
}

std::string_view FileSample::tail() const
{
    if (m_tail.isEmpty())
        m_tail = m_size <= length ? m_head : readPart(m_path, m_size - length);
    return viewOf(m_tail);
}

bool FileSample::hasKey(std::string_view key) const
{
    return m_head.contains('"' + QByteArray(key.data(), static_cast<qsizetype>(key.size())) + '"');
}

std::map<QString, std::vector<FileRef>> groupBy(const std::vector<FileRef> &files,
                                                const std::function<QString(const FileRef &)> &keyOf)
{
    std::map<QString, std::vector<FileRef>> groups;
    for (const FileRef &file : files)
        groups[keyOf(file)].push_back(file);
    return groups;
}

} // namespace opscope
