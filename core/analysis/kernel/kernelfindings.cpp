#include "core/analysis/kernel/kernelfindings.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

class KernelRules
{
public:
    KernelRules(const Kernel &kernel, const KernelAnalysis &analysis, const Checklist &checks)
        : m_kernel(kernel), m_analysis(analysis), m_checks(checks), m_side(analysis.mainSide()),
          m_time(analysis.timeUs.value_or(0))
    {
    }

    std::vector<Finding> run() &&
    {
        bandwidthBound();
        if (m_side != nullptr && m_analysis.limit) {
            m_limit = m_analysis.limit->pipe;
            scalarBound();
            if (!m_analysis.isTiny()) {
                copies();
                computeBound();
                overlap();
                fixpipe();
            }
        }
        imbalance();
        fewBlocks();
        conflicts();
        others();
        return std::move(m_findings);
    }

private:
    double valueOf(QStringView key) const { return m_checks[key].value.value_or(0); }
    /// A pipe's time over the whole launch, with blocks in waves added up.
    double timeOf(Pipe pipe) const { return m_side->timeOf(pipe) * m_analysis.waves; }
    double ratioOf(Pipe pipe) const { return m_side->percentOf(pipe); }
    bool has(QStringView code) const { return std::ranges::find(m_findings, code, &Finding::code) != m_findings.end(); }
    Place slowest() const
    {
        return m_side != nullptr ? Place{.lane = m_kernel.rows[m_side->slowestRow].name()} : Place();
    }
    QString busy(Pipe pipe) const
    {
        return Tr::tr("%1 is busy for %2 on a core, %3 of its time.")
            .arg(pipeName(pipe), formatMicros(m_side->timeOf(pipe)), formatPercent(ratioOf(pipe)));
    }
    /// What removing `gain` from a pipe could save, before another pipe takes over as the limit.
    double savingOn(Pipe pipe, double gain, std::optional<Pipe> ignored = std::nullopt) const
    {
        double next = 0;
        for (const Pipe other : allPipes)
            next = std::max(next, other == pipe || other == ignored ? 0 : timeOf(other));
        return std::min(gain, m_side->timeUs.mean() * m_analysis.waves - next);
    }

    /// No saving goes below the floor, and one too small to measure is no finding.
    void add(Finding finding)
    {
        if (finding.savingUs) {
            finding.savingUs =
                std::min(*finding.savingUs, m_time - (m_analysis.isTiny() ? 0 : m_analysis.floorUs().value_or(0)));
            if (percentOf(*finding.savingUs, m_time) < 3 || *finding.savingUs < threshold("tie_us"))
                return;
            finding.severity = std::min(severityOfSaving(*finding.savingUs, m_time),
                                        m_analysis.isTiny() ? Severity::Low : Severity::High);
        }
        if (finding.place.isEmpty())
            finding.place = slowest();
        m_findings.push_back(std::move(finding));
    }

    void scalarBound()
    {
        if (!m_checks.fails(u"scalar"))
            return;
        if (m_analysis.isTiny()) {
            QStringList advice{Tr::tr("Make the tiling data smaller, and create TPipe outside the kernel object.")};
            if (m_kernel.blockDim > 1)
                advice.append(Tr::tr("Try fewer cores."));
            return add({.code = u"setup_bound"_s,
                        .title = Tr::tr("Set-up dominates a small input"),
                        .evidence = busy(Pipe::Scalar),
                        .cause = Tr::tr("Every core pays the same start-up cost, however little it has to do."),
                        .advice = advice});
        }
        // Scalar time includes being held up by other pipes' queues, where the file breaks it down.
        const Tally single = m_kernel.sideTally(m_side->side, u"scalar_single_time(us)");
        const double issuing =
            single.count != 0
                ? (single.mean() + m_kernel.sideTally(m_side->side, u"scalar_dual_time(us)").mean()) * m_analysis.waves
                : timeOf(Pipe::Scalar);
        if (m_limit != Pipe::Scalar && ratioOf(m_limit) > 90)
            return;
        QString evidence = busy(Pipe::Scalar);
        if (single.count != 0)
            evidence =
                joinSentences({evidence, Tr::tr("Of that, %1 is spent issuing instructions; the rest is waiting.")
                                             .arg(formatMicros(issuing / m_analysis.waves))});
        const bool issuesCopies = m_checks.fails(u"mte2_copy") || m_checks.fails(u"mte3_copy");
        add({.code = u"scalar_bound"_s,
             .title = m_limit == Pipe::Scalar ? Tr::tr("The scalar unit is the limit")
                                              : Tr::tr("The scalar unit does much of the work"),
             .evidence = evidence,
             .cause = issuesCopies
                          ? Tr::tr("It spends its time setting up many small copies, or computing element by element.")
                          : Tr::tr("The kernel computes element by element, or debug printing is on."),
             .advice = {Tr::tr("Replace loops over elements (GetValue, SetValue) with vector instructions."),
                        Tr::tr("Turn debug printing off."),
                        Tr::tr("Move loop invariants and address arithmetic to the host's tiling.")},
             .snippet = u"target_compile_definitions(<kernel target> PRIVATE ASCENDC_DUMP=0)"_s,
             .savingUs = savingOn(Pipe::Scalar, issuing)});
    }

