// What a user without a mouse does, and the layout that it happens in.

#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/swimlanegenerator.h"
#include "widgets/common/tableview.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QSettings>

namespace opscope::test {
namespace {

/// Runs `use` on the next modal dialog, which blocks whoever opens it.
void inNextDialog(const std::function<void(QDialog &)> &use)
{
    QTimer::singleShot(0, [use] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        dialog != nullptr ? use(*dialog) : inNextDialog(use);
    });
}

void runCommand(const QString &typed, const std::function<void(QDialog &)> &inItsDialog = {})
{
    inNextDialog([&](QDialog &palette) {
        QTest::keyClicks(palette.findChild<QLineEdit *>(), typed);
        QTest::keyClick(palette.findChild<QLineEdit *>(), Qt::Key_Return);
        if (inItsDialog)
            inNextDialog(inItsDialog);
    });
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

class KeyboardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tabStopsOnlyAtWhatCanBeSeen()
    {
        TestWindow app;
        QVERIFY(app.open({writeSwimlaneRun(app.files / "run", {})}));
        QSet<QWidget *> stops;
        for (int press = 0; press < 60; ++press) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
            stops.insert(QApplication::focusWidget());
        }
        QVERIFY(stops.contains(&app.timeline()) && stops.size() > 10);
    }

    void arrowKeysStepThroughAChart()
    {
        TestWindow app;
        writeKernelRun(app.files / "run", {.blocks = 3});
        QVERIFY(app.open({app.files / "run"}));
        app.window.docks().bringUp(u"bars", true);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            QTest::keyClick(QApplication::focusWidget(), key);
        QCOMPARE(app.workspace.selection().lane, u"1 vector0"_s);
    }

    void roundsKeepTheKeyboardThroughAComparison()
    {
        TestWindow app;
        for (const int round : {1, 2, 3})
            writeKernelRun(app.files.filePath(u"round_%1"_s.arg(round)), {.coreUs = 100.0 * round});
        QVERIFY(app.open({app.files.path()}));
        app.window.docks().bringUp(u"rounds", true);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_B, Qt::ControlModifier);
        for (const double expectedUs : {200.5, 100.5}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QVERIFY(settle());
            QCOMPARE(app.workspace.view().comparison->newUs, expectedUs);
            QVERIFY(!app.widgetIn<TableView>(u"rounds").visibleRegion().isEmpty());
        }
    }

    void commandsOfTheFocusedPanelAreFound()
    {
        TestWindow app;
        QVERIFY(app.open({app.files.write("trace.json", threeSlices)}));
        runCommand(u"pin to"_s);
        QVERIFY(app.window.docks().dock(u"timeline")->isPinned());
    }

    void aTypedFolderIsOpenedAndNotItsParent()
    {
        TestWindow app;
        writeKernelRun(app.files / "first", {});
        writeKernelRun(app.files / "second", {});
        QVERIFY(app.open({app.files / "first"}));
        bool staysSelected = true;
        inNextDialog([&](QDialog &dialog) {
            auto *name = dialog.findChild<QLineEdit *>(u"fileNameEdit"_s);
            dialog.activateWindow();
            std::ignore = eventually([&] { return name->hasFocus(); });
            // Without a window manager, the list of completions would take the focus.
            name->setCompleter(nullptr);
            // On the way, the folder that the dialog shows gets selected; it must not stay so.
            QTest::keyClicks(name, app.files.path());
            staysSelected = dialog.findChild<QListView *>(u"listView"_s)->selectionModel()->hasSelection();
            QTest::keyClicks(name, u"/second"_s);
            dialog.done(QDialog::Accepted);
        });
        QTest::keyClick(&app.window, Qt::Key_O, Qt::ControlModifier);
        QVERIFY(settle());
        QVERIFY(!staysSelected);
        QCOMPARE(app.workspace.paths(), QStringList{app.files / "second"});
    }

    void aSavedLayoutShowsNoEmptyPanel()
    {
        TestWindow app;
        writeKernelRun(app.files / "kernel", {});
        const QString trace = app.files.write("trace.json", threeSlices);
        QVERIFY(app.open({trace}));
        app.window.docks().dock(u"heatmap")->close();
        QVERIFY(app.open({app.files / "kernel"}));
        const QString key = QSettings().allKeys().filter(u"layouts/"_s).filter(u"timeline"_s).front();
        QSettings().setValue(key, app.window.docks().saveState());
        QVERIFY(app.open({trace}));
        QVERIFY(app.window.docks().dock(u"checklist")->isHidden());
    }

    void secondShapeIsArchivedIntoTheSameRound()
    {
        TestWindow app;
        writeKernelRun(app.files / "run", {});
        app.files.write("op/docs/perf/round_001/big/summary.txt", "");
        QVERIFY(app.open({app.files / "run"}));
        app.window.docks().bringUp(u"findings", true);
        runCommand(u"archive"_s, [&](QDialog &dialog) {
            const QList<QLineEdit *> fields = dialog.findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly);
            // Without a folder this must not close the dialog.
            QTest::keyClick(fields[0], Qt::Key_Return);
            QTest::keyClicks(fields[0], app.files / "op");
            QTest::keyClicks(fields[1], u"small"_s);
            QTest::keyClick(fields[1], Qt::Key_Return);
        });
        QVERIFY(settle());
        QVERIFY(QFile::exists(app.files / "op/docs/perf/round_001/small/summary.txt"));
    }

    void aNoteStaysOnItsRoundWhenAnotherArrives()
    {
        TestWindow app;
        app.workspace.setWatchInterval(std::chrono::milliseconds(20));
        writeKernelRun(app.files / "round_1", {});
        writeKernelRun(app.files / "round_2", {});
        QVERIFY(app.open({app.files.path()}));
        app.window.docks().bringUp(u"rounds", true);
        inNextDialog([&](QDialog &dialog) {
            writeKernelRun(app.files / "round_3", {});
            std::ignore = eventually([&] { return app.workspace.view().comparison != nullptr; });
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), u"larger tiles"_s);
            dialog.accept();
        });
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(&app.widgetIn<TableView>(u"rounds"), key);
        QCOMPARE(app.workspace.view().notes.value(app.files / "round_2"), u"larger tiles"_s);
        QFile::remove(Notes::path());
    }

    void panelSizesAreRememberedAndCanBeReset()
    {
        TestWindow app;
        const QString path = writeSwimlaneRun(app.files / "run", {});
        QVERIFY(app.open({path}));
        const QSize usual = app.panel(u"timeline").size();
        app.window.docks().resizeDocks({app.window.docks().dock(u"timeline")}, {usual.height() + 90}, Qt::Vertical);
        QVERIFY(settle());
        const QSize chosen = app.panel(u"timeline").size();
        QVERIFY(chosen != usual);
        app.window.docks().saveLayout();

        Workspace workspace;
        MainWindow next(workspace);
        next.resize(app.window.size());
        next.show();
        workspace.open({path});
        QVERIFY(settle());
        QCOMPARE(next.docks().dock(u"timeline")->panel().size(), chosen);
        next.docks().resetLayout();
        QVERIFY(settle());
        QVERIFY(std::abs(next.docks().dock(u"timeline")->panel().height() - usual.height()) < 10);
    }
};

std::unique_ptr<QObject> makeKeyboardTests()
{
    return std::make_unique<KeyboardTest>();
}

} // namespace opscope::test

#include "keyboardtest.moc"
