#pragma once

#include "core/analysis/kernel/chipchoice.h"

namespace opscope {

/// The bytes that crossed one path, summed over all rows.
struct PathTraffic {
    QString key; ///< such as "gm_to_ub"
    Side side = Side::Cube;
    double bytes = 0;
    double mostInOneRow = 0;
    std::optional<double> corePeak; ///< bytes a second, for one core
};

/// What a kernel moved and computed. The file's obvious columns mislead; docs/figures.md says how these are derived.
struct Traffic {
    std::optional<double> busReadBytes; ///< L2 hits included
    std::optional<double> busWriteBytes;
    std::optional<double> memoryReadBytes; ///< L2 misses only
    std::optional<double> memoryWriteBytes;
    std::optional<double> readHitPercent; ///< weighted by requests
    std::optional<double> hitPercent;
    std::optional<double> cubeSteps;
    double operationsPerCubeStep = Chip::cubeOperationsPerStep;
    std::optional<double> vectorOperations;
    double vectorLanes = Chip::vectorLanes; ///< for the mix of types seen
    std::vector<PathTraffic> paths;

    std::optional<double> busBytes() const;
    std::optional<double> memoryBytes() const;
    const PathTraffic *path(QStringView key) const;
    double bytesOn(QStringView key) const { return path(key) != nullptr ? path(key)->bytes : 0; }
};

Traffic measureTraffic(const Kernel &kernel, const Chip &chip);

/// One reason why the kernel cannot be faster than some time.
struct FloorTerm {
    QString key;
    QString label;
    double amount = 0;
    Unit amountUnit = Unit::Bytes;
    double rate = 0; ///< a second

    double microseconds() const { return amount / rate * 1e6; }
};

/// Largest first, so the first is the theoretical time. Empty without byte counts.
std::vector<FloorTerm> floorTerms(const Kernel &kernel, const Traffic &traffic, const Chip &chip);

QString pathName(const QString &key);

} // namespace opscope
