#pragma once

#include "core/model/kernel.h"

#include <QHash>
#include <QStringList>

namespace opscope {

/// A row of resources/chips.json.
struct Chip {
    QString name;
    QStringList aliases;
    QString family;
    double cubeCores = 0;
    double vectorCores = 0;
    double mhz = 0;
    double cacheBytes = 0;
    double memoryBytesPerSecond = 0;
    std::optional<double> cacheBytesPerSecond;
    QHash<QString, double> pathBytesPerSecond; ///< for one core, by column stem such as "gm_to_ub"

    double coresOf(Side side) const { return side == Side::Cube ? cubeCores : vectorCores; }
    /// One operation for each 32-bit lane.
    double vectorOperationsPerSecond() const { return vectorLanes * vectorCores * mhz * 1e6; }

    /// A multiply-add of 16-bit matrices counts as two operations.
    static constexpr double cubeOperationsPerStep = 8192;
    static constexpr double vectorLanes = 64;
};

const std::vector<Chip> &knownChips();

/// Accepts "910B2", "Ascend910B2" and any letter case.
const Chip *findChip(const QString &name);

} // namespace opscope
