#pragma once

#include "app/session/workspace.h"

#include <QDockWidget>

class QLabel;

namespace opscope {

/// A slim title bar with a name and room for controls.
QWidget *makeTitleBar(QLabel *name, const QWidgetList &controls);

/// Holds a panel, feeds it from the workspace, and offers pinning and export.
class PanelDock : public QDockWidget
{
    Q_OBJECT

public:
    PanelDock(Panel *panel, Workspace &workspace);

    Panel &panel() const { return *m_panel; }
    /// A pinned panel stays with its run while the others move on.
    void setPinned(bool isPinned);
    bool isPinned() const { return m_isPinned; }
    bool hasContent() const;
    void fillMenu(QMenu &menu);

Q_SIGNALS:
    void pinChanged();
    void failed(const QString &message);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    bool followsWorkspace() const { return m_panel->view().run == m_workspace.view().run; }
    void showName();
    void save(const QString &title, const QString &fileName, const QString &filter,
              const std::function<void(const QString &)> &write);

    Panel *m_panel;
    Workspace &m_workspace;
    QLabel *m_name;
    bool m_isPinned = false;
};

} // namespace opscope
