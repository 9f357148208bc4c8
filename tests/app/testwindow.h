#pragma once

#include "app/window/mainwindow.h"
#include "tests/app/tinyinputs.h"
#include "tests/support/scratch.h"
#include "widgets/timeline/timelineview.h"

#include <QTest>

class QTextEdit;

namespace opscope::test {

/// Runs the event loop until the condition holds. The limit only ends a test that has already failed.
[[nodiscard]] bool eventually(const std::function<bool()> &condition);
/// Waits until all background work has landed.
[[nodiscard]] bool settle();

/// Clicks the first link at or after `text`, as a user would.
[[nodiscard]] bool clickLink(QTextEdit &view, const QString &text);

/// A shown window on a workspace of its own, with a folder for the test's files.
struct TestWindow {
    TestWindow();

    /// Sends the events of a drop from a file manager, and says whether it was taken as a copy.
    bool drop(const QStringList &paths);
    /// Drops, and waits until a run is shown.
    [[nodiscard]] bool open(const QStringList &paths);

    /// The figures, as a screen reader gets them; empty while the headline is hidden.
    QString headline() const;
    Panel &panel(QStringView name) const { return window.docks().dock(name)->panel(); }
    template <typename Widget>
    Widget &widgetIn(QStringView name) const
    {
        return *panel(name).findChild<Widget *>();
    }
    QString textOf(QStringView name) const;
    TimelineView &timeline() const;
    /// Where the timeline draws the slice of that name.
    QRect rectOf(const QString &sliceName) const;
    /// Empty if no slice is selected.
    QString selectedName() const;

    Scratch files;
    Workspace workspace;
    MainWindow window{workspace};
};

} // namespace opscope::test
