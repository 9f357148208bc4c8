#include "tests/app/testwindow.h"
#include "tests/app/topics.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/swimlanegenerator.h"
#include "widgets/common/tableview.h"
#include "widgets/graph/graphview.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QStandardPaths>
#include <QTextEdit>

namespace opscope::test {

class PanelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void headingSortsByNumber()
    {
        TestWindow app;
        QVERIFY(app.open({app.files.write("trace.json", threeSlices)}));
        app.window.docks().bringUp(u"statistics");
        QVERIFY(settle());
        const auto &table = app.widgetIn<TableView>(u"statistics");
        const QAbstractItemModelTester tester(table.model());
        const QHeaderView &header = *table.horizontalHeader();
        int column = 0;
        while (column < header.count() && table.model()->headerData(column, Qt::Horizontal) != u"Total"_s)
            ++column;
        QVERIFY(column < header.count());
        const auto clickHeading = [&] {
            QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                              {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 5});
            QStringList shown;
            for (int row = 0; row < table.model()->rowCount(); ++row)
                shown.append(table.model()->index(row, column).data().toString());
            return shown.join(u", ");
        };
        QCOMPARE(clickHeading(), u"30.00 µs, 90.00 µs, 200.0 µs"_s);
        QCOMPARE(clickHeading(), u"200.0 µs, 90.00 µs, 30.00 µs"_s);
    }

    void findingLeadsToItsEvidence()
    {
        TestWindow app;
        writeSample(app.files.path());
        QVERIFY(app.open({app.files / "generated_round_1"}));
        QVERIFY(clickLink(app.widgetIn<QTextEdit>(u"findings"), u"Work is spread unevenly"_s));
        QVERIFY(settle());
        const QString core = app.workspace.selection().lane;
        QVERIFY(!core.isEmpty());
        QVERIFY(app.textOf(u"findings").contains(core + u" works for"_s));
        QVERIFY(app.textOf(u"details").startsWith(core));
        QCOMPARE(app.timeline().overlay().selection.lane, core);
    }

    void everyPanelPaintsAndEveryModelIsSound()
    {
        TestWindow app;
        writeSample(app.files / "pypto");
        writeKernelRun(app.files / "perf/round_1", {.slowestUs = 300});
        writeKernelRun(app.files / "perf/round_2", {});
        for (const TableView *table : app.window.findChildren<TableView *>())
            new QAbstractItemModelTester(table->model(), table->model());
        // Each kind of run follows another, so that a panel that kept something of the one before would show.
        for (const QStringList &paths : {QStringList{app.files / "pypto"}, QStringList{app.files / "perf"},
                                         QStringList{app.files / "perf/round_1", app.files / "perf/round_2"}}) {
            QVERIFY(app.open(paths));
            for (const PanelDock *dock : app.window.docks().docks()) {
                QCOMPARE(dock->isHidden(), !dock->hasContent());
                app.window.docks().bringUp(dock->objectName());
                QVERIFY(settle());
                QVERIFY(dock->panel().view().run == (dock->hasContent() ? app.workspace.view().run : nullptr));
            }
        }
    }

    void pinnedPanelStaysWithItsRun()
    {
        TestWindow app;
        writeKernelRun(app.files / "first", {.coreUs = 321});
        writeKernelRun(app.files / "second", {});
        QVERIFY(app.open({app.files / "first"}));
        app.window.docks().dock(u"figures")->setPinned(true);
        QVERIFY(app.open({app.files / "second"}));
        app.window.docks().bringUp(u"figures");
        QVERIFY(app.textOf(u"figures").contains(u"321.5 µs"));
        app.window.docks().dock(u"figures")->setPinned(false);
        app.window.docks().bringUp(u"figures");
        QVERIFY(!app.textOf(u"figures").contains(u"321.5 µs"));
    }

    void markupInATaskNameStaysText()
    {
        TestWindow app;
        const QString name = u"<img src='x.png'><b>a</b> &amp; %1"_s;
        QVERIFY(app.open({app.files.write("trace.json", QByteArray(threeSlices).replace("multiply", name.toUtf8()))}));
        QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {}, app.rectOf(name).center());
        QVERIFY(settle());
        QVERIFY(app.textOf(u"details").startsWith(name));
    }

    void taskLeadsToItsBlockReportAndNode()
    {
        TestWindow app;
        app.files.write("merged_swimlane.json", oneTaskOfLeaf77);
        const QString stem = app.files / "Pass_33_OoOSchedule/After_033_OoOSchedule_TENSOR_f_1_LEAF_program_id_00_77";
        writeFile(stem + u".json"_s, forkGraph);
        writeFile(stem + u"_Block_Graph_Health_Report.json"_s, forkBlockReport);
        QVERIFY(app.open({app.files.path()}));
        QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {}, app.rectOf(u"0-0-0-0-0(add)"_s).center());
        QVERIFY(settle());
        QVERIFY(clickLink(app.widgetIn<QTextEdit>(u"details"), u"Block report and graph"_s));
        QVERIFY(settle());
        QVERIFY(app.textOf(u"health-report").contains(u"900 cycles"));
        QVERIFY(clickLink(app.widgetIn<QTextEdit>(u"health-report"), u"10002"_s));
        QVERIFY(settle());
        QVERIFY(app.widgetIn<QLabel>(u"graph").text().startsWith(u"EXP 10002"));
    }

    void healthReportLeadsToItsGraphNode()
    {
        if (QStandardPaths::findExecutable(u"dot"_s).isEmpty())
            QSKIP("Graphviz is not installed");
        TestWindow app;
        const QString stem = app.files / "Pass_04_ExpandFunction/Before_004_ExpandFunction_TENSOR_f_1";
        writeFile(stem + u".json"_s, forkGraph);
        writeFile(stem + u"_TensorGraphHealthReport.json"_s, forkReport);
        QVERIFY(app.open({app.files.path()}));
        app.window.docks().bringUp(u"health-report");
        QVERIFY(settle());
        QVERIFY(clickLink(app.widgetIn<QTextEdit>(u"health-report"), u"10001"_s));
        QVERIFY(settle());
        QCOMPARE(app.workspace.selection().node, (GraphNode{GraphNode::Kind::Operation, 10001}));

        const auto &graph = app.widgetIn<GraphView>(u"graph");
        QCOMPARE(graph.graphLayout().boxes.size(), 7U);
        QCOMPARE(graph.graphLayout().edges.size(), 6U);
        QVERIFY(graph.rect().contains(graph.screenRectOf(0).center().toPoint()));
        const auto &caption = app.widgetIn<QLabel>(u"graph");
        QVERIFY(caption.text().startsWith(u"<b>ADD</b>\"]; x -> y; } 10001"));
        QCOMPARE(caption.textFormat(), Qt::PlainText);
    }
};

std::unique_ptr<QObject> makePanelTests()
{
    return std::make_unique<PanelTest>();
}

} // namespace opscope::test

#include "paneltest.moc"
