#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>

class QIODevice;

namespace opscope {

/// The largest file that is read in one piece. Traces and dumps are streamed and have a limit of their own.
constexpr qint64 wholeFileLimit = qint64(1) << 30;

/// Throws a Failure if the file cannot be read or is larger than `limit`.
QByteArray readFile(const QString &path, qint64 limit = wholeFileLimit);

/// UTF-8, or what a byte order mark says.
QString decodeText(const QByteArray &bytes);

/// The file appears whole or not at all. Throws a Failure that names the cause.
void writeAtomically(const QString &path, const std::function<void(QIODevice &)> &write);
void writeAtomically(const QString &path, const QByteArray &bytes);
void writeToStandardOutput(const std::function<void(QIODevice &)> &write);

/// Paths here always use '/', so these need no file system.
QString fileNameOf(const QString &path);
QString folderOf(const QString &path);
bool isInside(const QString &path, const QString &folder);
/// `path` as seen from `root`, which may be a file.
QString relativePath(const QString &path, const QString &root);
/// The deepest path that holds them all, which may be one of them.
QString commonPathOf(const QStringList &paths);

} // namespace opscope
