#include "core/report/write/summarywriter.h"

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>

namespace opscope {
namespace {

using Named = std::pair<QStringView, QStringView>; ///< label, and column without its side's prefix

QString decimals(double value, int count)
{
    return QString::number(value, 'f', count);
}

/// As Python prints a float.
QString shortest(double value)
{
    const QString text = QString::number(value, 'f', QLocale::FloatingPointShortest);
    return text.contains(u'.') ? text : text + u".0"_s;
}

QString wholeOrMissing(std::optional<double> value)
{
    return value ? decimals(*value, 0) : u"NA"_s;
}

class SummaryWriter
{
public:
    explicit SummaryWriter(const Kernel &kernel) : m_kernel(kernel), m_analysis(analyseKernel(kernel, {})) {}

    QString write(const QString &folder)
    {
        m_lines = {u"=== 上板性能统计摘要 ==="_s, basicLine()};
        for (const SideFigures &side :
             m_kernel.table(u"PipeUtilization") != nullptr ? m_analysis.sides : std::vector<SideFigures>())
            writePipes(side);
        if (const std::optional<double> head = m_analysis.headOverheadUs;
            head && m_kernel.table(u"PipeUtilization") != nullptr) {
            const double duration = m_kernel.durationUs.value_or(0);
            section(u"头开销"_s, {u"Task Duration: %1us | 最长核: %2us | 头开销: %3us (%4%)"_s.arg(
                                     shortest(duration), decimals(duration - *head, 2), decimals(*head, 2),
                                     decimals(percentOf(*head, duration), 1))});
        }
        if (m_kernel.table(u"Memory") != nullptr)
            section(u"Memory"_s, memoryLines());
        if (m_kernel.table(u"MemoryUB") != nullptr) {
            section(u"MemoryUB"_s, means({{u"UB read BW (vector)", u"ub_read_bw_vector(gb/s)"},
                                          {u"UB write BW (vector)", u"ub_write_bw_vector(gb/s)"},
                                          {u"UB read BW (scalar)", u"ub_read_bw_scalar(gb/s)"},
                                          {u"UB write BW (scalar)", u"ub_write_bw_scalar(gb/s)"}},
                                         u"%1: avg=%2 GB/s", 1));
        }
        const QStringList buffers = means({{u"L0A read BW", u"l0a_read_bw(gb/s)"},
                                           {u"L0A write BW", u"l0a_write_bw(gb/s)"},
                                           {u"L0B read BW", u"l0b_read_bw(gb/s)"},
                                           {u"L0B write BW", u"l0b_write_bw(gb/s)"},
                                           {u"L0C read BW (cube)", u"l0c_read_bw_cube(gb/s)"},
                                           {u"L0C write BW (cube)", u"l0c_write_bw_cube(gb/s)"}},
                                          u"%1: %2 GB/s", 1);
        if (!buffers.isEmpty())
            section(u"MemoryL0"_s, buffers);
        if (m_kernel.table(u"L2Cache") != nullptr)
            section(u"L2Cache"_s, cacheLines());
        if (m_kernel.table(u"ResourceConflictRatio") != nullptr)
            section(u"ResourceConflict"_s, conflictLines());
        if (m_kernel.table(u"ArithmeticUtilization") != nullptr)
            section(u"ArithmeticUtilization"_s, arithmeticLines());
        section(u"原始数据位置"_s, {u"CSV 文件: "_s + folder + u'/', u"如需逐核详情，请 Read 对应 CSV 文件。"_s});
        return withoutControlCharacters(m_lines.join(u'\n'));
    }

private:
    void section(const QString &title, const QStringList &lines)
    {
        m_lines << QString() << u"--- "_s + title + u" ---"_s;
        for (const QString &line : lines) {
            if (!line.isEmpty())
                m_lines << u"  "_s + line;
        }
    }
    Tally tallyOf(QStringView column, std::optional<Side> only = std::nullopt) const
    {
        Tally all;
        for (const Side side : bothSides) {
            if (side == only.value_or(side))
                all.add(m_kernel.sideTally(side, column));
        }
        return all;
    }
    /// Leaves out those whose mean, after scaling, is `least` or less.
    QStringList means(std::initializer_list<Named> items, QStringView pattern, int digits, double scale = 1,
                      double least = 0.001, std::optional<Side> side = std::nullopt) const
    {
        QStringList lines;
        for (const auto &[label, column] : items) {
            if (const Tally values = tallyOf(column, side); values.count != 0 && values.mean() * scale > least)
                lines << pattern.arg(label, decimals(values.mean() * scale, digits));
        }
        return lines;
    }

