#include "core/analysis/pipeline/pipelineanalysis.h"
#include "tests/core/helpers.h"

namespace opscope::test {

class SimulatorTest : public QObject
{
    Q_OBJECT

    struct Instruction {
        int issued = 0;
        int retired = 0; ///< 0: never
        QByteArray offset;
        QByteArray pipe;
        QByteArray text;
    };

    /// A copy of 100 cycles, which the vector pipe waits 95 cycles for before it adds for 40.
    static std::vector<Instruction> copyThenAdd()
    {
        const QByteArray flag = " PIPE:MTE2, TRIGGER PIPE:VEC, FLAG ID:0,";
        return {{100, 200, "000", "MTE2", "MOV_OUT_TO_UB"},
                {102, 201, "002", "MTE2", "SET_FLAG" + flag},
                {107, 202, "004", "VEC", "WAIT_FLAG" + flag},
                {202, 242, "100", "VEC", "VADD"}};
    }

    static void writeDumps(const Scratch &scratch, const std::vector<Instruction> &instructions,
                           const QByteArray &extraLine = {})
    {
        QByteArray issues;
        QByteArray retirements;
        for (const Instruction &instruction : instructions) {
            const auto lineAt = [&](int tick) -> QByteArray {
                return "[info] [" + QByteArray::number(tick).rightJustified(8, '0') + "] (PC: 0x10d0c" +
                       instruction.offset + ") " + instruction.pipe + " : (Binary: 0x00000000) " + instruction.text +
                       '\n';
            };
            issues += lineAt(instruction.issued);
            if (instruction.retired != 0)
                retirements += lineAt(instruction.retired);
        }
        scratch.write("core0.veccore0.instr_popped_log.dump", issues + extraLine);
        scratch.write("core0.veccore0.instr_log.dump", retirements);
    }

    static RunPtr open(const std::vector<Instruction> &instructions, const Options &options = {})
    {
        const Scratch scratch;
        writeDumps(scratch, instructions);
        return openRun(scratch.path(), options);
    }

private slots:
    void countsCyclesWithoutWaits()
    {
        const RunPtr run = open(copyThenAdd());
        QCOMPARE(problemsOf(run), QString());
        QCOMPARE(run->pipeline->cores.size(), 1U);
        const SubCoreUse &core = run->pipeline->cores.front();
        QCOMPARE(core.name, u"core0.veccore0"_s);
        QCOMPARE(core.instructions, 4.0);
        QCOMPARE(core.span.length(), 142);
        QCOMPARE(core.copying, 100);
        QCOMPARE(core.computing, 40);
        QCOMPARE(core.overlap, 0);
    }

    void chargesAWaitToThePipeThatSetsItsFlag()
    {
        const RunPtr run = open(copyThenAdd());
        const Trace &trace = *run->trace();
        QCOMPARE(trace.arrows.size(), 1U);
        QCOMPARE(trace.nameOf(trace.arrows.front().from), u"SET_FLAG"_s);
        QCOMPARE(trace.nameOf(trace.arrows.front().to), u"WAIT_FLAG"_s);
        const std::vector<WaitCharge> &waits = run->pipeline->cores.front().waits;
        QCOMPARE(waits.size(), 1U);
        QCOMPARE(waits.front().waiter, u"VECTOR"_s);
        QCOMPARE(waits.front().cause, u"MTE2"_s);
        QCOMPARE(waits.front().time, 95);
    }

    void pairsThePassesOfALoopInOrder()
    {
        const RunPtr run = open({{10, 40, "000", "MTE2", "MOV_OUT_TO_UB"},
                                 {20, 70, "000", "MTE2", "MOV_OUT_TO_UB"},
                                 {50, 90, "004", "VEC", "VADD"}});
        const HotSpot &copy = run->pipeline->instructions.front();
        QCOMPARE(copy.calls, 2.0);
        QCOMPARE(copy.work, 30.0 + 50.0);
        QCOMPARE(run->trace()->slices.front().duration, 30);
        QCOMPARE(run->pipeline->cores.front().copying, 60);
        QCOMPARE(run->pipeline->cores.front().overlap, 20);
    }

    void marksAWaitThatNeverEnds()
    {
        std::vector<Instruction> instructions = copyThenAdd();
        instructions[2].retired = 0;
        const RunPtr run = open(instructions);
        QVERIFY(run->trace()->arrows.empty());
        QCOMPARE(std::ranges::count(run->trace()->kinds, true, &SliceKind::unfinished), 1);
        QCOMPARE(run->pipeline->cores.front().instructions, 3.0);
    }

