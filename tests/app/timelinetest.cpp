#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "widgets/common/tableview.h"

#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace opscope::test {

class TimelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_app = std::make_unique<TestWindow>();
        QVERIFY(m_app->open({m_app->files.write("trace.json", threeSlices)}));
    }

    void cleanup() { m_app.reset(); }

    void clickSelectsATaskAndShowsItsDetails()
    {
        click(u"multiply"_s);
        QCOMPARE(m_app->selectedName(), u"multiply"_s);
        QVERIFY(settle());
        const QString details = m_app->textOf(u"details");
        QVERIFY(details.startsWith(u"multiply"));
        QVERIFY(details.contains(u"200.0 µs"));
        QVERIFY(details.contains(u"64x128"));
        press(Qt::Key_Escape);
        QVERIFY(settle());
        QVERIFY(m_app->workspace.selection().isEmpty());
        QVERIFY(!m_app->textOf(u"details").contains(u"multiply"));
    }

    void keysZoomPanAndGoHome()
    {
        const TimeRange home = view().time;
        press(Qt::Key_W);
        press(Qt::Key_W);
        const TimeRange near = view().time;
        QVERIFY(near.start > home.start && near.end < home.end);
        press(Qt::Key_D);
        QVERIFY(view().time.start > near.start);
        QCOMPARE(view().time.length(), near.length());
        press(Qt::Key_A);
        QVERIFY(view().time == near);
        press(Qt::Key_S);
        const TimeRange last = view().time;
        QVERIFY(last.length() > near.length());
        press(Qt::Key_0);
        QVERIFY(view().time == home);
        press(Qt::Key_Backspace);
        QVERIFY(view().time == last);
    }

    void zoomStopsAtBothEnds()
    {
        const TimeRange home = view().time;
        for (int step = 0; step < 200; ++step)
            press(Qt::Key_W);
        QCOMPARE(view().time.length(), 1);
        m_app->timeline().viewport()->repaint();
        for (int step = 0; step < 200; ++step)
            press(Qt::Key_S);
        QVERIFY(view().time.length() >= home.length() && view().time.length() < 2 * home.length());
    }

    void fitFillsTheViewWithTheSelection()
    {
        click(u"load"_s);
        // The first press may only centre it.
        press(Qt::Key_F);
        press(Qt::Key_F);
        const double share = m_app->rectOf(u"load"_s).width() / view().width;
        QVERIFY(share > 0.75 && share < 1);
    }

    void keysStepAlongALane()
    {
        click(u"load"_s);
        press(Qt::Key_Period);
        QCOMPARE(m_app->selectedName(), u"multiply"_s);
        // The next slice in memory is another lane's.
        press(Qt::Key_Period);
        QCOMPARE(m_app->selectedName(), u"multiply"_s);
        press(Qt::Key_Comma);
        QCOMPARE(m_app->selectedName(), u"load"_s);
    }

    void wheelZoomKeepsTheTimeUnderThePointer()
    {
        const Viewport before = view();
        const QPointF point(before.left + before.width * 0.8, 60);
        QWidget *canvas = m_app->timeline().viewport();
        for (int notch = 0; notch < 10; ++notch) {
            QWheelEvent wheel(point, canvas->mapToGlobal(point), {}, {0, 120}, Qt::NoButton, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(canvas, &wheel);
        }
        QVERIFY(view().time.length() < before.time.length() / 5);
        QVERIFY(std::abs(view().xOf(before.timeAt(point.x())) - point.x()) < 1);
    }

    void dragSelectsARangeAndStatisticsFollow()
    {
        const QRect slice = m_app->rectOf(u"multiply"_s);
        const QPoint from(slice.left() - 20, slice.center().y());
        const QPoint to(slice.right() + 20, slice.center().y());
        QWidget *canvas = m_app->timeline().viewport();
        QTest::mousePress(canvas, Qt::LeftButton, {}, from);
        QTest::mouseMove(canvas, to);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
        const TimeRange dragged{view().timeAt(from.x()), view().timeAt(to.x())};
        QVERIFY(m_app->workspace.selection().range == dragged);
        QVERIFY(settle());
        const auto &summary = m_app->widgetIn<QLabel>(u"statistics");
        QVERIFY(summary.text().contains(u"busy 200.0 µs"));
        QCOMPARE(m_app->widgetIn<TableView>(u"statistics").model()->rowCount(), 1);
        press(Qt::Key_Escape);
        QVERIFY(settle());
        QVERIFY(summary.text().contains(u"busy 320.0 µs"));
    }

    void searchFindsAndRevealsATask()
    {
        for (int step = 0; step < 5; ++step)
            press(Qt::Key_W);
        QVERIFY(m_app->rectOf(u"store"_s).left() > view().left + view().width);
        press(Qt::Key_Slash);
        auto &box = m_app->widgetIn<QLineEdit>(u"search");
        QVERIFY(box.hasFocus());
        QTest::keyClicks(&box, u"STOR"_s);
        QVERIFY(settle());
        const QAbstractItemModel &matches = *m_app->widgetIn<TableView>(u"search").model();
        QCOMPARE(matches.rowCount(), 1);
        QTest::keyClick(&box, Qt::Key_Return);
        QCOMPARE(m_app->selectedName(), u"store"_s);
        QVERIFY(m_app->rectOf(u"store"_s).right() <= view().left + view().width);
        QTest::keyClicks(&box, u"y"_s);
        QVERIFY(settle());
        QCOMPARE(matches.rowCount(), 0);
    }

    void selectionDoesNotCarryOverToAnotherRun()
    {
        click(u"store"_s);
        QCOMPARE(m_app->selectedName(), u"store"_s);
        QVERIFY(m_app->open({m_app->files.write(
            "other/one.json", R"([{"ph": "X", "pid": 1, "tid": 1, "name": "only", "ts": 0, "dur": 5}])")}));
        QCOMPARE(m_app->selectedName(), QString());
        QVERIFY(!m_app->textOf(u"details").contains(u"store"));
    }

private:
    const Viewport &view() const { return m_app->timeline().scene()->view; }
    void press(Qt::Key key) const { QTest::keyClick(&m_app->timeline(), key); }
    void click(const QString &sliceName) const
    {
        QTest::mouseClick(m_app->timeline().viewport(), Qt::LeftButton, {}, m_app->rectOf(sliceName).center());
    }

    std::unique_ptr<TestWindow> m_app;
};

std::unique_ptr<QObject> makeTimelineTests()
{
    return std::make_unique<TimelineTest>();
}

} // namespace opscope::test

#include "timelinetest.moc"
