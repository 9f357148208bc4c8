#pragma once

#include "core/import/context.h"

#include <map>

namespace opscope {

/// As much of a file as is read to recognise it.
class FileSample
{
public:
    static constexpr qint64 length = 4096;

    /// Throws a Failure if the file cannot be read.
    FileSample(const QString &path, qint64 size);

    const QString &path() const { return m_path; }
    qint64 size() const { return m_size; }
    /// The file's name in lower case.
    const QString &name() const { return m_name; }
    /// The first bytes, without a byte order mark or leading white space.
    std::string_view head() const;
    std::string_view rawHead() const;
    /// The head as text in lower case.
    const QString &text() const;
    std::string_view tail() const;
    bool isJson() const { return head().starts_with('{') || head().starts_with('['); }
    /// Whether the head holds `"key"`.
    bool hasKey(std::string_view key) const;

private:
    QString m_path;
    QString m_name;
    qint64 m_size;
    QByteArray m_head;
    mutable QString m_text;
    mutable QByteArray m_tail;
};

/// Where to look for the files that belong with one that was opened by itself.
struct Neighbourhood {
    QString folder;     ///< empty: the file stands alone
    QString subfolders; ///< a regular expression for the names of the folders below it that are searched too
};

/// One tool that writes profiles. To add a format, write one of these and list it in producers.cpp.
struct Producer {
    /// Every role of this producer starts with it.
    std::string_view rolePrefix;
    /// The role of a file, or an empty one if it is not this producer's.
    FileRole (*recognise)(const FileSample &sample);
    /// The role that a name suggests, for a file too damaged to recognise, so that it is reported and not skipped.
    FileRole (*guessFromName)(const QString &lowerCaseName);
    Neighbourhood (*neighbourhood)(const FileRef &file);
    /// Sorts this producer's files, which come in natural order, into runs.
    std::vector<RunRef> (*group)(const std::vector<FileRef> &files);
    void (*load)(Run &run, ImportContext &context);
};

/// In the order in which they get to claim a file.
const std::vector<Producer> &producers();

std::map<QString, std::vector<FileRef>> groupBy(const std::vector<FileRef> &files,
                                                const std::function<QString(const FileRef &)> &keyOf);

} // namespace opscope