    void aLateRefillDoesNotLengthenTheRun()
    {
        const Scratch scratch;
        writeDumps(scratch, copyThenAdd());
        scratch.write("core0.veccore0.ifu.icache_log.dump",
                      "230: icache fetch request, id is 0x1, address is 0x10d0c200\n"
                      "[00009000]: icache refill acknowledge, id is 0x1, address is 0x10d0c200\n");
        const RunPtr run = openRun(scratch.path());
        QCOMPARE(run->trace()->slices.size(), 5U);
        QCOMPARE(run->trace()->extent.length(), 142);
    }

    void locatesACutLine()
    {
        const Scratch scratch;
        writeDumps(scratch, copyThenAdd(), "[info] [00000250] (PC: 0x10d");
        const RunPtr run = openRun(scratch.path());
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"instr_popped_log.dump: line 5");
        QCOMPARE(run->trace()->slices.size(), 4U);
    }

    void takesSourceLinesFromTheObjectFile()
    {
        const RunPtr run = open(copyThenAdd(), {.objectFile = QStringLiteral(OPSCOPE_TEST_KERNEL)});
        QCOMPARE(problemsOf(run), QString());
        const std::vector<HotSpot> &lines = run->pipeline->lines;
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(fileNameOf(lines[0].key), u"kernel.cpp:40"_s);
        QCOMPARE(lines[0].work, 100.0);
        QCOMPARE(fileNameOf(lines[1].key), u"kernel.cpp:70"_s);
        QCOMPARE(lines[1].work, 40.0);
    }

    void takesSourceLinesFromTheObjectBesideTheDumps()
    {
        const Scratch scratch;
        // The first instruction is not the first of the code, so only the stated address gives the right line.
        writeDumps(scratch, {{100, 140, "100", "VEC", "VADD"}});
        scratch.write("aicore_binary.o", readFile(QStringLiteral(OPSCOPE_TEST_KERNEL)));
        scratch.write("pc_start_addr.txt", "0x10d0c000\n");
        const RunPtr run = openRun(scratch.path());
        QCOMPARE(run->pipeline->lines.size(), 1U);
        QCOMPARE(fileNameOf(run->pipeline->lines[0].key), u"kernel.cpp:70"_s);

        scratch.write("aicore_binary.o", "built without -g");
        QCOMPARE(problemsOf(openRun(scratch.path())), QString());
    }

    void countsTimeAtTheChosenClock()
    {
        QCOMPARE(open(copyThenAdd())->timeUs().value_or(0), 142.0 / 1850);
        QVERIFY(!open(copyThenAdd())->trace()->time.clockMhz);
        QCOMPARE(open(copyThenAdd(), {.chip = u"910B4"_s})->timeUs().value_or(0), 142.0 / 1650);
        QCOMPARE(open(copyThenAdd(), {.chip = u"910B4"_s, .clockMhz = 1000})->timeUs().value_or(0), 0.142);
    }

    void readsTheClockFromASetFlag()
    {
        const QByteArray trace =
            json("{'profilingType':'op','traceEvents':["
                 "{'name':'VADD','ph':'X','pid':'core0.veccore0','tid':'VECTOR','ts':0,'dur':2},"
                 "{'name':'SET_FLAG','ph':'X','pid':'core0.veccore0','tid':'VECTOR','ts':2,'dur':0.000606060586}]}");
        const TimeBase time = openBytes(trace)->trace()->time;
        QCOMPARE(time.clockMhz.value_or(0), 1650.0);
        QCOMPARE(qRound(2e6 / time.ticksPerCycle()), 3300);

        const Scratch scratch;
        writeDumps(scratch, copyThenAdd());
        scratch.write("trace.json", trace);
        QCOMPARE(openRun(scratch.path())->timeUs().value_or(0), 142.0 / 1650);
    }

    void aBadObjectFileLeavesTheTrace()
    {
        const Scratch scratch;
        const RunPtr run = open(copyThenAdd(), {.objectFile = scratch.write("kernel.o", "no object")});
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"kernel.o: has no line table");
        QCOMPARE(run->trace()->slices.size(), 4U);
    }
};

std::unique_ptr<QObject> simulatorSuite()
{
    return std::make_unique<SimulatorTest>();
}

} // namespace opscope::test

#include "simulatortest.moc"
