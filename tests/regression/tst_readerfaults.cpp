// Inputs that once crashed a reader or were silently misread.

#include "core/import/discovery.h"
#include "core/import/pypto/roles.h"
#include "core/import/pypto/topology.h"
#include "core/model/health.h"
#include "core/model/pipeline.h"
#include "tests/support/jsonliteral.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace opscope;

namespace {

using NamedFiles = std::vector<std::pair<const char *, QByteArray>>;

Run runFrom(const NamedFiles &files)
{
    const test::Scratch folder;
    for (const auto &[name, bytes] : files)
        folder.write(name, bytes);
    return loadRun(findRuns(folder.path()).runs.front());
}

/// Why the file is refused when it is opened by itself; empty if it is not.
QString refusalOf(const char *name, const QByteArray &bytes)
{
    const test::Scratch folder;
    try {
        loadRun(findRuns(folder.write(name, bytes)).runs.front());
    } catch (const Failure &failure) {
        return failure.message();
    }
    return {};
}

Topology topologyFrom(const QByteArray &bytes, ImportContext &context)
{
    const test::Scratch folder;
    const RunRef ref{{}, RunKind::Pypto, {{folder.write("dyn_topo.txt", bytes), pypto::dynamicTopologyRole}}};
    return readTopology(ref, context).value_or(Topology());
}

const QByteArray pipeHeader = "block_id,sub_block_id,aiv_time(us),aiv_mte2_time(us)\n";

} // namespace

class ReaderFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void unreadableSwimlaneBesideALaunchTraceGivesWayToTheLog()
    {
        const QByteArray launch =
            test::json("{'traceEvents':[{'ph':'M','name':'thread_name','pid':0,'tid':0,'args':{'name':'AICPU-CTRL-0'}},"
                       "{'ph':'X','pid':0,'tid':0,'name':'INIT','ts':0,'dur':900,'freq':50}]}");
        const Run run = runFrom({{"merged_swimlane.json", "{"},
                                 {"machine_runtime_operator_trace_0.json", launch},
                                 {"bubble_analysis.log", "[AIV_1] Execute task num:1\nCore Total Work Time: 111\n"
                                                         "Total Wait Time: 0\nWait Schedule Time: 0\n"
                                                         "Wait Predecessor Time: 0\n"}});
        QVERIFY(!run.trace && run.isPartial());
        QCOMPARE(run.bubbleLog->cores.front().work, 111.0);
    }

    void recordsOfAnUnknownCoreAreReported()
    {
        const QByteArray good = "{'blockIdx':0,'coreType':' AIC ','tasks':[{'taskId':0,'execStart':50,'execEnd':100}]}";
        for (const QByteArray &bad :
             {QByteArray(good).replace("':0,'c", "':null,'c"), QByteArray(good).replace("AIC", "ACI")}) {
            const Run run = runFrom({{"records.json", test::json('[' + good + ',' + bad + ']')}});
            QVERIFY(run.isPartial());
            QCOMPARE(run.schedule->executions.size(), 1U);
        }
    }

    void anotherToolsJsonIsNoHealthReport()
    {
        QVERIFY(refusalOf("config.json", "{\"maxDepth\": 3}").contains(u"is not a profile"));
    }

    void anArchiveInAFolderIsMentioned()
    {
        const test::Scratch folder;
        folder.write("r1/PipeUtilization.csv", pipeHeader + "0,vector0,2,1\n");
        folder.write("r2.tar.gz", "not looked into");
        QCOMPARE(fileNameOf(findRuns(folder.path()).problems.at(0).file), u"r2.tar.gz"_s);
    }

    void anEmptyTopologyIsMentioned()
    {
        for (const char *bytes : {"", "seqNo,taskId,successors\n"}) {
            ImportContext context;
            QVERIFY(topologyFrom(bytes, context).nodes.empty());
            QVERIFY(context.takeProblems().at(0).message.contains(u"lists no tasks"));
        }
    }

    void idsWithADecimalPointAreTheSameIds()
    {
        const QByteArray events = test::json("[{'ph':'X','pid':1,'tid':2,'name':'a','ts':0,'dur':1},"
                                             "{'ph':'X','pid':1.0,'tid':2.0,'name':'b','ts':5,'dur':1}]");
        const Run run = runFrom({{"trace.json", events}});
        QCOMPARE(run.trace->slices.size(), 2U);
        QCOMPARE(run.trace->lanes.size(), 1U);
    }

    void kernelTableAsSaved_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("full-width brackets")
            << QByteArray("block_id,sub_block_id,aiv_time（us）,aiv_mte2_time（us）\n0,vector0,4,1\n1,vector0,6,2\n");
        QTest::newRow("remarks") << QByteArray(
            "block_id,sub_block_id,aiv_time(us),aiv_mte2_time(us),Remarks\n0,vector0,4,1,\n1,vector0,6,2,checked\n");
        QTest::newRow("total") << QByteArray(pipeHeader + "0,vector0,4,1\n1,vector0,6,2\nTotal,,10,3\n");
    }
    void kernelTableAsSaved()
    {
        QFETCH(const QByteArray, table);
        const Run run = runFrom({{"renamed.csv", table}});
        QVERIFY(!run.isPartial());
        QCOMPARE(run.kernel.value_or(Kernel()).sideTally(Side::Vector, u"time(us)").sum, 10.0);
    }

    void unknownSubBlockIsNoCubeCore()
    {
        const Run run = runFrom({{"PipeUtilization.csv", pipeHeader + "0,,4,1\n1,vector0,6,2\n"}});
        QVERIFY(run.isPartial());
        QCOMPARE(run.kernel.value_or(Kernel()).rows.size(), 1U);
        QVERIFY(refusalOf("PipeUtilization.csv", "block_id,aiv_time(us)\n0,4\n").contains(u"sub_block_id"));
    }

    void instructionTableAsSaved_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<bool>("isPartial");
        QTest::newRow("spaces") << QByteArray(" instr , addr, call_count, cycles \nVADD, 16, 2, 40\n") << false;
        QTest::newRow("column order") << QByteArray("cycles;call_count;addr;instr\n40;2;16;VADD\n") << false;
        QTest::newRow("total") << QByteArray("instr,addr,call_count,cycles\nVADD,16,2,40\n合计,,2,40\n") << false;
        QTest::newRow("rounded address") << QByteArray("instr,addr,call_count,cycles\nVADD,2.92E+08,2,40\n") << true;
    }
    void instructionTableAsSaved()
    {
        QFETCH(const QByteArray, table);
        QFETCH(const bool, isPartial);
        const Run run = runFrom({{"core0.veccore0_instr_exe.csv", table}});
        QCOMPARE(run.isPartial(), isPartial);
        const std::vector<CostRow> &rows = run.pipeline->cores.front().instructions;
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows.front().cycles, 40.0);
    }

    void topologyAsSaved_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("tabs") << QByteArray("seqNo\ttaskId\trootHash\tsuccessors\n0\t1\t77\t2\t3\n");
        QTest::newRow("spaces") << QByteArray("seqNo, taskId, rootHash, successors\n0, 1, 77, 2, 3\n");
        QTest::newRow("carriage returns") << QByteArray("seqNo,taskId,rootHash,successors\r0,1,77,2,3\r");
        QTest::newRow("quotes") << test::json("'seqNo','taskId','rootHash','successors'\n'0','1','77','2','3'\n");
    }
    void topologyAsSaved()
    {
        QFETCH(const QByteArray, table);
        ImportContext context;
        const Topology topology = topologyFrom(table, context);
        QCOMPARE(topology.successors, (std::vector<std::int64_t>{2, 3}));
        QCOMPARE(topology.nodes.front().rootHash, 77U);
    }

    void roundedHashIsReported()
    {
        ImportContext context;
        QVERIFY(topologyFrom("seqNo,taskId,rootHash,successors\n0,1,1.17078E+18,2\n", context).nodes.empty());
        QVERIFY(context.takeProblems().at(0).message.contains(u"1.17078E+18"));
    }

    void dumpWithCarriageReturns()
    {
        const QByteArray log = "[1] (PC: 0x10) VEC : (Binary: 0x1) VADD\r[20] (PC: 0x14) VEC : (Binary: 0x2) VMUL\r";
        const Run run = runFrom({{"core0_instr_log.dump", log}, {"core0_instr_popped_log.dump", log}});
        QCOMPARE(run.trace ? run.trace->slices.size() : 0, 2U);
    }

    void reorderedKeys()
    {
        const QByteArray padding = "\"padding\":\"" + QByteArray(5000, 'x') + '"';
        const QByteArray event = "{'ph':'X','name':'VADD','pid':'core0.veccore0','tid':'VECTOR','ts':1,'dur':2}";
        const QByteArray trace = "{'traceEvents':[" + event + "]," + padding + ",'profilingType':'op'}";
        QCOMPARE(runFrom({{"trace.json", test::json(trace)}}).ref.kind, RunKind::Simulation);
        const QByteArray graph = "{'functions':[{'tensors':[{'rawtensor':1}]," + padding + ",'func_magicname':'F'}]}";
        QCOMPARE(runFrom({{"graph.json", test::json(graph)}}).health->graphs.at(0).tensors.size(), 1U);
    }

    void healthReportAsConverted()
    {
        const Run run = runFrom({{"Before_004_ExpandFunction_F_TensorGraphHealthReport.JSON", "{\"maxDepth\":\"7\"}"}});
        QCOMPARE(run.health->reports.at(0).function, u"F"_s);
        QCOMPARE(run.health->reports.at(0).number(u"maxDepth"_s).value_or(0), 7.0);
    }

    void hugePassNumber()
    {
        const Run run = runFrom({{"After_2147483647_A_F_TensorGraphHealthReport.json", "{\"maxDepth\":7}"}});
        QCOMPARE(run.health->reports.at(0).graphPath, QString());
    }

    void swimlaneOfACentury()
    {
        QByteArray trace = "[{'ph':'M','name':'process_name','pid':1,'args':{'name':'Machine View'}},"
                           "{'ph':'M','name':'thread_name','pid':1,'tid':1,'args':{'name':'AIV_1'}}";
        for (const char *start : {"0", "-1900000000000000", "1900000000000000"})
            trace += ",{'ph':'X','name':'a','pid':1,'tid':1,'dur':1,'ts':" + QByteArray(start) + '}';
        const Run run = runFrom({{"merged_swimlane.json", test::json(trace) + ']'}});
        QCOMPARE(run.schedule ? run.schedule->span.length() : 0, 3'800'000'000'000'001'000);
    }

    void fileOfOneByte() { QVERIFY(refusalOf("x.json", "{").contains(u"is not a profile")); }

    void utf16ListNamesItsEncoding()
    {
        QVERIFY(refusalOf("x.json", QByteArrayLiteral("\xFF\xFE[\0{\0")).contains(u"UTF-8"));
    }
};

QTEST_GUILESS_MAIN(ReaderFaultsTest)
#include "tst_readerfaults.moc"
