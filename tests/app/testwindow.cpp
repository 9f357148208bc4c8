#include "tests/app/testwindow.h"

#include "widgets/panels/headline.h"
#include "widgets/timeline/timelinepanel.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QTextEdit>

namespace opscope::test {

bool eventually(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

bool settle()
{
    return eventually([] {
        QCoreApplication::processEvents();
        return !Job::anyRunning();
    });
}

bool clickLink(QTextEdit &view, const QString &text)
{
    QTextCursor cursor = view.document()->find(text);
    if (cursor.isNull())
        return false;
    cursor.setPosition(cursor.selectionStart() + 1);
    while (!cursor.charFormat().isAnchor()) {
        if (!cursor.movePosition(QTextCursor::NextCharacter))
            return false;
    }
    view.setTextCursor(cursor);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center() - QPoint(2, 0));
    return true;
}

TestWindow::TestWindow()
{
    // An earlier test's layout would move the panels.
    QSettings().clear();
    window.resize(1600, 940);
    window.show();
    if (!QTest::qWaitForWindowActive(&window, 60'000))
        qFatal("the window did not open");
}

bool TestWindow::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    // Shift proposes a move, after which the sender would delete the profile.
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(window.rect().center(), actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent release(window.rect().center(), actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(window.windowHandle(), &release);
    return enter.isAccepted() && release.isAccepted() && release.dropAction() == Qt::CopyAction;
}

bool TestWindow::open(const QStringList &paths)
{
    return drop(paths) && settle() && workspace.view().run;
}

QString TestWindow::headline() const
{
    const auto *tiles = window.findChild<Headline *>();
    return tiles->isVisible() ? tiles->accessibleName() : QString();
}

QString TestWindow::textOf(QStringView name) const
{
    return widgetIn<QTextEdit>(name).toPlainText();
}

TimelineView &TestWindow::timeline() const
{
    return window.findChild<TimelinePanel *>()->mainView();
}

QRect TestWindow::rectOf(const QString &sliceName) const
{
    const Scene &scene = *timeline().scene();
    for (std::size_t index = 0; index < scene.trace->slices.size(); ++index) {
        if (scene.trace->nameOf(SliceId(index)) == sliceName)
            return scene.rectOf(SliceId(index)).toRect();
    }
    return {};
}

QString TestWindow::selectedName() const
{
    const SliceId slice = workspace.selection().slice;
    return slice ? workspace.view().run->trace()->nameOf(slice) : QString();
}

} // namespace opscope::test
