#pragma once

#include "app/window/paneldock.h"

#include <QMainWindow>

namespace opscope {

class RunList;

/// The panels side by side. Each set of panels has its own default arrangement, and remembers the user's.
class DockArea : public QMainWindow
{
    Q_OBJECT

public:
    explicit DockArea(Workspace &workspace);

    const std::vector<PanelDock *> &docks() const { return m_docks; }
    PanelDock *dock(QStringView name) const;
    PanelDock *focusedDock() const;
    RunList &runList() const { return *m_runList; }
    /// Brings a panel to the front, if it has content.
    void bringUp(QStringView name, bool takeFocus = false);
    void toggleLowerPanels();
    void saveLayout() const;
    void resetLayout();

Q_SIGNALS:
    void failed(const QString &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rearrange();
    void arrangeByDefault();
    void applyDefaultSizes();
    void applySavedLayout();
    void followSelection(const Place &place, bool wantsStatistics);

    Workspace &m_workspace;
    std::vector<PanelDock *> m_docks;
    RunList *m_runList;
    QDockWidget *m_runsDock;
    QString m_layoutKey;
    QByteArray m_defaultState;
    /// The default arrangement's cells, each a stack of tabs: upper two, lower two, right two.
    std::array<QList<QDockWidget *>, 6> m_cells;
    bool m_hasDefaultSizes = false;
    QByteArray m_stateWithLowerPanels;
};

} // namespace opscope
