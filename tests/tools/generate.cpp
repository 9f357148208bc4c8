// Writes generated profiles: the built-in sample, seeds for the fuzzer, and large swimlanes to try by hand.

#include "core/base/failure.h"
#include "tests/support/kernelgenerator.h"
#include "tests/support/scratch.h"
#include "tests/support/swimlanegenerator.h"

#include <QProcess>

#include <cstdio>

using namespace opscope;
using namespace opscope::test;

namespace {

// All invented. tests/fuzz/fuzz.cpp says how a seed is split into files.
constexpr std::pair<const char *, const char *> textSeeds[] = {
    {"chrome", R"seed({"traceEvents":[{"ph":"M","name":"thread_name","pid":1,"tid":1,"args":{"name":"main"}},
{"ph":"M","name":"process_sort_index","pid":1,"args":{"sort_index":2}},
{"ph":"X","name":"a","pid":1,"tid":1,"ts":1,"dur":5,"id":1},{"ph":"X","name":"a","pid":1,"tid":1,"ts":2,"dur":9},
{"ph":"B","name":"b","pid":1,"tid":2,"ts":"7.5"},{"ph":"E","pid":1,"tid":2,"ts":9},
{"ph":"s","id":3,"pid":1,"tid":1,"ts":2},{"ph":"f","bp":"e","id":3,"pid":1,"tid":2,"ts":8},
{"ph":"i","name":"c","pid":1,"tid":2,"ts":4},{"ph":"C","name":"n","pid":1,"ts":3,"args":{"v":4}}]})seed"},
    {"bubble-log", R"seed(--- bubble_analysis.log
Top 10 tasks in waiting schedule
    Task:0, label:0-0-0-2-1(Add), wait: 1.5
[AIC_1] Execute task num:2
    Core Total Work Time: 9.0
    Total Wait Time: 3.0
    Wait Schedule Time: 2.0
    Wait Predecessor Time: 1.0
    Task:0, label:0-0-0-2-1(Add), wait: 1.5
)seed"},
    {"cann-records", R"seed(--- tilefwk_L1_prof_data.json
[{"blockIdx":0,"coreType":"AIC","tasks":[{"seqNo":0,"taskId":0,"subGraphId":1,"execStart":100,"execEnd":200},
{"seqNo":0,"taskId":2,"subGraphId":1,"execStart":500,"execEnd":700}]},
{"blockIdx":24,"coreType":"AIV","tasks":[{"seqNo":0,"taskId":1,"leafIndex":2,"execStart":250,"execEnd":400}]}]
--- dyn_topo.txt
seqNo,taskId,rootIndex,rootHash,opmagic,leafIndex,leafHash,coreType,psgId,successors
0,0,1,11,10001,1,21,1,0,1,3
0,1,1,11,10002,2,22,0,1,2
0,2,1,11,10003,1,21,1,0
0,3,1,11,10004,3,23,4,2,2
)seed"},
    {"static-topology", R"seed(--- tilefwk_L1_prof_data.json
[{"blockIdx":0,"coreType":"AIC","tasks":[{"taskId":0,"execStart":1,"execEnd":20},{"taskId":1,"execStart":30,"execEnd":40}]}]
--- topo.json
[{"taskId":0,"successors":[1],"semanticLabel":"a"},{"taskId":1,"successors":[]}]
)seed"},
    {"simpler-records", R"seed(--- chip_swimlane_records.json
{"chip_swimlane_level":3,"metadata":{"clock_freq_hz":50000000,"core_types":["aic","aiv"]},
"aicore_tasks":[[0,1,1,100,200],[1,2,2,250,400],[0,2,3,260,300]],
"aicpu_scheduler_phases":[[{"kind":"dispatch","start_cycles":90,"end_cycles":99}]]}
--- deps.json
{"tasks":[{"task_id":1,"kernel_ids":[0,-1,-1]},{"task_id":2,"kernel_ids":[0,1,-1]}],"edges":[{"pred":1,"succ":2}]}
--- name_map.json
{"callable_id_to_name":{"0":"qk","1":"softmax"}}
)seed"},
    {"health", R"seed(--- Pass_01_A/After_001_A_F_TensorGraphHealthReport.json
{"maxDepth":7,"maxWidth":1,"maxFanin":9,"maxFaninOps":[1],"totalOpCount":8,"tileShapeNotDevisibleOp":[1]}
--- Pass_02_B/After_002_B_F_TileGraphHealthReport.json
{"maxDepth":3,"redundantCopyCount":2,"totalOpCount":9,"peakMemory":{"UB":4}}
--- Pass_03_C/After_003_C_F_ExecuteGraph_Health_Report.json
{"execution_graph_analysis":{"totalSubgraphCount":30,"maxSubgraphWidth":2,"maxSubgraphDepth":3,"uniqueSubgraphTypes":20,"homogeneityRatio":1.5}}
--- Pass_04_D/After_004_D_F_Block_Graph_Health_Report.json
{"totalCycles":90,"theoreticalMinimumCycles":30,"spillCount":1,"memoryUsage":{"MEM_UB_Peak_Usage":99},"spillDetails":[{"spillTensorMagic":1}]}
)seed"},
    {"graph", R"seed(--- Pass_04_ExpandFunction/Before_004_ExpandFunction_F.json
{"entryhash":"1","functions":[{"func_magicname":"F","rawtensors":[{"rawmagic":1,"datatype":7,"symbol":"x"}],
"tensors":[{"magic":1,"rawtensor":1,"shape":[2,4],"mem_type":{"asis":0}}],"operations":[
{"opmagic":10,"opcode":"ADD","ioperands":[1],"ooperands":[2],"subgraphid":0,"latency":5},
{"opmagic":11,"opcode":"CALL","ioperands":[2],"ooperands":[3],"subgraphid":1,"latency":6,"calleehash":"4"}]}]}
)seed"},
    {"dump", R"seed(--- dump/core0.veccore0.instr_popped_log.dump
[info] [00000010] (PC: 0x1000) MTE2 : (Binary: 0x1) MOV_OUT_TO_UB XD:X1=0
[info] [00000011] (PC: 0x1004) MTE2 : (Binary: 0x2) SET_FLAG PIPE:MTE2, TRIGGER PIPE:VEC, FLAG ID:0,
[info] [00000012] (PC: 0x1008) VEC : (Binary: 0x3) WAIT_FLAG PIPE:MTE2, TRIGGER PIPE:VEC, FLAG ID:0,
[info] [00000052] (PC: 0x100c) VEC : (Binary: 0x4) (ID: 000004) VADD
--- dump/core0.veccore0.instr_log.dump
[info] [00000050] (PC: 0x1000) MTE2 : (Binary: 0x1) MOV_OUT_TO_UB XD:X1=0
[info] [00000051] (PC: 0x1004) MTE2 : (Binary: 0x2) SET_FLAG
[info] [00000052] (PC: 0x1008) VEC : (Binary: 0x3) WAIT_FLAG
[info] [00000070] (PC: 0x100c) VEC : (Binary: 0x4) (ID: 000004) VADD
--- dump/core0.veccore0.ifu.icache_log.dump
[info] [00000002]: icache refill request, id is 0x1, address is 0x1000
[info] [00000009]: icache refill acknowledge, id is 0x1
)seed"},
    {"simulator", R"seed(--- simulator/core0.veccore0/trace.json
{"profilingType":"op","traceEvents":[{"ph":"M","name":"process_name","pid":10,"args":{"name":"VECTOR"}},
{"ph":"X","name":"VADD","pid":10,"tid":1,"ts":1,"dur":2,"args":{"pc_addr":"0x10","code":"k.cpp:3","detail":"x"}},
{"ph":"X","name":"VLD","cname":"startup","pid":0,"tid":1,"ts":2,"dur":3,"args":{"pc_addr":"0x14"}}]}
--- simulator/core0.veccore0/core0.veccore0_instr_exe.csv
instr,addr,pipe,call_count,cycles,running_time(us),detail
VADD,16,VECTOR,2,40,0.02,"a,b"
--- simulator/core0.veccore0/core0.veccore0_code_exe.csv
code,call_count,cycles,running_time(us)
k.cpp:3,2,40,0.02
)seed"},
    {"simulator-container", R"seed(--- 1
void kernel() {}
--- 2
{"profilingType":"op","traceEvents":[{"ph":"X","name":"VADD","pid":"core0.veccore0","tid":"VECTOR","ts":1,"dur":2,"args":{"pc_addr":"0x10"}}]}
--- 4
{"Instructions":[{"Address":"0x10","AscendC Inner Code":"kernel.cpp:1"}]}
)seed"},
    {"board-container", R"seed(--- 5
{"name":"Add","soc":"Ascend910B1","op_type":"mix","duration":9,"block_dim":1,"mix_block_dim":2,"cur_freq":1800,
"rated_freq":1800,"mix_block_detail":[{"block_id":0,"duration":[8,7,6]}]}
--- 8
{"core_memory_map":[{"core_no":0,"memory_unit":[{"memory_path":12,"bandwidth":20}],"Vector":{"total_cycles":900,"cycle":300}}]}
--- 9
{"table_per_block":[{"block_id":0,"table_detail":[{"table_name":"Pipe Vector Core0","row":[{"name":"MTE2","value":[4,500]}]},
{"table_name":"Cache","row":[{"name":"L2 Cache Read","value":[3,5]}]}]}]}
)seed"},
};

