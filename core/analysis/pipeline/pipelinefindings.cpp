#include "core/analysis/pipeline/pipelineanalysis.h"
#include "core/analysis/thresholds.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

class PipelineRules
{
public:
    PipelineRules(const Trace &trace, const PipelineAnalysis &analysis)
        : m_trace(trace), m_analysis(analysis), m_core(analysis.cores[analysis.mainCore])
    {
    }

    std::vector<Finding> run() &&
    {
        if (m_analysis.lacksWorkingCores) {
            idleCores();
            // The traced span is an idle core's, so nothing can be predicted from it.
            for (Finding &finding : m_findings)
                finding.savingUs.reset();
            return std::move(m_findings);
        }
        if (m_core.computing == 0 || m_core.copying == 0 ||
            m_core.instructions < threshold("least_simulated_instructions")) {
            m_findings.push_back(
                {.code = u"nearly_empty"_s,
                 .severity = Severity::High,
                 .title = Tr::tr("The simulation did next to nothing"),
                 .evidence = Tr::tr("%1 ran %2 instructions, copied for %3 and computed for %4.")
                                 .arg(m_core.name, formatValue(m_core.instructions, Unit::Count),
                                      m_trace.time.format(m_core.copying), m_trace.time.format(m_core.computing)),
                 .cause = Tr::tr("With zero-filled inputs or tiling data a kernel may skip its loops and look fast."),
                 .advice = {Tr::tr("Simulate with real inputs before you trust these times.")}});
            return std::move(m_findings);
        }
        waits();
        idleCores();
        if (m_core.overlapPercent().value_or(0) < threshold("simulated_overlap_pct")) {
            add(m_core.hideable() - m_core.overlap,
                {.code = u"no_overlap"_s,
                 .title = Tr::tr("Copying and computing take turns"),
                 .evidence = Tr::tr("%1 copies for %2 and computes for %3; only %4 overlap.")
                                 .arg(m_core.name, m_trace.time.format(m_core.copying),
                                      m_trace.time.format(m_core.computing), m_trace.time.format(m_core.overlap)),
                 .cause = Tr::tr(
                     "Pipes wait for one another: double buffering is off, or there are needless synchronisations."),
                 .advice = {Tr::tr("Give each queue two buffers, and pair EnQue with DeQue.")},
                 .snippet = u"pipe.InitBuffer(inQueue, 2, tileBytes);"_s});
        }
        add(m_core.scalarAlone,
            {.code = u"scalar_bound"_s,
             .title = Tr::tr("The scalar unit does much of the work"),
             .evidence =
                 Tr::tr("On %1, only the scalar unit works for %2.").arg(m_core.name, timeAndShare(m_core.scalarAlone)),
             .advice = {Tr::tr("Move loop invariants and address arithmetic to the host's tiling."),
                        Tr::tr("Replace loops over elements (GetValue, SetValue) with vector instructions.")},
             .place = {.lane = m_core.name + u"/SCALAR"_s}});
        add(m_core.fetchStall, {.code = u"icache_misses"_s,
                                .title = Tr::tr("Instruction fetch misses often"),
                                .evidence = Tr::tr("On %1, nothing works for %2 while instructions are fetched.")
                                                .arg(m_core.name, timeAndShare(m_core.fetchStall)),
                                .advice = {Tr::tr("Unroll and inline less, and move rare branches out of the loop.")},
                                .place = {.lane = m_core.name + u'/' + cacheMissLane}});
        return std::move(m_findings);
    }

private:
    double shareOf(Ticks time) const
    {
        return percentOf(static_cast<double>(time), static_cast<double>(m_core.span.length()));
    }
    QString timeAndShare(Ticks time) const
    {
        return Tr::tr("%1 (%2 of that core's span)").arg(m_trace.time.format(time), formatPercent(shareOf(time)));
    }
    void add(Ticks saving, Finding finding)
    {
        if (shareOf(saving) < threshold("simulated_saving_pct"))
            return;
        finding.savingUs = m_trace.time.micros(saving);
        finding.severity = severityOfSaving(shareOf(saving), 100);
        m_findings.push_back(std::move(finding));
    }

    void waits()
    {
        const auto crossCore = std::ranges::find(m_core.waits, QString(), &WaitCharge::cause);
        if (crossCore != m_core.waits.end()) {
            add(std::min(crossCore->time, m_core.span.length() - m_core.unitsBusy),
                {.code = u"cross_core_wait"_s,
                 .title = Tr::tr("Most of the waiting is for another core"),
                 .evidence =
                     Tr::tr("On %1, %2 waits for %3 for %4.")
                         .arg(m_core.name, crossCore->waiter, waitCauseName(*crossCore), timeAndShare(crossCore->time)),
                 .cause = Tr::tr(
                     "The other half of the kernel sets the pace, so tuning this core's own pipes gains little."),
                 .advice = {Tr::tr(
                     "Speed up the core that is waited for, or let it work ahead with more workspace buffers.")},
                 .place = {.slice = crossCore->longest}});
        }
        const auto isStarved = [](const WaitCharge &wait) {
            return (wait.waiter == u"VECTOR" || wait.waiter == u"CUBE") && wait.cause.startsWith(u"MTE");
        };
        if (const auto starved = std::ranges::find_if(m_core.waits, isStarved); starved != m_core.waits.end()) {
            add(std::min(starved->time, m_core.copying - m_core.overlap),
                {.code = u"starved_pipe"_s,
                 .title = Tr::tr("%1 starves %2").arg(starved->cause, starved->waiter),
                 .evidence = Tr::tr("On %1, %2 waits for %3 for %4.")
                                 .arg(m_core.name, starved->waiter, starved->cause, timeAndShare(starved->time)),
                 .cause = Tr::tr("Data arrives more slowly than it is used."),
                 .advice = {Tr::tr("Use larger tiles and double buffering, so that several copies are under way."),
                            Tr::tr("Keep data that is read again in L1 or UB.")},
                 .place = {.slice = starved->longest}});
        }
    }

    void idleCores()
    {
        // Sub-cores with tables only can still be counted by their instructions.
        const QString type = m_core.name.contains(u"veccore")    ? u"veccore"_s
                             : m_core.name.contains(u"cubecore") ? u"cubecore"_s
                                                                 : QString();
        const auto all =
            std::ranges::count_if(m_analysis.cores, [&](const SubCoreUse &core) { return core.name.contains(type); });
        const auto working = std::ssize(workingCores(m_analysis.cores, type));
        if (2 * working > all)
            return;
        add(m_core.span.length() - m_core.span.length() / all * working,
            {.code = u"idle_cores"_s,
             .title = Tr::tr("Most cores get no task"),
             .evidence = (type == u"veccore" ? Tr::tr("%1 of %2 vector cores do the work.")
                                             : Tr::tr("%1 of %2 cores do the work."))
                             .arg(working)
                             .arg(all),
             .cause = Tr::tr("The tiling cuts the work into fewer blocks than there are cores."),
             .advice = {Tr::tr("Use smaller tiles for each core, splitting another axis if need be.")}});
    }

    const Trace &m_trace;
    const PipelineAnalysis &m_analysis;
    const SubCoreUse &m_core;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findPipelineFaults(const Trace &trace, const PipelineAnalysis &analysis)
{
    return PipelineRules(trace, analysis).run();
}

} // namespace opscope
