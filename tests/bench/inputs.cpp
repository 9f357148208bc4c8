#include "tests/bench/inputs.h"

#include "app/session/loading.h"
#include "core/base/files.h"
#include "core/model/tracebuilder.h"
#include "tests/bench/measure.h"
#include "tests/support/random.h"

#include <array>
#include <cstdio>

#include <QDir>

namespace opscope::bench {
namespace {

void writeDumpLog(const QString &path, int instructions, bool isRetirement)
{
    struct Instruction {
        const char *pipe;
        const char *text;
        int cycles;
    };
    static constexpr std::array<Instruction, 8> body{{
        {"SCALAR", "ADD  dtype:S64, XD:X3=0x1c400, XN:X3=0x1c000, XM:X9=0x400,", 1},
        {"SCALAR", "LD_XD_XN_IMM  dtype:B64, XD:X7=0x12c0, XN:X29=0x167f80, IMM:0x18,", 3},
        {"MTE2", "MOV_OUT_TO_UB  Src:OUT, Dst:UB, XD:X7=0, XN:X3=0x1c400, XM:X4=0x200010,", 26},
        {"MTE2", "SET_FLAG  PIPE:MTE2, TRIGGER PIPE:VEC, FLAG ID:0,", 1},
        {"VEC", "WAIT_FLAG  PIPE:MTE2, TRIGGER PIPE:VEC, FLAG ID:0,", 2},
        {"VEC", "VADD  dtype:F16, XD:X5=0x8000, XN:X6=0, XM:X8=0x4000, XT:X10=0x100080808010101,", 18},
        {"SCALAR", "MOV_XD_IMM  XD:X4=0x10, IMM:0x10,", 1},
        {"MTE3", "MOV_UB_TO_OUT  Src:UB, Dst:OUT, XD:X2=0x2c400, XN:X5=0x8000, XM:X4=0x200010,", 22},
    }};
    writeAtomically(path, [&](QIODevice &device) {
        std::array<char, 256> line{};
        for (int index = 0; index < instructions; ++index) {
            const Instruction &instruction = body[index % body.size()];
            const int tick = 2000 + 4 * index + (isRetirement ? instruction.cycles : 0);
            device.write(line.data(),
                         std::snprintf(line.data(), line.size(),
                                       "[info] [%08d] (PC: 0x%x) %-9s: (Binary: 0x710f1408) %s\n", tick,
                                       0x10d16000 + 4 * (index % 2000), instruction.pipe, instruction.text));
        }
    });
}

} // namespace

test::SwimlaneSpec typicalSwimlane(int roots)
{
    return {.roots = roots, .stitches = roots / 128 + 1, .isIndented = true, .countersPerTask = 3};
}

QString writeSmallEvents(const QString &folder, int events)
{
    QDir().mkpath(folder);
    QString path = folder + u"/trace.json"_s;
    writeAtomically(path, [&](QIODevice &device) {
        std::array<char, 128> text{};
        device.write(R"({"traceEvents":[)");
        for (int index = 0; index < events; ++index) {
            const int depth = index % 4;
            device.write(text.data(),
                         std::snprintf(text.data(), text.size(),
                                       R"(%s{"name":"op%d","ph":"X","pid":1,"tid":%d,"ts":%d.25,"dur":%d.5})",
                                       index == 0 ? "" : ",", index % 199, index / 4 % 16, index / 64 * 10 + depth,
                                       8 - 2 * depth));
        }
        device.write("]}");
    });
    return path;
}

void writeDumps(const QString &folder, int subCores, int instructionsEach)
{
    QDir().mkpath(folder);
    for (int subCore = 0; subCore < subCores; ++subCore) {
        const QString prefix = folder + u"/core%1.veccore%2."_s.arg(subCore / 2).arg(subCore % 2);
        writeDumpLog(prefix + u"instr_popped_log.dump"_s, instructionsEach, false);
        writeDumpLog(prefix + u"instr_log.dump"_s, instructionsEach, true);
    }
}

QByteArray graphFile(int operations)
{
    constexpr int layer = 30;
    QStringList tensorList;
    QStringList operationList;
    for (int tensor = 0; tensor < operations + layer; ++tensor)
        tensorList.append(uR"({"magic":%1,"shape":[128,128],"mem_type":{"asis":0}})"_s.arg(tensor));
    for (int index = 0; index < operations; ++index) {
        operationList.append(
            uR"({"opmagic":%1,"opcode":"ADD","ioperands":[%2,%3],"ooperands":[%4],"subgraphid":%5,"latency":10})"_s
                .arg(10'000 + index)
                .arg(index)
                .arg(index ^ 1)
                .arg(index + layer)
                .arg(index % layer / 2));
    }
    return uR"({"entryhash":"1","functions":[{"func_magicname":"TENSOR_main_2","operations":[%1],"tensors":[%2]}]})"_s
        .arg(operationList.join(u','), tensorList.join(u','))
        .toUtf8();
}

RunPtr runOfSlices(int slices)
{
    constexpr int lanes = 72;
    constexpr int kinds = 12;
    TraceBuilder<Slice> builder(TimeBase{});
    for (int kind = 0; kind < kinds; ++kind)
        builder.trace().kinds.add({.label = u"Kernel%1"_s.arg(kind)});
    test::Random random(1);
    for (int lane = 0; lane < lanes; ++lane) {
        std::vector<Slice> &drafts =
            builder.slicesOf(builder.lane({u"Cores"_s}, u"Core %1"_s.arg(lane), LaneRole::Thread));
        Ticks time = 0;
        for (int index = lane; index < slices; index += lanes) {
            const Ticks duration = 1'000'000 + random.below(8'000'000);
            drafts.push_back({time, duration, SliceKindId(random.below(kinds)), {}});
            time += duration + random.below(3'000'000);
        }
    }
    return analyseRun(std::make_shared<const Run>(Run{.trace = std::move(builder).finish().trace}), {});
}

RunPtr loadOnlyRun(const QString &path)
{
    const Discovery found = findRuns(path);
    require(found.runs.size() == 1, "one run");
    RunPtr run = loadAndAnalyse(found.runs.front(), {});
    require(!run->run->isPartial(), "an undamaged run");
    return run;
}

} // namespace opscope::bench
