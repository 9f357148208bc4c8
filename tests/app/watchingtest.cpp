#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/kernelgenerator.h"

namespace opscope::test {

class WatchingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_app = std::make_unique<TestWindow>();
        m_app->workspace.setWatchInterval(std::chrono::milliseconds(50));
    }

    void cleanup() { m_app.reset(); }

    void newRoundIsShownAgainstTheOneBefore()
    {
        writeKernelRun(m_app->files / "round_001", {.coreUs = 199.5});
        QVERIFY(m_app->open({m_app->files.path()}));
        writeKernelRun(m_app->files / "round_002", {.coreUs = 99.5});
        QVERIFY(eventually([&] { return m_app->workspace.view().comparison != nullptr; }));
        QVERIFY(m_app->headline().contains(u"100.0 µs"));
        QCOMPARE(m_app->workspace.baselinePath(), m_app->files / "round_001");
        QCOMPARE(m_app->workspace.view().comparison->changePercent(), -50.0);
    }

    void newRunOfAnotherShapeIsNotCompared()
    {
        writeKernelRun(m_app->files / "round_001", {});
        QVERIFY(m_app->open({m_app->files.path()}));
        writeKernelRun(m_app->files / "round_002", {.blocks = 4, .coreUs = 20, .readKib = 64});
        QVERIFY(eventually([&] { return m_app->headline().contains(u"20.50 µs"); }));
        QVERIFY(settle());
        QVERIFY(!m_app->workspace.view().comparison);
        writeKernelRun(m_app->files / "round_003", {.coreUs = 50});
        QVERIFY(eventually([&] { return m_app->workspace.view().comparison != nullptr; }));
        QCOMPARE(m_app->workspace.view().comparison->baseUs, 100.5);
    }

    void overwrittenBaselineOutlivesAReloadAndNewOptions()
    {
        writeKernelRun(m_app->files.path(), {.coreUs = 100});
        QVERIFY(m_app->open({m_app->files.path()}));
        QTest::keyClick(&m_app->window, Qt::Key_B, Qt::ControlModifier);
        QVERIFY(settle());
        writeKernelRun(m_app->files.path(), {.coreUs = 75});
        QVERIFY(eventually([&] { return m_app->workspace.view().comparison != nullptr; }));
        QTest::keyClick(&m_app->window, Qt::Key_F5);
        QVERIFY(settle());
        m_app->workspace.setOptions({.chip = u"910B4"_s});
        QVERIFY(settle());
        QVERIFY(m_app->workspace.view().comparison);
        QCOMPARE(m_app->workspace.view().comparison->baseUs, 100.5);
        QCOMPARE(m_app->workspace.view().comparison->cautions.at(0).code, u"gone"_s);
        QCOMPARE(m_app->workspace.view().baseline()->kernel->chip.chip.name, u"910B4"_s);
    }

    void changeToAThirdRunLeavesTheComparisonAlone()
    {
        for (const char *round : {"round_001", "round_002", "round_003"})
            writeKernelRun(m_app->files / round, {});
        QVERIFY(m_app->open({m_app->files.path()}));
        m_app->workspace.setBaseline(m_app->files / "round_002");
        QVERIFY(settle());
        const auto comparison = m_app->workspace.view().comparison;
        QVERIFY(QDir(m_app->files / "round_001").removeRecursively());
        QVERIFY(eventually([&] { return m_app->workspace.runs().size() == 2; }));
        QVERIFY(settle());
        QVERIFY(comparison != nullptr && m_app->workspace.view().comparison == comparison);
    }

    void rewrittenRunShowsItsNewFigures()
    {
        writeKernelRun(m_app->files.path(), {.coreUs = 100});
        QVERIFY(m_app->open({m_app->files.path()}));
        writeKernelRun(m_app->files.path(), {.coreUs = 75});
        QVERIFY(eventually([&] { return m_app->headline().contains(u"75.50 µs"); }));
        QVERIFY(!m_app->headline().contains(u"100.5 µs"));
    }

    void deletedRunLeavesNoFigures()
    {
        const QString path = m_app->files.write("trace.json", threeSlices);
        QVERIFY(m_app->open({path}));
        QVERIFY(QFile::remove(path));
        QVERIFY(eventually([&] { return m_app->headline().isEmpty(); }));
        QVERIFY(m_app->window.bannerText().contains(u"trace.json"));
        m_app->files.write("trace.json", threeSlices);
        QVERIFY(eventually([&] { return !m_app->headline().isEmpty(); }));
        QCOMPARE(m_app->window.bannerText(), QString());
    }

    void deletedRoundGivesWayToAnotherAndSaysSo()
    {
        writeKernelRun(m_app->files / "round_001", {.coreUs = 200});
        writeKernelRun(m_app->files / "round_002", {.coreUs = 100});
        QVERIFY(m_app->open({m_app->files.path()}));
        QVERIFY(QDir(m_app->files / "round_002").removeRecursively());
        QVERIFY(eventually([&] { return m_app->headline().contains(u"200.5 µs"); }));
        QVERIFY(settle());
        QCOMPARE(fileNameOf(m_app->window.bannerText()), u"round_002: is no longer on disk"_s);
    }

    void detailsMatchTheTimelineAfterAnOverwrite()
    {
        // Details are read on demand, which can be before the change is noticed.
        m_app->workspace.setWatchInterval(std::chrono::hours(1));
        QVERIFY(m_app->open({m_app->files.write("trace.json", threeSlices)}));
        m_app->files.write("trace.json", QByteArray(threeSlices).replace("64x128", "512x1024"));
        QTest::mouseClick(m_app->timeline().viewport(), Qt::LeftButton, {}, m_app->rectOf(u"multiply"_s).center());
        QVERIFY(settle());
        const QString details = m_app->textOf(u"details");
        QVERIFY(details.startsWith(u"multiply"));
        QVERIFY(details.contains(u"64x128"));
    }

private:
    std::unique_ptr<TestWindow> m_app;
};

std::unique_ptr<QObject> makeWatchingTests()
{
    return std::make_unique<WatchingTest>();
}

} // namespace opscope::test

#include "watchingtest.moc"
