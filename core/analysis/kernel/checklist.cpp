#include "core/analysis/kernel/checklist.h"

#include "core/base/tr.h"

namespace opscope {
namespace {

class ChecklistWriter
{
public:
    ChecklistWriter(const Kernel &kernel, const KernelAnalysis &analysis)
        : m_kernel(kernel), m_analysis(analysis), m_side(analysis.mainSide())
    {
    }

    Checklist run(const Options &options) &&
    {
        checkSpread();
        checkPipes(options);
        checkMemory();
        checkLaunch();
        return {std::move(m_checks)};
    }

private:
    /// `excuse` says why a value past the limits is normal here; it is empty when there is none.
    void add(const QString &key, const QString &label, std::optional<double> value, std::string_view limitsKey,
             const QString &file, const QString &excuse = {}, Unit unit = Unit::Percent, double scale = 1)
    {
        if (!value)
            return m_checks.push_back({key,
                                       label,
                                       {},
                                       unit,
                                       {},
                                       file.isEmpty() || m_kernel.table(file) != nullptr
                                           ? Tr::tr("Does not apply to this kernel.")
                                           : Tr::tr("Needs %1.csv.").arg(file)});
        const std::vector<double> &limits = thresholds(limitsKey);
        const auto limitText = [&](double limit) {
            return QString::number(limit) + (unit == Unit::Bytes ? u" KiB"_s : u" %"_s);
        };
        const QString rule =
            (higherIsWorse(limits) ? Tr::tr("warn > %1, severe > %2") : Tr::tr("warn < %1, severe < %2"))
                .arg(limitText(limits.front()), limitText(limits.back()));
        const Grade result = grade(limitsKey, *value / scale);
        const bool isExcused = result != Grade::Pass && !excuse.isEmpty();
        m_checks.push_back({key, label, value, unit, isExcused ? Grade::Pass : result, isExcused ? excuse : rule});
    }
    QString ifTiny() const { return m_analysis.isTiny() ? Tr::tr("Normal for so short a kernel.") : QString(); }
    std::optional<double> ratioOf(Pipe pipe) const
    {
        const bool has =
            m_side != nullptr && std::ranges::find(m_side->pipes, pipe, &PipeFigures::pipe) != m_side->pipes.end();
        return has ? std::optional(m_side->percentOf(pipe)) : std::nullopt;
    }
    std::optional<double> meanPercent(QStringView column) const
    {
        const Tally values = m_side != nullptr ? m_kernel.sideTally(m_side->side, column) : Tally();
        return values.count != 0 ? std::optional(100 * values.mean()) : std::nullopt;
    }

    void checkSpread()
    {
        const bool hasSpread = m_side != nullptr && m_side->timeUs.count > 1;
        const bool isSlight = hasSpread && m_side->timeUs.max - m_side->timeUs.min < 2;
        add(u"balance"_s, Tr::tr("Imbalance between cores"),
            hasSpread ? std::optional(m_side->imbalance()) : std::nullopt, "imbalance_pct", u"PipeUtilization"_s,
            m_analysis.waves > 1 ? Tr::tr("Blocks run in waves, which evens them out.")
            : isSlight           ? ifTiny()
                                 : QString());
        const double cores = m_analysis.chip.chip.coresOf(m_kernel.blockSide());
        add(u"blocks"_s, Tr::tr("Cores in use"),
            m_kernel.blockDim ? std::optional(std::min(100.0, percentOf(*m_kernel.blockDim, cores))) : std::nullopt,
            "block_share_pct", u"OpBasicInfo"_s, ifTiny());
    }

