#include "core/model/kernel.h"

#include "core/base/tr.h"

namespace opscope {

QString prefixOf(Side side)
{
    return side == Side::Cube ? u"aic"_s : u"aiv"_s;
}

QString BlockRow::name() const
{
    return block.isEmpty() ? Tr::tr("all blocks") : block + u' ' + subBlock;
}

const MetricTable *Kernel::table(QStringView tableName) const
{
    const auto found = std::ranges::find(tables, tableName, &MetricTable::name);
    return found == tables.end() ? nullptr : &*found;
}

const MetricColumn *Kernel::column(QStringView columnName) const
{
    for (const MetricTable &entry : tables) {
        const auto found = std::ranges::find(entry.columns, columnName, &MetricColumn::name);
        if (found != entry.columns.end())
            return &*found;
    }
    return nullptr;
}

std::optional<double> Kernel::value(QStringView columnName, std::size_t row) const
{
    // Core times stand in every file, and a file that was cut short lacks some rows.
    for (const MetricTable &entry : tables) {
        const auto found = std::ranges::find(entry.columns, columnName, &MetricColumn::name);
        if (found != entry.columns.end() && found->values[row])
            return found->values[row];
    }
    return std::nullopt;
}

std::optional<double> Kernel::sideValue(QStringView rest, std::size_t row) const
{
    return value(prefixOf(rows[row].side).append(u'_').append(rest), row);
}

Tally Kernel::tally(QStringView columnName, std::optional<Side> side) const
{
    Tally result;
    if (const MetricColumn *found = column(columnName)) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (const std::optional<double> cell = found->values[row]; cell && (!side || rows[row].side == side))
                result.add(*cell);
        }
    }
    return result;
}

Tally Kernel::sideTally(Side side, QStringView rest) const
{
    return tally(prefixOf(side).append(u'_').append(rest), side);
}

std::optional<double> Kernel::sum(QStringView columnName) const
{
    const Tally all = tally(columnName);
    return all.count != 0 ? std::optional(all.sum) : std::nullopt;
}

} // namespace opscope