    /// The least time that a copy pipe's bytes need on one core, with all cores sharing the memory.
    double idealCopyTime(Pipe pipe) const
    {
        double least = 0;
        for (const FloorTerm &term : m_analysis.floor) {
            if (term.amountUnit == Unit::Bytes && !term.key.contains(pipe == Pipe::Mte2 ? u"_to_gm" : u"gm_to_"))
                least = std::max(least, term.microseconds());
        }
        return least;
    }

    void bandwidthBound()
    {
        if (m_analysis.isNearFloor() && m_analysis.floor.front().amountUnit == Unit::Bytes) {
            const FloorTerm &term = m_analysis.floor.front();
            add({.code = u"bandwidth_bound"_s,
                 .title = Tr::tr("The kernel runs near the bandwidth limit"),
                 .evidence = Tr::tr("It reaches %1 of the peak (%2).")
                                 .arg(formatPercent(100 - m_analysis.gapPercent().value_or(0)), term.label),
                 .cause = Tr::tr("Little is left to gain from how the data is copied."),
                 .advice = {Tr::tr("Move fewer bytes: fuse with a neighbouring operator, or use a smaller data type."),
                            Tr::tr("Hide the remaining compute behind the copies.")}});
        }
    }

    void copies()
    {
        for (const Pipe pipe : {Pipe::Mte2, Pipe::Mte3}) {
            const QString key = stemOf(pipe) + u"_copy"_s;
            const bool isAtFloor = m_analysis.gapPercent().value_or(100) <= threshold("gap_pct");
            if (m_checks.fails(key) && !isAtFloor && !has(u"small_copies")) {
                add({.code = u"small_copies"_s,
                     .title = Tr::tr("Copies are too small"),
                     .evidence = joinSentences(
                         {Tr::tr("The mean %1 copy is %2.").arg(pipeName(pipe), formatValue(valueOf(key), Unit::Bytes)),
                          busy(pipe)}),
                     .cause = Tr::tr("Each copy has a fixed cost, so small ones reach a fraction of the bandwidth."),
                     .advice =
                         {Tr::tr(
                              "Copy at least 16 KiB at a time: use larger tiles, or one strided DataCopy in place of a loop."),
                          Tr::tr("Align GM addresses to 512 bytes.")},
                     // Fewer copies are fewer instructions for the scalar unit too.
                     .savingUs = savingOn(pipe, timeOf(pipe) - idealCopyTime(pipe), Pipe::Scalar)});
            }
        }
        if ((m_limit != Pipe::Mte2 && m_limit != Pipe::Mte3) || has(u"small_copies") || has(u"bandwidth_bound") ||
            ratioOf(m_limit) < thresholds("mte2_pct").back())
            return;
        const Tally spread = m_analysis.limit.value_or(PipeFigures()).timeUs;
        QStringList advice{Tr::tr("Align GM addresses to 512 bytes."),
                           Tr::tr("Use larger tiles and double buffering, so that several copies are under way."),
                           Tr::tr("Keep data that is read again in L1 or UB.")};
        if (spread.min < spread.max / 2 && !m_checks.fails(u"balance"))
            advice.prepend(Tr::tr(
                "Copy time differs widely between cores: stagger their addresses, so that they do not queue on the same 512 bytes."));
        add({.code = u"slow_copies"_s,
             .severity = Severity::Medium,
             .title = (m_analysis.floor.empty() ? Tr::tr("The %1 unit is the limit")
                                                : Tr::tr("%1 copies run far below the bandwidth"))
                          .arg(pipeName(m_limit)),
             .evidence = joinSentences(
                 {busy(m_limit), m_analysis.floor.empty()
                                     ? QString()
                                     : Tr::tr("Its bytes need only %1.").arg(formatMicros(idealCopyTime(m_limit)))}),
             .cause = m_analysis.floor.empty()
                          ? Tr::tr("Memory.csv would tell whether the copies are slow or just many.")
                          : Tr::tr("Copies are unaligned, strided or waited for one at a time."),
             .advice = advice,
             .savingUs = m_analysis.floor.empty()
                             ? std::nullopt
                             : std::optional(savingOn(m_limit, timeOf(m_limit) - idealCopyTime(m_limit)))});
    }

