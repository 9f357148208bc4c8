#pragma once

#include <QWidget>

namespace opscope {

/// What the window shows while nothing is open: ways to open a profile, and how to collect one.
class WelcomePage : public QWidget
{
public:
    explicit WelcomePage(const QList<QAction *> &actions);
};

} // namespace opscope
