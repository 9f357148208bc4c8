#include "core/analysis/health/graphfigures.h"
#include "core/analysis/health/healthfindings.h"
#include "tests/core/helpers.h"

namespace opscope::test {

class HealthTest : public QObject
{
    Q_OBJECT

    /// Operation 1 feeds 2, 3 and 4; 5 reads 2 and 3; 6 reads 5 and, by a short cut, 1. Each writes the tensor 10 above
    /// it.
    static QByteArray graphFile()
    {
        return json("{'entryhash':'1','functions':[{'func_magicname':'main','operations':["
                    "{'opmagic':1,'opcode':'COPY_IN','ioperands':[10],'ooperands':[11],'subgraphid':0,'latency':10},"
                    "{'opmagic':2,'opcode':'MUL','ioperands':[11,11],'ooperands':[12],'subgraphid':1,'latency':20},"
                    "{'opmagic':3,'opcode':'EXP','ioperands':[11],'ooperands':[13],'subgraphid':1,'latency':30},"
                    "{'opmagic':4,'opcode':'ABS','ioperands':[11],'ooperands':[14],'subgraphid':1,'latency':5},"
                    "{'opmagic':5,'opcode':'ADD','ioperands':[12,13],'ooperands':[15],'subgraphid':2,'latency':7},"
                    "{'opmagic':6,'opcode':'SUB','ioperands':[15,11],'ooperands':[16],'subgraphid':2,'latency':8}]}]}");
    }

    static Graph graphOf(const QByteArray &bytes)
    {
        return openBytes(bytes, "program.json")->run->health->graphs.at(0);
    }

    static double numberIn(const HealthValues &values, const char *key)
    {
        return values.at(QString::fromUtf8(key)).number.value_or(-1);
    }

private slots:
    void measuresAGraph()
    {
        const Graph graph = graphOf(graphFile());
        const HealthValues values = computeHealthValues(graph, Stage::Tensor);
        QCOMPARE(numberIn(values, "totalOpCount"), 6.0);
        QCOMPARE(numberIn(values, "totalTensorCount"), 7.0);
        QCOMPARE(numberIn(values, "maxDepth"), 4.0);
        QCOMPARE(numberIn(values, "maxWidth"), 3.0);
        // Operation 2 reads tensor 11 twice, and counts once.
        QCOMPARE(numberIn(values, "maxFanout"), 4.0);
        QCOMPARE(numberIn(values, "maxConsumerCount"), 4.0);
        QCOMPARE(values.at(u"maxFanoutOps"_s).ids, std::vector<std::int64_t>{1});
        QCOMPARE(numberIn(values, "maxFanin"), 2.0);
        QCOMPARE(values.at(u"maxFaninOps"_s).ids, (std::vector<std::int64_t>{5, 6}));
        QCOMPARE(longestPathIn(graph).size(), 4U);
    }

    void measuresSubgraphsWithoutImpliedEdges()
    {
        const HealthValues values = computeHealthValues(graphOf(graphFile()), Stage::Execute);
        QCOMPARE(numberIn(values, "totalSubgraphCount"), 3.0);
        QCOMPARE(numberIn(values, "maxSubgraphCycle"), 55.0);
        QCOMPARE(numberIn(values, "minSubgraphCycle"), 10.0);
        QCOMPARE(numberIn(values, "maxSubgraphDepth"), 3.0);
        QCOMPARE(numberIn(values, "maxSubgraphFanout"), 1.0);
    }

    void aCyclicGraphStillHasADepth()
    {
        const Graph graph = graphOf(json("{'entryhash':'1','functions':[{'operations':["
                                         "{'opmagic':1,'ioperands':[12],'ooperands':[11]},"
                                         "{'opmagic':2,'ioperands':[11],'ooperands':[12]}]}]}"));
        QCOMPARE(numberIn(computeHealthValues(graph, Stage::Tensor), "maxDepth"), 2.0);
        QCOMPARE(longestPathIn(graph).size(), 2U);
    }

    void ranksTheReportThatSpillsFirst()
    {
        const Scratch scratch;
        const QByteArray common =
            "{'totalCycles':1000,'theoreticalMinimumCycles':900,'memoryUsage':{'MEM_UB_Peak_Usage':60},";
        scratch.write("After_030_OoOSchedule_main_LEAF_program_id_00_111_Block_Graph_Health_Report.json",
                      json(common + "'spillCount':0}"));
        scratch.write("After_030_OoOSchedule_main_LEAF_program_id_01_222_Block_Graph_Health_Report.json",
                      json(common + "'spillCount':2,'spillDetails':[{'spillTensorMagic':7},{'spillTensorMagic':9}]}"));
        scratch.write("After_030_OoOSchedule_main_LEAF_program_id_02_333_Block_Graph_Health_Report.json", json(common));
        const RunPtr run = openRun(scratch.path());
        QCOMPARE(run->run->problems.size(), 1U);
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"02_333");
        QCOMPARE(run->health->size(), 2U);
        const JudgedReport &worst = run->health->front();
        QCOMPARE(worst.report.stage, Stage::Block);
        QCOMPARE(worst.report.leafHash, u"222"_s);
        QCOMPARE(worst.report.spills.size(), 2U);
        QCOMPARE(numberIn(worst.report.values, "memoryUsage.MEM_UB_Peak_Usage"), 60.0);
        QCOMPARE(worst.faults.size(), 1U);
        QCOMPARE(worst.faults.front().code, u"spills"_s);
        QVERIFY(run->health->back().faults.empty());
    }
};

std::unique_ptr<QObject> healthSuite()
{
    return std::make_unique<HealthTest>();
}

} // namespace opscope::test

#include "healthtest.moc"
