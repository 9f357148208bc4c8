#include "widgets/common/filedialogs.h"

#include "core/base/tr.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>

namespace opscope {
namespace {

QStringList ask(QFileDialog &dialog, QFileDialog::FileMode mode)
{
    dialog.setFileMode(mode);
    // Qt's own dialog selects each folder that a path passes through as it is typed, and then opens the first of them.
    if (auto *name = dialog.findChild<QLineEdit *>(u"fileNameEdit"_s)) {
        QObject::connect(name, &QLineEdit::textChanged, &dialog, [name, &dialog] {
            if (name->isModified())
                dialog.findChild<QListView *>(u"listView"_s)->clearSelection();
        });
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

QString askForFolder(QWidget *parent, const QString &title, const QString &start)
{
    QFileDialog dialog(parent, title, start);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return ask(dialog, QFileDialog::Directory).value(0);
}

QString askForFile(QWidget *parent, const QString &title, const QString &start)
{
    QFileDialog dialog(parent, title, start);
    return ask(dialog, QFileDialog::ExistingFile).value(0);
}

QStringList askForFiles(QWidget *parent, const QString &title, const QString &start)
{
    QFileDialog dialog(parent, title, start);
    return ask(dialog, QFileDialog::ExistingFiles);
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    return ask(dialog, QFileDialog::AnyFile).value(0);
}

} // namespace opscope
