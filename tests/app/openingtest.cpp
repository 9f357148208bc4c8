#include "app/window/runlist.h"
#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/swimlanegenerator.h"
#include "widgets/timeline/timelinepanel.h"

#include <QToolButton>

namespace opscope::test {

class OpeningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void droppedFolderShowsItsFigures()
    {
        TestWindow app;
        writeKernelRun(app.files / "算子 #1", {.coreUs = 120});
        QCOMPARE(app.headline(), QString());
        QVERIFY(app.open({app.files / "算子 #1"}));
        QVERIFY(app.headline().contains(u"120.5 µs"));
        QVERIFY(app.window.windowTitle().contains(u"AddCustom"));
        QCOMPARE(app.window.bannerText(), QString());
    }

    void droppedSwimlaneShowsItsSpanAndTimeline()
    {
        TestWindow app;
        TimeRange span = TimeRange::nothing();
        for (const GeneratedTask &task : generateTasks({})) {
            if (task.core >= 0)
                span.include({task.start, task.end});
        }
        QVERIFY(app.open({writeSwimlaneRun(app.files / "run", {})}));
        QVERIFY(app.headline().contains(formatMicros(static_cast<double>(span.length()) / 50)));
        QVERIFY(app.timeline().isVisible());
        QVERIFY(app.timeline().hasFocus());
    }

    void badFileIsNamedAndWhatWasOpenStays()
    {
        TestWindow app;
        writeKernelRun(app.files / "good", {});
        QVERIFY(app.open({app.files / "good"}));
        QVERIFY(app.drop({app.files.write("bad.json", "shopping list")}));
        QVERIFY(settle());
        QVERIFY(app.window.bannerText().contains(u"bad.json: is not a profile"));
        QVERIFY(app.headline().contains(u"100.5 µs"));
    }

    void goodFileOpensBesideABadOne()
    {
        for (const bool badIsFirst : {true, false}) {
            TestWindow app;
            writeKernelRun(app.files / "good", {});
            QStringList paths{app.files / "good"};
            paths.insert(badIsFirst ? 0 : 1, app.files.write("bad.json", "shopping list"));
            QVERIFY(app.open(paths));
            QVERIFY(app.window.bannerText().contains(u"bad.json"));
            QVERIFY(app.headline().contains(u"100.5 µs"));
            QVERIFY(!app.workspace.view().comparison);
        }
    }

    void truncatedFileIsMarkedPartial()
    {
        TestWindow app;
        QVERIFY(app.open({app.files.write("cut.json", QByteArray(threeSlices).chopped(20))}));
        QVERIFY(app.window.bannerText().startsWith(u"Partial: cut.json"));
        QCOMPARE(app.workspace.view().run->trace()->slices.size(), 2U);
    }

    void twoDroppedRunsAreCompared()
    {
        TestWindow app;
        writeKernelRun(app.files / "before", {.coreUs = 199.5});
        writeKernelRun(app.files / "after", {.coreUs = 149.5});
        QVERIFY(app.open({app.files / "before", app.files / "after"}));
        QVERIFY(app.workspace.view().comparison);
        QCOMPARE(app.workspace.view().comparison->changePercent(), -25.0);
        QVERIFY(app.headline().contains(u"150.0 µs"));
        QVERIFY(app.textOf(u"comparison").contains(u"200.0 µs"));
    }

    void comparedTimelinesZoomTogether()
    {
        TestWindow app;
        QVERIFY(app.open({writeSwimlaneRun(app.files / "before", {}),
                          writeSwimlaneRun(app.files / "after", {.durationPercent = 60})}));
        const TimelineView &baseline = app.window.findChild<TimelinePanel *>()->baselineView();
        QVERIFY(baseline.isVisible());
        const Ticks whole = baseline.scene()->view.time.length();
        QTest::keyClick(&app.timeline(), Qt::Key_W);
        QVERIFY(baseline.scene()->view.time.length() < whole);
        QCOMPARE(baseline.scene()->view.time.length(), app.timeline().scene()->view.time.length());
    }

    void clickInTheRunListShowsThatRun()
    {
        TestWindow app;
        writeKernelRun(app.files / "round_2", {.coreUs = 200});
        writeKernelRun(app.files / "round_10", {.coreUs = 100});
        QVERIFY(app.open({app.files.path()}));
        QVERIFY(app.headline().contains(u"100.5 µs"));
        const RunList &list = app.window.docks().runList();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.itemOf(app.files / "round_2")).center());
        QVERIFY(eventually([&] { return app.headline().contains(u"200.5 µs"); }));
    }

    void onlyTheLastOfTwoQuickDropsIsShown()
    {
        TestWindow app;
        writeKernelRun(app.files / "small", {});
        QVERIFY(app.drop({writeSwimlaneRun(app.files / "large", {.roots = 400})}));
        QVERIFY(app.open({app.files / "small"}));
        QCOMPARE(app.workspace.paths(), QStringList{app.files / "small"});
        QVERIFY(app.headline().contains(u"100.5 µs"));
    }

    void cancelledLoadShowsNothing()
    {
        TestWindow app;
        QVERIFY(app.drop({writeSwimlaneRun(app.files / "run", {.roots = 400})}));
        auto *cancel = app.window.findChild<QToolButton *>(u"cancel"_s);
        QVERIFY(cancel->isVisible());
        cancel->click();
        QVERIFY(settle());
        QVERIFY(!app.workspace.view().run);
        QVERIFY(!cancel->isVisible());
    }

    void closingDuringALoadLeavesNoWorkBehind()
    {
        const Scratch files;
        const QString path = writeSwimlaneRun(files / "run", {.roots = 1000});
        {
            TestWindow app;
            QVERIFY(app.drop({path}));
            // One event at a time: the search for runs has landed, and the read that it began has not.
            while (app.workspace.runs().empty() && app.workspace.isLoading())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCOMPARE(app.workspace.runs().size(), 1U);
            QVERIFY(app.window.close());
        }
        QVERIFY(!Job::anyRunning());
        TestWindow next;
        QVERIFY(next.open({path}));
    }
};

std::unique_ptr<QObject> makeOpeningTests()
{
    return std::make_unique<OpeningTest>();
}

} // namespace opscope::test

#include "openingtest.moc"
