#pragma once

#include "core/base/statistics.h"

#include <QHash>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace opscope {

/// The two halves of an AI core. A 310P has undivided cores, whose rows count as cube rows.
enum class Side : std::uint8_t { Cube, Vector };
inline constexpr std::array bothSides{Side::Cube, Side::Vector};

/// "aic" or "aiv", as in column names.
QString prefixOf(Side side);

/// One logical block on one side. It is not a physical core: blocks beyond the core count run in waves.
struct BlockRow {
    QString block;
    QString subBlock;
    Side side = Side::Cube;

    QString name() const;
};

struct MetricColumn {
    QString name;                              ///< in lower case
    std::vector<std::optional<double>> values; ///< one for each of the kernel's rows
};

struct MetricTable {
    QString name; ///< such as "PipeUtilization"
    std::vector<MetricColumn> columns;
    std::size_t rowCount = 0;
};

/// One launch of an Ascend C kernel, as `msprof op` measured it.
struct Kernel {
    QString name;
    QString type;
    QString soc;
    std::optional<double> durationUs;
    std::optional<double> blockDim;
    std::optional<double> mixBlockDim;
    std::optional<double> device;
    std::optional<double> processId;
    std::optional<double> currentMhz;
    std::optional<double> ratedMhz;
    std::vector<BlockRow> rows;
    std::vector<MetricTable> tables;

    const MetricTable *table(QStringView tableName) const;
    /// The first column of that name in any table.
    const MetricColumn *column(QStringView columnName) const;
    std::optional<double> value(QStringView columnName, std::size_t row) const;
    /// The same for a name that follows the row's own prefix, such as "time(us)".
    std::optional<double> sideValue(QStringView rest, std::size_t row) const;
    /// Over the rows that have a value, of one side or both.
    Tally tally(QStringView columnName, std::optional<Side> side = std::nullopt) const;
    Tally sideTally(Side side, QStringView rest) const;
    std::optional<double> sum(QStringView columnName) const;
    /// The side whose cores Block Dim counts.
    Side blockSide() const { return type == u"vector" ? Side::Vector : Side::Cube; }
    /// A 310P writes one row for the whole kernel.
    bool hasOnlyTotals() const { return rows.size() == 1 && rows.front().block.isEmpty(); }
};

} // namespace opscope
