#pragma once

#include <QJsonDocument>
#include <QMap>
#include <QProcess>

namespace opscope::test {

struct Exit {
    int status = -1; ///< -1 for a crash or a hang
    QString output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// Starts opscope in a folder as on a server: with no display.
void startProgram(QProcess &process, const QString &folder, const char *words);
Exit finish(QProcess &process);

/// Every file below a folder, hidden ones too, with its bytes.
QMap<QString, QByteArray> contentsOf(const QString &folder);

} // namespace opscope::test