    QString basicLine() const
    {
        if (!m_kernel.durationUs)
            return u"(OpBasicInfo.csv 未找到)"_s;
        return u"Op: %1 | Type: %2 | Duration: %3us | BlockDim: %4 | Freq: %5/%6"_s.arg(
            m_kernel.name.simplified(), m_kernel.type.simplified(), shortest(*m_kernel.durationUs),
            wholeOrMissing(m_kernel.blockDim), wholeOrMissing(m_analysis.clockMhz), wholeOrMissing(m_kernel.ratedMhz));
    }

    void writePipes(const SideFigures &side)
    {
        const QString prefix = prefixOf(side.side);
        QStringList lines{QString(32, u' ') + u"min        avg        max"_s};
        const auto addLine = [&](const QString &label, const Tally &values, double scale = 1, int digits = 2,
                                 const QString &unit = {}) {
            if (values.count == 0 || values.max < 0.001 * (label.endsWith(u"ratio%") ? 100 : 1))
                return;
            QString line = label.leftJustified(24);
            for (const double value : {values.min, values.mean(), values.max})
                line += u' ' + decimals(value * scale, digits).rightJustified(10);
            lines << line + unit;
        };
        const auto addRatios = [&](std::initializer_list<Pipe> pipes) {
            for (const Pipe pipe : pipes) {
                if (const auto found = std::ranges::find(side.pipes, pipe, &PipeFigures::pipe);
                    found != side.pipes.end())
                    addLine(stemOf(pipe) + u"_ratio%"_s, found->percent);
            }
        };
        addLine(prefix + u"_time(us)"_s, side.timeUs);
        addRatios({Pipe::Vector, Pipe::Scalar, Pipe::Mte2, Pipe::Mte3});
        addLine(u"icache_miss%"_s, tallyOf(u"icache_miss_rate", side.side), 100);
        addRatios({Pipe::Cube, Pipe::Fixpipe, Pipe::Mte1});
        for (const Pipe pipe : {Pipe::Mte2, Pipe::Mte3, Pipe::Mte1, Pipe::Fixpipe}) {
            // An idle pipe's bandwidth is junk from two busy cycles.
            if (side.timeOf(pipe) > 0.01)
                addLine(stemOf(pipe) + u"_active_bw"_s, tallyOf(stemOf(pipe) + u"_active_bw(gb/s)"_s, side.side), 1, 1,
                        u"    (GB/s)"_s);
        }
        section(u"PipeUtilization (%1 cores, prefix=%2)"_s.arg(QString::number(side.timeUs.count), prefix), lines);

        const QStringList scalar = means({{u"single", u"scalar_single_time(us)"},
                                          {u"dual", u"scalar_dual_time(us)"},
                                          {u"wait", u"scalar_wait_time(us)"},
                                          {u"mte2_stall", u"scalar_mte2_stall_time(us)"},
                                          {u"mte3_stall", u"scalar_mte3_stall_time(us)"},
                                          {u"vec_stall", u"scalar_vector_stall_time(us)"},
                                          {u"ub_stall", u"scalar_stall_by_ub_time(us)"},
                                          {u"cube_stall", u"scalar_cube_stall_time(us)"},
                                          {u"mte1_stall", u"scalar_mte1_stall_time(us)"},
                                          {u"wait_ib", u"scalar_wait_ib_time(us)"}},
                                         u"%1: %2us", 2, 1, 0.001, side.side);
        if (!scalar.isEmpty())
            section(u"SCALAR 子类耗时 (avg)"_s, {scalar.join(u" | ")});
    }

