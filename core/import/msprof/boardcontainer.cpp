#include "core/import/msprof/boardcontainer.h"

#include "core/import/container.h"

namespace opscope {
namespace {

/// The producer writes -1 for no value.
std::optional<double> measured(JsonValue value)
{
    const std::optional<double> number = value.number();
    return number >= 0 && number < 1e19 ? number : std::nullopt;
}

class BoardReader
{
public:
    explicit BoardReader(Kernel &kernel) : m_kernel(kernel) {}

    void readTimes(JsonValue summary)
    {
        const JsonValue detail = summary[m_kernel.type == u"mix" ? "mix_block_detail" : "block_detail"];
        const auto addBlock = [&](JsonValue block, const std::vector<JsonValue> &cells) {
            std::size_t part = 0;
            for (const JsonValue cell : cells) {
                if (const std::optional<double> time = measured(cell); time && part < 3)
                    addRow(block.text(),
                           m_kernel.type != u"mix" ? soleSubBlock()
                                                   : std::array{u"cube0"_s, u"vector0"_s, u"vector1"_s}[part++],
                           *time);
            }
        };
        for (const JsonValue entry : detail.items())
            addBlock(entry["block_id"], entry["duration"].items());
        for (const JsonValue entry : detail["row"].items()) {
            if (const std::vector<JsonValue> cells = entry["value"].items(); !cells.empty())
                addBlock(cells.front(), {cells.begin() + 1, cells.end()});
        }
    }

    void readPaths(JsonValue block)
    {
        struct Path {
            QStringView subBlock;
            QStringView column;
            bool isBytes = false;
        };
        static const QHash<int, Path> paths{
            {2, {u"cube0", u"gm_to_l1_datas(kb)", true}},        {4, {u"cube0", u"aic_l0a_write_bw(gb/s)"}},
            {5, {u"cube0", u"aic_l0b_write_bw(gb/s)"}},          {6, {u"cube0", u"aic_l0a_read_bw(gb/s)"}},
            {7, {u"cube0", u"aic_l0b_read_bw(gb/s)"}},           {8, {u"cube0", u"aic_l0c_write_bw_cube(gb/s)"}},
            {10, {u"cube0", u"l0c_to_gm_datas(kb)", true}},      {12, {u"vector0", u"gm_to_ub_datas(kb)", true}},
            {13, {u"vector0", u"ub_to_gm_datas(kb)", true}},     {14, {u"vector0", u"aiv_ub_read_bw_vector(gb/s)"}},
            {15, {u"vector0", u"aiv_ub_write_bw_vector(gb/s)"}}, {16, {u"vector1", u"gm_to_ub_datas(kb)", true}},
            {17, {u"vector1", u"ub_to_gm_datas(kb)", true}},     {18, {u"vector1", u"aiv_ub_read_bw_vector(gb/s)"}},
            {19, {u"vector1", u"aiv_ub_write_bw_vector(gb/s)"}}};
        for (const JsonValue core : block["core_memory_map"].items()) {
            const QString id = core["core_no"].text();
            for (const JsonValue unit : core["memory_unit"].items()) {
                const Path path = paths.value(static_cast<int>(unit["memory_path"].integer().value_or(-1)));
                const std::optional<std::size_t> row = rowOf(id, path.subBlock.toString());
                const std::optional<double> bandwidth = measured(unit["bandwidth"]);
                if (!row || !bandwidth)
                    continue;
                const double time = m_kernel.type == u"mix" ? m_kernel.durationUs.value_or(0) : m_times[*row];
                const double value = path.isBytes ? *bandwidth * time * (1 << 20) / 1e6 : *bandwidth;
                set(path.isBytes                ? u"Memory"
                    : path.subBlock == u"cube0" ? u"MemoryL0"
                                                : u"MemoryUB",
                    path.column.toString(), *row, value);
                // The payload stands in for the bus's bytes, unless the tables give those.
                if (path.isBytes)
                    set(u"Memory",
                        path.column.startsWith(u"gm") ? u"read_main_memory_datas(kb)"_s
                                                      : u"write_main_memory_datas(kb)"_s,
                        *row, value);
            }
            for (const auto &[key, subBlock] :
                 {std::pair("Cube", u"cube0"_s), {"Vector", u"vector0"_s}, {"Vector1", u"vector1"_s}}) {
                if (const std::optional<std::size_t> row = rowOf(id, subBlock);
                    row && measured(core[key]["total_cycles"]) > 0) {
                    setOwn(u"PipeUtilization", u"total_cycles"_s, *row, measured(core[key]["total_cycles"]));
                    m_unitCycles.insert(*row, measured(core[key]["cycle"]));
                }
            }
        }
    }

    void readTables(JsonValue block)
    {
        for (const JsonValue core : block["table_per_block"].items()) {
            for (const JsonValue table : core["table_detail"].items()) {
                const QString name = table["table_name"].text();
                const QString subBlock = name.endsWith(u"Cube")    ? u"cube0"_s
                                         : name.endsWith(u"Core0") ? u"vector0"_s
                                         : name.endsWith(u"Core1") ? u"vector1"_s
                                                                   : soleSubBlock();
                if (const std::optional<std::size_t> row = rowOf(core["block_id"].text(), subBlock))
                    readTable(name, table["row"].items(), *row);
            }
        }
    }

private:
    QString soleSubBlock() const { return m_kernel.type == u"vector" ? u"vector0"_s : u"cube0"_s; }
    void addRow(const QString &block, const QString &subBlock, double time)
    {
        if (m_rows.contains({block, subBlock}))
            return;
        m_rows.insert({block, subBlock}, m_kernel.rows.size());
        m_kernel.rows.push_back({block, subBlock, subBlock == u"cube0" ? Side::Cube : Side::Vector});
        m_times.push_back(time);
        setOwn(u"PipeUtilization", u"time(us)"_s, m_times.size() - 1, time);
    }
    std::optional<std::size_t> rowOf(const QString &block, const QString &subBlock) const
    {
        return m_rows.contains({block, subBlock}) ? std::optional(m_rows.value({block, subBlock})) : std::nullopt;
    }

