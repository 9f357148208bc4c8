#pragma once

#include <QString>

#include <vector>

class QIODevice;

namespace opscope::test {

/// An invented attention-like operator: each root function has two matmul stages and two vector stages, with a hub.
struct SwimlaneSpec {
    int roots = 8;
    int stitches = 1;
    int width = 4; ///< vector tasks a stage; edges grow with its square
    int cubeCores = 24;
    int vectorCores = 48;
    int durationPercent = 100;
    bool isSimpler = false;
    bool isIndented = false;
    bool hasFlows = true;
    bool hasOperands = true;
    int countersPerTask = 0;
    std::uint64_t seed = 1;
};

/// Times are ticks of a 50 MHz timer.
struct GeneratedTask {
    int stitch = 0;
    int root = 0;
    int operation = 0;
    int stage = 0;
    int core = -1; ///< -1 for a hub
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::vector<int> predecessors;
};

std::vector<GeneratedTask> generateTasks(const SwimlaneSpec &spec);
void writeSwimlane(QIODevice &device, const SwimlaneSpec &spec, const std::vector<GeneratedTask> &tasks);
/// Writes `merged_swimlane.json` into the folder, and gives the file's path.
QString writeSwimlaneRun(const QString &folder, const SwimlaneSpec &spec);
/// The built-in sample: two rounds of one operator.
void writeSample(const QString &folder);

} // namespace opscope::test
