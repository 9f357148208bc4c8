#pragma once

#include "app/session/workspace.h"

#include <QTreeWidget>

namespace opscope {

/// The open runs under their folders, with their times and the baseline marked.
class RunList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit RunList(Workspace &workspace);

    QTreeWidgetItem *itemOf(const QString &runPath) const { return m_items.value(runPath); }
    void openMenu(const QString &runPath, QPoint at);
    /// By value: runs come and go while the dialog is open.
    void editNote(QString roundPath);
    void editShapeName(QString runPath);

Q_SIGNALS:
    void failed(const QString &message);

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    void rebuild();
    void refresh();
    void saveOrReport(const std::function<void()> &save);

    Workspace &m_workspace;
    QStringList m_listed;
    QHash<QString, QTreeWidgetItem *> m_items;
};

} // namespace opscope
