#include "core/import/msprof/kerneltables.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/csv.h"

#include <numeric>

namespace opscope {
namespace {

constexpr std::size_t blockRowLimit = 500'000;

void readBasicInfo(Kernel &kernel, const QString &path, ImportContext &context)
{
    const CsvTable table(path, {u"Task Duration(us)", u"Op Name"}, context);
    if (table.rows().empty())
        throw Failure(path, Tr::tr("has a header but no rows"));
    if (table.rows().size() > 1)
        context.damage(
            path, Tr::tr("has %1 rows where one launch has one; only the first was used").arg(table.rows().size()));
    const CsvTable::Row &row = table.rows().front();
    const auto number = [&](QStringView heading) { return table.number(row, table.columnOf({heading})); };
    kernel.name = table.text(row, table.columnOf({u"op name"}));
    kernel.type = table.text(row, table.columnOf({u"op type"})).toLower();
    kernel.durationUs = number(u"task duration(us)");
    kernel.blockDim = number(u"block dim");
    kernel.mixBlockDim = number(u"mix block dim");
    kernel.device = number(u"device id");
    kernel.processId = number(u"pid");
    kernel.currentMhz = number(u"current freq");
    kernel.ratedMhz = number(u"rated freq");
    if (kernel.durationUs.value_or(0) <= 0) {
        kernel.durationUs.reset();
        context.damage(path, Tr::tr("line %1 has no Task Duration").arg(row.line));
    }
}

/// Rows are matched between files by their two ids.
class MetricReader
{
public:
    MetricReader(Kernel &kernel, ImportContext &context) : m_kernel(kernel), m_context(context) {}

    void read(const QString &path, QStringView name)
    {
        const CsvTable csv(path, {u"block_id", u"aic_time(us)", u"aiv_time(us)", u"aic_l2_cache_hit_rate(%)"},
                           m_context);
        if (csv.rows().empty())
            throw Failure(path, Tr::tr("has a header but no rows"));
        if (csv.rows().size() > blockRowLimit)
            throw Failure(path, Tr::tr("has more than the limit of %1 rows").arg(formatCount(blockRowLimit)));
        const qsizetype blockColumn = csv.columnOf({u"block_id"});
        const qsizetype subBlockColumn = csv.columnOf({u"sub_block_id"});
        // Without it, vector cores would pass for cube cores.
        if (blockColumn >= 0 && subBlockColumn < 0 && csv.columnOf({u"aiv_time(us)"}) >= 0)
            throw Failure(path, Tr::tr("has no header row with the column \"%1\"").arg(u"sub_block_id"));
        std::vector<std::pair<const CsvTable::Row *, std::size_t>> places;
        QSet<std::size_t> taken;
        for (const CsvTable::Row &row : csv.rows()) {
            const QString block = csv.text(row, blockColumn);
            const std::optional<double> number = csv.number(row, blockColumn);
            if (blockColumn >= 0 && !number) {
                if (block.isEmpty())
                    m_context.damage(path, Tr::tr("line %1 names no block, and was skipped").arg(row.line));
                continue;
            }
            const QString subBlock = csv.text(row, subBlockColumn).toLower();
            if (subBlockColumn >= 0 && !subBlock.startsWith(u"cube") && !subBlock.startsWith(u"vec")) {
                m_context.damage(path, Tr::tr("line %1 names no block, and was skipped").arg(row.line));
                continue;
            }
            const std::size_t index = rowOf(number ? QString::number(*number, 'f', 0) : block, subBlock);
            if (taken.contains(index))
                m_context.damage(path, Tr::tr("line %1 repeats an earlier block, and was skipped").arg(row.line));
            else
                places.emplace_back(&row, *taken.insert(index));
        }

        MetricTable &table = m_kernel.tables.emplace_back(MetricTable{name.toString(), {}, places.size()});
        m_paths.append(path);
        for (qsizetype column = 0; column < csv.headings().size(); ++column) {
            // Each of msprof's headings has an underscore; other columns are someone's remarks or sums.
            if (column == blockColumn || column == subBlockColumn || !csv.headings()[column].contains(u'_'))
                continue;
            MetricColumn &metric = table.columns.emplace_back(MetricColumn{csv.headings()[column], {}});
            metric.values.resize(m_kernel.rows.size());
            for (const auto &[row, index] : places)
                metric.values[index] = csv.number(*row, column);
        }
    }