    void checkPipes(const Options &options)
    {
        const QString file = u"PipeUtilization"_s;
        add(u"vector"_s, Tr::tr("Vector ratio"), ratioOf(Pipe::Vector), "vector_pct", file);
        add(u"mte2"_s, Tr::tr("MTE2 ratio"), ratioOf(Pipe::Mte2), "mte2_pct", file,
            m_analysis.isNearFloor() || options.operatorType == u"movement"
                ? Tr::tr("Normal for a kernel that streams its data.")
                : ifTiny());
        add(u"scalar"_s, Tr::tr("Scalar ratio"), ratioOf(Pipe::Scalar), "scalar_pct", file);
        add(u"fixpipe"_s, Tr::tr("FixPipe ratio"), ratioOf(Pipe::Fixpipe), "fixpipe_pct", file, ifTiny());
        for (const OperatorType &type : operatorTypes()) {
            if (type.key != options.operatorType || m_side == nullptr || m_side->pipes.empty())
                continue;
            double ratio = 0;
            for (const Pipe pipe : type.pipes)
                ratio += m_side->percentOf(pipe);
            m_checks.push_back(
                {u"expected"_s, Tr::tr("Main pipe for %1").arg(type.label), ratio, Unit::Percent,
                 ratio >= type.lowest       ? Grade::Pass
                 : ratio >= type.lowest / 2 ? Grade::Warn
                                            : Grade::Severe,
                 Tr::tr("%1 is expected at %2 to %3.")
                     .arg(pipeName(type.pipes.front()), formatPercent(type.lowest), formatPercent(type.highest))});
        }
        std::optional<double> conflicts = meanPercent(u"vec_total_cflt_ratio");
        if (const std::optional<double> loads = meanPercent(u"vec_ldu_cflt_ratio"); loads && !conflicts)
            conflicts = *loads + meanPercent(u"vec_stu_cflt_ratio").value_or(0) +
                        meanPercent(u"vec_sfu_cflt_ratio").value_or(0);
        add(u"conflicts"_s, Tr::tr("Vector conflicts"), conflicts, "conflict_pct", u"ResourceConflictRatio"_s);
        add(u"overlap"_s, Tr::tr("Copy/compute overlap ≥"), m_analysis.overlapPercent(), "overlap_pct", file, ifTiny());
        add(u"icache"_s, Tr::tr("Instruction cache misses"), meanPercent(u"icache_miss_rate"), "icache_miss_pct", file,
            // Every core starts with an empty cache.
            m_side != nullptr && m_side->timeUs.mean() < threshold("warm_icache_us")
                ? Tr::tr("Normal for so short a kernel.")
                : QString());
    }

    void checkMemory()
    {
        // Data that fits the cache and still misses is being read for the first time; larger data may be too.
        const Traffic &traffic = m_analysis.traffic;
        const bool isReadOnce = traffic.memoryReadBytes.value_or(0) <= m_analysis.chip.chip.cacheBytes ||
                                traffic.cubeSteps.value_or(0) == 0;
        add(u"l2"_s, Tr::tr("L2 hit rate"), traffic.hitPercent, "l2_hit_pct", u"L2Cache"_s,
            isReadOnce ? Tr::tr("Normal for data that is read once.") : QString());
        for (const Pipe pipe : {Pipe::Mte2, Pipe::Mte3}) {
            const bool isMinor = ratioOf(pipe).value_or(100) < 20;
            add(stemOf(pipe) + u"_copy"_s, Tr::tr("Mean %1 copy").arg(pipeName(pipe)),
                m_analysis.meanCopyBytes(m_kernel, pipe), "copy_kib", u"Memory"_s,
                isMinor ? Tr::tr("Small, but this pipe takes little of the time.") : ifTiny(), Unit::Bytes, 1024);
        }
    }

    void checkLaunch()
    {
        const std::optional<double> head = m_analysis.headOverheadUs;
        add(u"head"_s, Tr::tr("Head overhead"),
            head ? std::optional(percentOf(*head, m_kernel.durationUs.value_or(0))) : std::nullopt, "head_overhead_pct",
            m_kernel.durationUs ? u"PipeUtilization"_s : u"OpBasicInfo"_s, ifTiny());
        const bool isKnown = m_analysis.clockMhz && m_kernel.ratedMhz > 0;
        add(u"frequency"_s, Tr::tr("Clock against rated"),
            isKnown ? std::optional(percentOf(m_analysis.clockMhz.value_or(0), m_kernel.ratedMhz.value_or(0)))
                    : std::nullopt,
            "frequency_pct", m_kernel.durationUs ? u"PipeUtilization"_s : u"OpBasicInfo"_s);
    }

    const Kernel &m_kernel;
    const KernelAnalysis &m_analysis;
    const SideFigures *m_side;
    std::vector<Check> m_checks;
};

} // namespace

Checklist runChecklist(const Kernel &kernel, const KernelAnalysis &analysis, const Options &options)
{
    return ChecklistWriter(kernel, analysis).run(options);
}

std::vector<OperatorType> operatorTypes()
{
    return {{u"elementwise"_s, Tr::tr("Elementwise"), {Pipe::Vector}, 50, 80},
            {u"reduction"_s, Tr::tr("Reduction"), {Pipe::Vector}, 40, 70},
            {u"activation"_s, Tr::tr("Activation"), {Pipe::Vector}, 60, 85},
            {u"matmul"_s, Tr::tr("Matrix multiplication"), {Pipe::Cube}, 40, 70},
            {u"movement"_s, Tr::tr("Data movement"), {Pipe::Mte2, Pipe::Mte3}, 50, 100}};
}

QString gradeName(Grade grade)
{
    return grade == Grade::Pass ? Tr::tr("Pass") : grade == Grade::Warn ? Tr::tr("Warn") : Tr::tr("Severe");
}

} // namespace opscope
