#pragma once

#include <QStringList>

class QWidget;

namespace opscope {

// Each gives nothing if the user cancels.
QString askForFolder(QWidget *parent, const QString &title, const QString &start);
QString askForFile(QWidget *parent, const QString &title, const QString &start);
QStringList askForFiles(QWidget *parent, const QString &title, const QString &start);
/// A name typed without an ending gets that of `suggestedName`.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter);

} // namespace opscope