    void computeBound()
    {
        if ((m_limit != Pipe::Vector && m_limit != Pipe::Cube) || ratioOf(m_limit) < threshold("vector_bound_pct"))
            return;
        const bool isVector = m_limit == Pipe::Vector;
        add({.code = isVector ? u"vector_bound"_s : u"cube_bound"_s,
             .title = Tr::tr("The %1 unit is the limit").arg(pipeName(m_limit)),
             .evidence = busy(m_limit),
             .cause =
                 Tr::tr("Arithmetic takes the time, so only doing less of it, or doing it more densely, will help."),
             .advice = isVector ? QStringList{Tr::tr("Chain steps inside UB, with fewer casts."),
                                              Tr::tr("Use fused instructions and the faster reductions.")}
                                : QStringList{Tr::tr("Accumulate in L0C and keep one matrix in L1."),
                                              Tr::tr("Put bias and quantisation data in the BT and FP buffers.")},
             .savingUs = isVector ? std::optional(savingOn(m_limit, timeOf(m_limit) / 2)) : std::nullopt});
    }

    void overlap()
    {
        const double core = m_side->timeUs.mean() * m_analysis.waves;
        const double hidden = core - timeOf(m_limit);
        const double others = timeOf(Pipe::Mte2) + timeOf(Pipe::Mte3) + timeOf(Pipe::Vector) + timeOf(Pipe::Cube) +
                              timeOf(Pipe::Fixpipe) + timeOf(Pipe::Mte1);
        if (m_limit == Pipe::Scalar || percentOf(hidden, core) < 20)
            return;
        const bool isSerial = m_checks.fails(u"overlap") && others < 1.1 * core;
        if (!isSerial && ratioOf(m_limit) > 50)
            return;
        add({.code = isSerial ? u"no_overlap"_s : u"pipeline_bubbles"_s,
             .title = isSerial ? Tr::tr("Copying and computing take turns") : Tr::tr("No pipe is kept busy"),
             .evidence = Tr::tr("A core takes %1, though its busiest pipe, %2, needs only %3.")
                             .arg(formatMicros(m_side->timeUs.mean()), pipeName(m_limit),
                                  formatMicros(m_side->timeOf(m_limit))),
             .cause =
                 Tr::tr("Pipes wait for one another: double buffering is off, or there are needless synchronisations."),
             .advice = {Tr::tr("Give each queue two buffers, and pair EnQue with DeQue."),
                        Tr::tr("Remove barriers and dependencies between tiles that are not needed.")},
             .snippet = u"pipe.InitBuffer(inQueue, 2, tileBytes);"_s,
             .savingUs = hidden});
    }

    void fixpipe()
    {
        if (m_checks[u"fixpipe"].grade != Grade::Severe)
            return;
        add({.code = u"slow_fixpipe"_s,
             .title = Tr::tr("Writing results out takes long"),
             .evidence = busy(Pipe::Fixpipe),
             .cause = Tr::tr("Output addresses are unaligned, or the output is large or written many times."),
             .advice = {Tr::tr("Align GM addresses to 512 bytes."),
                        Tr::tr("Accumulate in L0C and keep one matrix in L1.")},
             .savingUs = savingOn(Pipe::Fixpipe, timeOf(Pipe::Fixpipe))});
    }

    void imbalance()
    {
        if (!m_checks.fails(u"balance"))
            return;
        const Tally &times = m_side->timeUs;
        add({.code = u"imbalance"_s,
             .title = Tr::tr("Work is spread unevenly"),
             .evidence =
                 Tr::tr("The slowest block, %1, takes %2; the mean is %3 and the fastest %4.")
                     .arg(slowest().lane, formatMicros(times.max), formatMicros(times.mean()), formatMicros(times.min)),
             .cause = Tr::tr("The tiling gives some blocks more work, and the kernel lasts as long as the slowest."),
             .advice = {Tr::tr("Spread the tail over all blocks, or pick a Block Dim that divides the work."),
                        Tr::tr("If the work depends on the data, balance it at run time.")},
             .savingUs = times.max - times.mean()});
    }

