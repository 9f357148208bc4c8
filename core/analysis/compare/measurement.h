#pragma once

#include "core/analysis/kernel/kernelanalysis.h"

namespace opscope {

/// The little that a list of rounds keeps of each run.
struct RunSummary {
    RunRef ref;
    std::vector<Problem> problems;
    std::optional<double> timeUs; ///< absent if it could not be read
    QString kernelName;
    std::optional<double> blockDim;
    std::optional<KernelAnalysis> kernel;

    bool isPartial() const { return std::ranges::any_of(problems, &Problem::isDamage); }
    std::optional<double> bytesRead() const { return kernel ? kernel->traffic.busReadBytes : std::nullopt; }
};

RunSummary summariseRun(const Run &run, const Options &options);

/// One side of a comparison: a run, or all launches of one kernel on one input.
struct Measurement {
    QString location; ///< the run's path, or the OPPROF folder that holds the launches
    QString device;
    std::vector<RunSummary> launches; ///< in order of launch

    std::vector<double> timesUs() const;
    double medianUs() const { return median(timesUs()); }
    /// The launch nearest to the median.
    const RunSummary &typical() const;
    /// The folder that holds just these launches.
    QString path() const;
    /// Whether the first launch is much slower than the others.
    bool startsCold() const;
};

/// Runs without a time are left out.
std::vector<Measurement> groupLaunches(const std::vector<RunSummary> &runs);

bool differsInBytes(std::optional<double> first, std::optional<double> second);

} // namespace opscope
