#include "tests/app/program.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDirIterator>

namespace opscope::test {

void startProgram(QProcess &process, const QString &folder, const char *words)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
        environment.remove(name);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(QString::fromUtf8(OPSCOPE_PROGRAM), QString::fromUtf8(words).split(u' '));
}

Exit finish(QProcess &process)
{
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        contents.insert(path.sliced(folder.size() + 1), readFile(path));
    }
    return contents;
}

} // namespace opscope::test