    /// Puts rows in order of block, however a spreadsheet had sorted them, and reports files that lack some.
    void finish()
    {
        std::vector<std::size_t> order(m_kernel.rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t row) {
            return std::pair(m_kernel.rows[row].block.toDouble(), m_kernel.rows[row].subBlock);
        });
        const auto reorder = [&](auto &items) {
            items.resize(order.size());
            const auto unordered = items;
            for (std::size_t row = 0; row < order.size(); ++row)
                items[row] = unordered[order[row]];
        };
        reorder(m_kernel.rows);
        const double declared =
            m_kernel.hasOnlyTotals() ? 0 : m_kernel.blockDim.value_or(0) + m_kernel.mixBlockDim.value_or(0);
        const double expected = std::max(declared, static_cast<double>(order.size()));
        for (std::size_t index = 0; index < m_kernel.tables.size(); ++index) {
            MetricTable &table = m_kernel.tables[index];
            for (MetricColumn &column : table.columns)
                reorder(column.values);
            if (static_cast<double>(table.rowCount) < expected) {
                m_context.damage(m_paths[static_cast<qsizetype>(index)],
                                 Tr::tr("has rows for %1 of the kernel's %2 blocks")
                                     .arg(formatCount(table.rowCount), formatValue(expected, Unit::Count)));
            }
        }
    }

private:
    std::size_t rowOf(const QString &block, const QString &subBlock)
    {
        const auto [entry, isNew] = m_rows.try_emplace({block, subBlock}, m_kernel.rows.size());
        if (isNew)
            m_kernel.rows.push_back({block, subBlock, subBlock.startsWith(u"vec") ? Side::Vector : Side::Cube});
        return entry->second;
    }

    Kernel &m_kernel;
    ImportContext &m_context;
    std::map<std::pair<QString, QString>, std::size_t> m_rows;
    QStringList m_paths;
};

} // namespace

std::span<const KernelFileType> kernelFileTypes()
{
    static constexpr std::array<KernelFileType, 8> types{{
        {u"OpBasicInfo", basicInfoRole, {u"task duration(us)"}},
        {u"PipeUtilization", "msprof/PipeUtilization", {u"_scalar_time(us)", u"_mte2_time(us)"}},
        {u"ArithmeticUtilization", "msprof/ArithmeticUtilization", {u"_instr_number", u"_vec_fops", u"_vec_vf_ratio"}},
        {u"Memory", "msprof/Memory", {u"_main_mem_read_bw", u"read_main_memory_datas"}},
        {u"MemoryL0", "msprof/MemoryL0", {u"_l0a_read_bw"}},
        {u"MemoryUB", "msprof/MemoryUB", {u"_ub_read_bw_vector"}},
        {u"L2Cache", "msprof/L2Cache", {u"_hit_rate(%)"}},
        {u"ResourceConflictRatio", "msprof/ResourceConflictRatio", {u"_cflt_ratio", u"_wait_ratio"}},
    }};
    return types;
}

bool readKernelTables(Kernel &kernel, const RunRef &run, ImportContext &context)
{
    MetricReader metrics(kernel, context);
    bool readAny = false;
    for (const KernelFileType &type : kernelFileTypes()) {
        const std::vector<FileRef> files = run.filesOf(type.role);
        if (files.empty())
            continue;
        const QString &path = files.front().path;
        const auto read = [&] {
            type.role == basicInfoRole ? readBasicInfo(kernel, path, context) : metrics.read(path, type.name);
        };
        readAny = context.attempt(path, read) || readAny;
        for (const FileRef &copy : std::span(files).subspan(1))
            context.note(copy.path, Tr::tr("is a second %1 table in this folder, and was not used").arg(type.name));
    }
    metrics.finish();
    return readAny;
}

} // namespace opscope
