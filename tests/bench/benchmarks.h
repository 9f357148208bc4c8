#pragma once

#include <QString>

namespace opscope::bench {

// Each writes its inputs into an empty folder and prints one line a measure.
void benchReport(const QString &folder);
void benchShapes(const QString &folder);
void benchKernel(const QString &folder);
void benchDumps(const QString &folder);
void benchQueries(const QString &folder);
void benchRounds(const QString &folder);
void benchGraphs(const QString &folder);
void benchTimeline(const QString &folder);
void benchFeatures(const QString &folder);
void benchWindow(const QString &folder);

// The bodies of child processes; each gives its exit status.
/// Parses a file with nlohmann's SAX interface and keeps nothing.
int passOverWithSax(const char *path);
/// Opens the window as `opscope PATH` does, and ends the process once the timeline is painted.
int paintWindowOnce(const QString &path);

} // namespace opscope::bench
