#pragma once

// Kept apart from the test classes, because moc loses its way in raw strings of several lines.

namespace opscope::test {

/// Three slices on two threads, over 1000 µs. Their durations sort differently as text and as numbers.
constexpr const char *threeSlices = R"({"traceEvents": [
    {"ph": "X", "pid": 1, "tid": 1, "name": "load", "ts": 0, "dur": 90},
    {"ph": "X", "pid": 1, "tid": 1, "name": "multiply", "ts": 400, "dur": 200, "args": {"tile": "64x128"}},
    {"ph": "X", "pid": 1, "tid": 2, "name": "store", "ts": 970, "dur": 30}]})";

/// One operation feeds two. Its name would be markup to Graphviz and to Qt.
constexpr const char *forkGraph = R"({"entryhash": "1", "functions": [{"func_magicname": "TENSOR_f_1",
    "tensors": [{"magic": 1}, {"magic": 2}, {"magic": 3}, {"magic": 4}],
    "operations": [
        {"opmagic": 10001, "opcode": "<b>ADD</b>\"]; x -> y; }", "ioperands": [1], "ooperands": [2]},
        {"opmagic": 10002, "opcode": "EXP", "ioperands": [2], "ooperands": [3]},
        {"opmagic": 10003, "opcode": "MUL", "ioperands": [2], "ooperands": [4]}]}]})";

constexpr const char *forkReport = R"({"maxDepth": 2, "maxWidth": 2, "maxFanin": 1, "maxFaninOps": [10002, 10003],
    "maxFanout": 2, "maxFanoutOps": [10001], "totalOpCount": 3, "totalTensorCount": 4})";

constexpr const char *oneTaskOfLeaf77 = R"json({"traceEvents": [
    {"ph": "M", "name": "process_name", "pid": 1, "args": {"name": "Machine View"}},
    {"ph": "M", "name": "thread_name", "pid": 1, "tid": 1, "args": {"name": "AIV_1"}},
    {"ph": "X", "pid": 1, "tid": 1, "name": "0-0-0-0-0(add)", "ts": 0, "dur": 9,
     "args": {"event-hint": "rootHash:5, callOpMagic:1, leafHash:77"}}]})json";

constexpr const char *forkBlockReport = R"({"totalCycles": 900, "theoreticalMinimumCycles": 800, "maxInputs": 1,
    "maxInputsOps": [10002]})";

/// Users have files like this one, so it is never edited to suit a new format.
constexpr const char *formatOneNotes = R"({"format": 1, "notes": {"/perf/round_001": "基线", "/perf/round_002": "a\nb"},
    "shapes": {"/perf/round_001/s": "4k"}, "unknown": "kept"})";

} // namespace opscope::test