    void fewBlocks()
    {
        // Near the limit of the shared memory, more cores bring nothing.
        const bool sharesLimit = m_analysis.isNearFloor() && m_analysis.floor.front().key == u"memory";
        if (!m_checks.fails(u"blocks") || sharesLimit)
            return;
        const double share = valueOf(u"blocks") / 100;
        const double work = m_time - m_analysis.headOverheadUs.value_or(0);
        add({.code = u"few_blocks"_s,
             .title = Tr::tr("Many cores get no block"),
             .evidence = Tr::tr("Block Dim is %1, on a chip with %2 such cores.")
                             .arg(formatValue(m_kernel.blockDim.value_or(0), Unit::Count),
                                  formatValue(m_analysis.chip.chip.coresOf(m_kernel.blockSide()), Unit::Count)),
             .cause = Tr::tr("The tiling cuts the work into fewer blocks than there are cores."),
             .advice = {Tr::tr("Raise Block Dim, splitting another axis if need be.")},
             .savingUs = work * (1 - share)});
    }

    void conflicts()
    {
        if (!m_checks.fails(u"conflicts"))
            return;
        const auto isHigh = [&](QStringView column) {
            return 100 * m_kernel.sideTally(m_side->side, column).mean() > threshold("conflict_part_pct");
        };
        QStringList advice;
        if (isHigh(u"vec_bankgroup_cflt_ratio"))
            advice.append(Tr::tr("Change the block or repeat stride."));
        if (isHigh(u"vec_resc_cflt_ratio") || isHigh(u"vec_mte_cflt_ratio"))
            advice.append(Tr::tr("Offset vector work from copies and cube work."));
        if (advice.isEmpty() || isHigh(u"vec_bank_cflt_ratio"))
            advice.prepend(Tr::tr("Shift or pad UB tensors, so that operands lie in different banks."));
        const double lost = m_side->timeUs.mean() * m_analysis.waves * valueOf(u"conflicts") / 100;
        add({.code = u"conflicts"_s,
             .title = Tr::tr("The vector unit loses cycles to conflicts"),
             .evidence = Tr::tr("Conflicts take %1 of a core's cycles.").arg(formatPercent(valueOf(u"conflicts"))),
             .cause = Tr::tr("Operands share a UB bank or bank group, or units compete for one."),
             .advice = advice,
             .savingUs = savingOn(Pipe::Vector, lost)});
    }

    void others()
    {
        const auto measured = [&](QStringView key) {
            return Tr::tr("%1: %2.").arg(m_checks[key].label, formatPercent(valueOf(key)));
        };
        const auto severity = [&](QStringView key) {
            return std::min(severityOf(m_checks[key].grade.value_or(Grade::Pass)), Severity::Medium);
        };
        if (m_checks.fails(u"l2") && m_checks.fails(u"mte2")) {
            add({.code = u"low_l2_hits"_s,
                 .severity = severity(u"l2"),
                 .title = Tr::tr("Data is fetched from main memory again and again"),
                 .evidence = measured(u"l2"),
                 .cause = Tr::tr("The working set is larger than L2."),
                 .advice = {Tr::tr("Tile for L2, and let read-once data bypass it."),
                            Tr::tr("Keep data that is read again in L1 or UB.")}});
        }
        if (m_checks.fails(u"icache")) {
            add({.code = u"icache_misses"_s,
                 .severity = severity(u"icache"),
                 .title = Tr::tr("Instruction fetch misses often"),
                 .evidence = measured(u"icache"),
                 .cause = Tr::tr("The code of the main loop is larger than the instruction cache."),
                 .advice = {Tr::tr("Unroll and inline less, and move rare branches out of the loop.")}});
        }
        if (m_checks.fails(u"head")) {
            add({.code = u"head_overhead"_s,
                 .title = Tr::tr("Launching takes much of the time"),
                 .evidence = measured(u"head"),
                 .cause = Tr::tr("Every core pays the same start-up cost, however little it has to do."),
                 .advice = {Tr::tr("Make the tiling data smaller, and create TPipe outside the kernel object."),
                            Tr::tr("Try fewer cores.")},
                 .savingUs = m_analysis.headOverheadUs});
        }
        if (m_checks.fails(u"frequency")) {
            add({.code = u"low_frequency"_s,
                 .title = Tr::tr("The chip ran below its rated clock"),
                 .evidence = measured(u"frequency"),
                 .cause = Tr::tr("It was cold or throttled, so this measurement is too slow."),
                 .advice = {Tr::tr("Warm up before measuring, and check the cooling.")},
                 .snippet = u"msprof op --warm-up=10 ./your_program"_s,
                 .savingUs = m_time * (1 - valueOf(u"frequency") / 100)});
        }
    }

    const Kernel &m_kernel;
    const KernelAnalysis &m_analysis;
    const Checklist &m_checks;
    const SideFigures *m_side;
    double m_time;
    Pipe m_limit = Pipe::Scalar;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findKernelFaults(const Kernel &kernel, const KernelAnalysis &analysis, const Checklist &checklist)
{
    return KernelRules(kernel, analysis, checklist).run();
}

} // namespace opscope
