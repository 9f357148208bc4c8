#include "core/report/describe/kernelcolumns.h"

#include "core/base/tr.h"

namespace opscope {
namespace {

struct ColumnNote {
    QStringView part; ///< of the column's name
    const char *text;
};

/// The first note that fits is used, so the particular come before the general.
QString explainColumn(const QString &name)
{
    static constexpr std::array notes{
        ColumnNote{u"_total_cycles", QT_TRANSLATE_NOOP("Tr", "Cycles that the block took on its core.")},
        ColumnNote{u"aic_time", QT_TRANSLATE_NOOP("Tr", "Time that the block took on its core: cycles / clock.")},
        ColumnNote{u"aiv_time", QT_TRANSLATE_NOOP("Tr", "Time that the block took on its core: cycles / clock.")},
        ColumnNote{u"scalar_single", QT_TRANSLATE_NOOP("Tr", "Time spent issuing one scalar instruction a cycle.")},
        ColumnNote{u"scalar_dual", QT_TRANSLATE_NOOP("Tr", "Time spent issuing two scalar instructions a cycle.")},
        ColumnNote{u"stall",
                   QT_TRANSLATE_NOOP("Tr", "Time that the scalar unit was held up by that unit's full queue.")},
        ColumnNote{u"wait_ib", QT_TRANSLATE_NOOP("Tr", "Time that the scalar unit waited for instruction fetch.")},
        ColumnNote{u"scalar_wait",
                   QT_TRANSLATE_NOOP(
                       "Tr", "Time that the scalar unit waited on an event or, with an id, on a cross-core flag.")},
        ColumnNote{u"_time(us)", QT_TRANSLATE_NOOP("Tr", "Time that this pipe was busy.")},
        ColumnNote{u"active_bw",
                   QT_TRANSLATE_NOOP(
                       "Tr", "Bytes / this pipe's busy time, in GiB/s. Meaningless for a pipe that is nearly idle.")},
        ColumnNote{u"icache_miss", QT_TRANSLATE_NOOP("Tr", "Instruction cache misses / requests, as a fraction.")},
        ColumnNote{
            u"cube_fops",
            QT_TRANSLATE_NOOP(
                "Tr",
                "Meant as cube operations, but it counts instructions whatever their size. OpScope does not use it.")},
        ColumnNote{u"vec_fops",
                   QT_TRANSLATE_NOOP("Tr", "Vector repeats × lanes. A kernel with no vector work shows 128.")},
        ColumnNote{u"instr", QT_TRANSLATE_NOOP("Tr", "Instructions executed. An idle pipe still counts one to three.")},
        ColumnNote{u"main_memory_datas",
                   QT_TRANSLATE_NOOP("Tr", "KiB that the core read or wrote on its bus, L2 hits included.")},
        ColumnNote{
            u"usage_rate",
            QT_TRANSLATE_NOOP(
                "Tr",
                "Mean bandwidth / one core's peak. With all cores sharing the memory it cannot pass about 19 %.")},
        ColumnNote{
            u"_datas",
            QT_TRANSLATE_NOOP("Tr", "KiB moved on this path, counted in whole requests, so tiny copies are inflated.")},
        ColumnNote{
            u"_bw",
            QT_TRANSLATE_NOOP(
                "Tr", "Mean bandwidth in GiB/s: bytes / the block's time, or / Task Duration for a mixed kernel.")},
        ColumnNote{u"hit_rate", QT_TRANSLATE_NOOP("Tr", "L2 hits / requests.")},
        ColumnNote{u"_hit", QT_TRANSLATE_NOOP("Tr", "L2 requests that hit. A read is 128 bytes, a write up to 512.")},
        ColumnNote{u"_miss",
                   QT_TRANSLATE_NOOP("Tr", "L2 requests that missed. A read is 128 bytes, a write up to 512.")},
        ColumnNote{u"_victim", QT_TRANSLATE_NOOP("Tr", "L2 requests that evicted another line.")},
        ColumnNote{u"_cflt",
                   QT_TRANSLATE_NOOP("Tr", "Fraction of cycles that the vector unit lost to this kind of conflict.")},
        ColumnNote{u"_wait_ratio", QT_TRANSLATE_NOOP("Tr", "Fraction of cycles that this pipe was blocked.")},
        ColumnNote{
            u"_ratio",
            QT_TRANSLATE_NOOP(
                "Tr",
                "Fraction of cycles busy with this pipe or type. For a mixed kernel the file divides by Task Duration cut to whole microseconds.")},
    };
    const auto *const note =
        std::ranges::find_if(notes, [&](const ColumnNote &candidate) { return name.contains(candidate.part); });
    return note == notes.end() ? QString() : Tr::tr(note->text);
}

} // namespace

Table describeMetricTable(const Kernel &kernel, const MetricTable &source)
{
    Table table{.key = source.name,
                .title = source.name + u".csv"_s,
                .columns = {{u"block"_s, Tr::tr("Block")}},
                .json = Table::Json::Omitted,
                .isRawData = true};
    std::vector<const MetricColumn *> columns;
    for (const MetricColumn &column : source.columns) {
        // A vector kernel's cube columns are all missing, and the reverse.
        if (std::ranges::any_of(column.values, [](const std::optional<double> &value) { return value.has_value(); })) {
            columns.push_back(&column);
            table.columns.push_back({column.name, column.name, Unit::Plain,
                                     column.name.endsWith(u"time(us)") ? Better::Lower : Better::Neither,
                                     explainColumn(column.name)});
        }
    }
    for (std::size_t index = 0; index < kernel.rows.size(); ++index) {
        const QString name = kernel.rows[index].name();
        Row &row = table.rows.emplace_back(Row{name, {name}, {.lane = name}});
        row.cells.reserve(columns.size() + 1);
        for (const MetricColumn *column : columns)
            row.cells.emplace_back(column->values[index]);
    }
    return table;
}

} // namespace opscope