    void set(QStringView tableName, const QString &columnName, std::size_t row, std::optional<double> value)
    {
        auto table = std::ranges::find(m_kernel.tables, tableName, &MetricTable::name);
        if (table == m_kernel.tables.end())
            table = m_kernel.tables.insert(table, {tableName.toString(), {}, 0});
        auto column = std::ranges::find(table->columns, columnName, &MetricColumn::name);
        if (column == table->columns.end())
            column = table->columns.insert(column, {columnName, {}});
        column->values.resize(m_kernel.rows.size());
        column->values[row] = value;
    }
    void setOwn(QStringView table, const QString &rest, std::size_t row, std::optional<double> value)
    {
        set(table, prefixOf(m_kernel.rows[row].side) + u'_' + rest, row, value);
    }
    void setPipeTime(const QString &stem, std::size_t row, std::optional<double> cycles)
    {
        if (const std::optional<double> total = m_kernel.sideValue(u"total_cycles", row); total > 0 && cycles)
            setOwn(u"PipeUtilization", stem + u"_time(us)"_s, row, *cycles / total.value_or(1) * m_times[row]);
    }

    void readTable(const QString &name, const std::vector<JsonValue> &lines, std::size_t row)
    {
        const bool isCube = m_kernel.rows[row].side == Side::Cube;
        if (name.startsWith(u"Pipe"))
            setPipeTime(isCube ? u"cube"_s : u"vec"_s, row, m_unitCycles.value(row));
        for (const JsonValue line : lines) {
            const QString label = line["name"].text().toLower();
            const std::vector<JsonValue> cells = line["value"].items();
            if (cells.size() < 2)
                continue;
            if (name.startsWith(u"Pipe") && (isCube || (label != u"mte1" && label != u"fixp"))) {
                setPipeTime(label == u"fixp" ? u"fixpipe"_s : label, row, measured(cells[1]));
                if (label.startsWith(u"mte"))
                    setOwn(u"Memory", label + u"_instructions"_s, row, measured(cells[0]));
            } else if (name.startsWith(u"GM") && label.endsWith(u"main memory") && measured(cells[0])) {
                set(u"Memory", label.section(u' ', 0, 0) + u"_main_memory_datas(kb)"_s, row,
                    measured(cells[0]).value_or(0) / 8);
            } else if (name == u"Cache" && (label == u"l2 cache write" || label == u"l2 cache read")) {
                const QString stem = label.endsWith(u"write") ? u"write_cache_"_s : u"r0_read_cache_"_s;
                setOwn(u"L2Cache", stem + u"hit"_s, row, measured(cells[0]));
                setOwn(u"L2Cache", stem + u"miss_allocate"_s, row, measured(cells[1]));
            }
        }
    }

    Kernel &m_kernel;
    QHash<std::pair<QString, QString>, std::size_t> m_rows;
    std::vector<double> m_times;
    QHash<std::size_t, std::optional<double>> m_unitCycles; ///< of the cube or vector unit
};

} // namespace

void readBoardContainer(Kernel &kernel, const QString &path, ImportContext &context)
{
    const Container container(ByteSource::open(path, false), context);
    const std::optional<JsonDocument> document = container.json(Container::Type::Summary);
    if (!document)
        throw Failure(path, Tr::tr("has no readable summary block"));
    const JsonValue summary = document->root();
    kernel.soc = summary["soc"].text();
    if (!kernel.durationUs) {
        kernel.name = summary["name"].text();
        kernel.type = summary["op_type"].text().replace(u"aiv"_s, u"vector"_s);
        for (const auto &[key, field] : {std::pair("duration", &Kernel::durationUs),
                                         {"block_dim", &Kernel::blockDim},
                                         {"mix_block_dim", &Kernel::mixBlockDim},
                                         {"device_id", &Kernel::device},
                                         {"pid", &Kernel::processId},
                                         {"cur_freq", &Kernel::currentMhz},
                                         {"rated_freq", &Kernel::ratedMhz}})
            kernel.*field = measured(summary[key]);
    }
    if (!kernel.rows.empty())
        return;
    BoardReader reader(kernel);
    reader.readTimes(summary);
    if (const std::optional<JsonDocument> paths = container.json(Container::Type::MemoryPaths))
        reader.readPaths(paths->root());
    if (const std::optional<JsonDocument> tables = container.json(Container::Type::MemoryTables))
        reader.readTables(tables->root());
    for (MetricTable &table : kernel.tables) {
        table.rowCount = kernel.rows.size();
        for (MetricColumn &column : table.columns)
            column.values.resize(kernel.rows.size());
    }
    if (kernel.durationUs &&
        std::max(kernel.tally(u"aic_time(us)").max, kernel.tally(u"aiv_time(us)").max) > 2 * *kernel.durationUs)
        context.note(path, Tr::tr("gives blocks more time than the whole task; its figures contradict one another"));
}

} // namespace opscope
