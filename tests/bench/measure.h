#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace opscope::bench {

struct Timing {
    double wallMs = 0;
    double cpuMs = 0;  ///< of all threads
    double peakMb = 0; ///< resident; known only for a child process
};

/// The run with the median wall time.
Timing medianOf(int runs, const std::function<Timing()> &measure);
Timing timeCall(const std::function<void()> &work, int runs = 5);
/// From fork to exit, with the output discarded. Throws a Failure unless it exits with 0.
Timing timeProcess(const QStringList &command, int runs = 5);
/// Times the built `opscope`.
Timing timeOpscope(const QStringList &arguments, int runs = 5);

/// Runs a command once and prints its Timing. A child's peak memory starts from its parent's, so `timeProcess` leaves
/// the fork to a fresh process that does only this.
int launchAndMeasure(char **command);

void printTiming(const QString &name, const Timing &timing, const QString &remark = {});
/// Keeps a benchmark from timing work that was not done.
void require(bool condition, const char *expectation);

} // namespace opscope::bench
