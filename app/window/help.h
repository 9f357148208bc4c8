#pragma once

#include <QList>

class QAction;
class QWidget;

namespace opscope {

/// The actions of these and of their menus that can be used now.
QList<QAction *> usableActions(const QList<QAction *> &actions);

/// Finds an action by typing part of its name, and triggers it.
void showCommandPalette(QWidget *parent, const QList<QAction *> &actions);

/// The timeline's keys, and the shortcuts of the actions.
void showKeys(QWidget *parent, const QList<QAction *> &actions);

} // namespace opscope