    QStringList memoryLines() const
    {
        QStringList lines;
        for (const auto &[label, stem] :
             {Named{u"GM→UB", u"gm_to_ub"}, {u"UB→GM", u"ub_to_gm"}, {u"GM→L1", u"gm_to_l1"}}) {
            const Tally amount = m_kernel.tally(stem.toString() + u"_datas(kb)"_s);
            if (amount.sum > 0) {
                lines << u"%1: %2KB total (%3KB/core), BW usage: %4%"_s.arg(
                    label, decimals(amount.sum, 1), decimals(amount.mean(), 1),
                    decimals(m_kernel.tally(stem.toString() + u"_bw_usage_rate(%)"_s).mean(), 2));
            }
        }
        for (const auto &[label, column] :
             {Named{u"主存读取", u"read_main_memory_datas(kb)"}, {u"主存写入", u"write_main_memory_datas(kb)"}}) {
            if (const double total = m_kernel.tally(column).sum; total > 0)
                lines << u"%1: %2KB total"_s.arg(label, decimals(total, 1));
        }
        const double copied = m_kernel.tally(u"gm_to_ub_datas(kb)").sum + m_kernel.tally(u"gm_to_l1_datas(kb)").sum;
        if (const double copies = tallyOf(u"mte2_instructions").sum; copies > 0 && copied > 0)
            lines << u"Avg MTE2 transfer: %1KB (%2 instructions total)"_s.arg(decimals(copied / copies, 2),
                                                                              decimals(copies, 0));
        return lines + means({{u"GM→UB", u"gm_to_ub_bw(gb/s)"}, {u"UB→GM", u"ub_to_gm_bw(gb/s)"}},
                             u"%1 avg BW: %2 GB/s", 2, 1, 0);
    }

    QStringList cacheLines() const
    {
        const double hits = tallyOf(u"write_cache_hit").sum;
        const double misses = tallyOf(u"write_cache_miss_allocate").sum;
        const std::optional<double> writeRate =
            hits + misses > 0 ? std::optional(percentOf(hits, hits + misses)) : std::nullopt;
        QStringList lines;
        for (const auto &[name, weighted] : {std::pair(u"total_hit"_s, m_analysis.traffic.hitPercent),
                                             {u"read_hit"_s, m_analysis.traffic.readHitPercent},
                                             {u"write_hit"_s, writeRate}}) {
            if (const Tally rates = tallyOf(name + u"_rate(%)"_s); rates.count != 0 && rates.max > 0)
                lines << u"%1: avg=%2% (min=%3%, max=%4%)"_s.arg(name, decimals(weighted.value_or(rates.mean()), 1),
                                                                 decimals(rates.min, 1), decimals(rates.max, 1));
        }
        if (hits + misses > 0)
            lines << u"write cache: hit=%1 miss=%2"_s.arg(decimals(hits, 0), decimals(misses, 0));
        return lines;
    }

    QStringList conflictLines() const
    {
        QStringList lines{means({{u"vec_total_cflt", u"vec_total_cflt_ratio"},
                                 {u"bankgroup_cflt", u"vec_bankgroup_cflt_ratio"},
                                 {u"bank_cflt", u"vec_bank_cflt_ratio"},
                                 {u"resc_cflt", u"vec_resc_cflt_ratio"},
                                 {u"mte_cflt", u"vec_mte_cflt_ratio"}},
                                u"%1: %2%", 2, 100, -1)
                              .join(u" | ")};
        for (const SideFigures &side : m_analysis.sides) {
            lines << means({{u"cube_wait", u"cube_wait_ratio"},
                            {u"vec_wait", u"vec_wait_ratio"},
                            {u"mte2_wait", u"mte2_wait_ratio"},
                            {u"mte3_wait", u"mte3_wait_ratio"}},
                           u"%1: %2%", 2, 100, -1, side.side)
                         .join(u" | ");
        }
        return lines;
    }

    QStringList arithmeticLines() const
    {
        const QStringList vector = means({{u"vec_fp32", u"vec_fp32_ratio"},
                                          {u"vec_fp16", u"vec_fp16_ratio"},
                                          {u"vec_int32", u"vec_int32_ratio"},
                                          {u"vec_int16", u"vec_int16_ratio"},
                                          {u"vec_misc", u"vec_misc_ratio"}},
                                         u"%1: %2%", 1, 100, 0.01);
        const QStringList cube =
            means({{u"cube_fp16", u"cube_fp16_ratio"}, {u"cube_int8", u"cube_int8_ratio"}}, u"%1: %2%", 1, 100, 0.01) +
            means({{u"cube_fops", u"cube_fops"}}, u"%1: %2/core", 0);
        return QStringList{vector.join(u" | ")} + means({{u"vec_fops", u"vec_fops"}}, u"%1: %2/core", 0) +
               QStringList{cube.join(u" | ")};
    }

    const Kernel &m_kernel;
    KernelAnalysis m_analysis;
    QStringList m_lines;
};

} // namespace

QByteArray writeRoundSummary(const Kernel &kernel, const QString &folder)
{
    return SummaryWriter(kernel).write(folder).toUtf8();
}

} // namespace opscope