QByteArray folderAsSeed(const QString &folder)
{
    QByteArray seed;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
        seed += "--- " + file.fileName().toUtf8() + '\n' + readFile(file.filePath()).trimmed() + '\n';
    return seed;
}

void writeFuzzSeeds(const QString &folder)
{
    for (const auto &[name, text] : textSeeds)
        writeFile(folder + u'/' + QString::fromUtf8(name), text);
    writeFile(folder + u"/raw-container"_s, QByteArrayLiteral("\x10\0\0\0\0\0\0\0\x05\x02ZZ{\"duration\":9}\0\0"));
    const Scratch scratch;
    scratch.write("trace.json", textSeeds[0].second);
    for (const char *archive : {"archive.tar", "archive.tar.gz"})
        QProcess::execute(u"tar"_s, {u"-b1"_s, u"-caf"_s, folder + u'/' + QString::fromUtf8(archive), u"-C"_s,
                                     scratch.path(), u"trace.json"_s});
    writeKernelRun(scratch / "kernel", {.blocks = 2});
    for (const bool isSimpler : {false, true})
        writeSwimlaneRun(
            scratch / (isSimpler ? "simpler-swimlane" : "cann-swimlane"),
            {.roots = 1, .width = 1, .cubeCores = 1, .vectorCores = 2, .isSimpler = isSimpler, .countersPerTask = 1});
    for (const QString &name : QDir(scratch.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        writeFile(folder + u'/' + name, folderAsSeed(scratch.filePath(name)));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString folder = words.value(2);
    if (words.value(1) == u"sample" && words.size() == 3) {
        writeSample(folder);
    } else if (words.value(1) == u"fuzz-seeds" && words.size() == 3) {
        writeFuzzSeeds(folder);
    } else if (words.value(1) == u"swimlane" && words.size() == 4) {
        writeSwimlaneRun(folder, {.roots = words[3].toInt(),
                                  .stitches = words[3].toInt() / 128 + 1,
                                  .isIndented = true,
                                  .countersPerTask = 3});
    } else {
        std::fputs("usage: opscope_generate sample FOLDER | fuzz-seeds FOLDER | swimlane FOLDER ROOTS\n", stderr);
        return 2;
    }
    return 0;
}
