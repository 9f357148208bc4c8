#pragma once

#include "core/report/analysedrun.h"
#include "tests/support/swimlanegenerator.h"

namespace opscope::bench {

/// What `opscope_generate swimlane FOLDER ROOTS` writes: indented, with dependencies and counters, 29 kB a root.
test::SwimlaneSpec typicalSwimlane(int roots);
constexpr int rootsIn10Mb = 350;
constexpr int rootsIn100Mb = 3500;
constexpr int rootsIn1Gb = 35'000;

/// A Chrome trace on one line, of nested events of about 70 bytes. Gives the file's path.
QString writeSmallEvents(const QString &folder, int events);
/// Issue and retirement logs in the 910B grammar: a loop of 2,000 instructions on each sub-core.
void writeDumps(const QString &folder, int subCores, int instructionsEach);
/// A graph file of layers of 30 operations, each of which reads two results of the layer before.
QByteArray graphFile(int operations);

/// 72 lanes of slices with random lengths and gaps, made in memory.
RunPtr runOfSlices(int slices);
/// Reads and analyses the only run at a path, which must be undamaged.
RunPtr loadOnlyRun(const QString &path);

} // namespace opscope::bench
