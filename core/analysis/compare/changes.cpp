#include "core/analysis/compare/changes.h"

#include "core/analysis/thresholds.h"
#include "core/base/tr.h"

#include <QSet>

#include <map>
#include <ranges>

namespace opscope {
namespace {

/// A standard deviation that one cold launch cannot inflate.
double robustDeviation(const std::vector<double> &values)
{
    const double middle = median(values);
    std::vector<double> distances;
    distances.reserve(values.size());
    for (const double value : values)
        distances.push_back(std::abs(value - middle));
    return 1.4826 * median(distances);
}

/// When a product goes from `before` to `after`, the part of that change that is due to one factor. With the
/// logarithmic mean as the weight, the parts of all factors add up exactly.
double partOfChange(double before, double after, double factorBefore, double factorAfter)
{
    if (before <= 0 || after <= 0 || factorBefore <= 0 || factorAfter <= 0)
        return 0;
    const double weight =
        std::abs(after - before) < 1e-12 * before ? before : (after - before) / std::log(after / before);
    return weight * std::log(factorAfter / factorBefore);
}

/// The largest of the causes that push the way the total went.
const Contribution &leadingCause(const std::vector<Contribution> &causes, double total)
{
    return *std::ranges::max_element(
        causes, {}, [&](const Contribution &cause) { return total < 0 ? -cause.microseconds : cause.microseconds; });
}

QString explainPipeChange(const KernelAnalysis &base, const KernelAnalysis &next, bool isGain)
{
    const SideFigures &was = *base.mainSide();
    const SideFigures &now = *next.mainSide();
    const auto change = [&](Pipe pipe) {
        const double amount = now.timeOf(pipe) * static_cast<double>(now.timeUs.count) -
                              was.timeOf(pipe) * static_cast<double>(was.timeUs.count);
        return isGain ? -amount : amount;
    };
    const Pipe pipe = std::ranges::max(allPipes, {}, change);
    if (change(pipe) < std::abs(now.timeUs.sum - was.timeUs.sum) / 3)
        return isGain ? Tr::tr("pipes overlap better") : Tr::tr("pipes overlap less");
    const auto bytesOf = [&](const KernelAnalysis &analysis) {
        return (pipe == Pipe::Mte2 ? analysis.traffic.busReadBytes : analysis.traffic.busWriteBytes).value_or(0);
    };
    const bool copies = pipe == Pipe::Mte2 || pipe == Pipe::Mte3 || pipe == Pipe::Fixpipe;
    if (copies && percentOf(isGain ? bytesOf(base) - bytesOf(next) : bytesOf(next) - bytesOf(base), bytesOf(base)) >
                      threshold("different_bytes_pct"))
        return (pipe == Pipe::Mte2
                    ? (isGain ? Tr::tr("fewer bytes read on the bus (%1)") : Tr::tr("more bytes read on the bus (%1)"))
                    : (isGain ? Tr::tr("fewer bytes written on the bus (%1)")
                              : Tr::tr("more bytes written on the bus (%1)")))
            .arg(formatFromTo(bytesOf(base), bytesOf(next), Unit::Bytes));
    return (isGain ? Tr::tr("less %1 time (%2 a core)") : Tr::tr("more %1 time (%2 a core)"))
        .arg(pipeName(pipe), formatFromTo(was.timeOf(pipe), now.timeOf(pipe), Unit::Microseconds));
}

std::vector<KindChange> matchKinds(const Schedule &base, const ScheduleAnalysis &baseAnalysis, const Schedule &next,
                                   const ScheduleAnalysis &nextAnalysis)
{
    const auto identitiesOf = [](const Schedule &schedule) {
        QSet<QString> identities;
        for (const TaskKind &kind : schedule.kinds)
            identities.insert(kind.key);
        return identities;
    };
    const QSet<QString> shared = identitiesOf(base) & identitiesOf(next);
    std::map<std::tuple<bool, QString, CoreType>, KindChange> changes;
    const auto collect = [&](const Schedule &schedule, const ScheduleAnalysis &analysis, Tally KindChange::*side) {
        for (const TaskKindId id : schedule.kinds.ids()) {
            const TaskKind &kind = schedule.kinds[id];
            if (kind.coreType == CoreType::Host)
                continue;
            const bool isShared = shared.contains(kind.key);
            KindChange &change = changes[{isShared, isShared ? kind.key : kind.traits.label, kind.coreType}];
            change.name =
                isShared ? kind.name : (kind.traits.label + u" ("_s + coreTypeName(kind.coreType) + u')').trimmed();
            change.key = kind.key;
            (change.*side).add(analysis.kinds[id].durationUs);
        }
    };
    collect(base, baseAnalysis, &KindChange::baseUs);
    collect(next, nextAnalysis, &KindChange::newUs);
    const auto values = changes | std::views::values;
    return {values.begin(), values.end()};
}

} // namespace

Outcome judgeChange(const std::vector<double> &baseUs, const std::vector<double> &newUs)
{
    const double change = median(newUs) - median(baseUs);
    // Twice the standard error of a difference of medians.
    const double deviation = std::max(robustDeviation(baseUs), robustDeviation(newUs));
    const double noise = 2 * 1.253 * deviation *
                         std::sqrt(1 / static_cast<double>(baseUs.size()) + 1 / static_cast<double>(newUs.size()));
    const bool bothRepeated = baseUs.size() >= 3 && newUs.size() >= 3;
    const double least = bothRepeated ? 0.002 * median(baseUs)
                                      : std::max(threshold("tie_us"), median(baseUs) * threshold("tie_pct") / 100);
    if (change == 0 || std::abs(change) < std::max(noise, least))
        return Outcome::Tie;
    return change < 0 ? Outcome::Faster : Outcome::Slower;
}

Explanation explainKernelChange(const KernelAnalysis &base, const KernelAnalysis &next)
{
    if (base.mainSide() == nullptr || next.mainSide() == nullptr || !base.timeUs || !next.timeUs)
        return {};
    // Core time = work / blocks at once x (slowest / mean).
    struct Factors {
        double work, cores, unevenness;
        double time() const { return work / cores * unevenness; }
    };
    const auto factorsOf = [](const KernelAnalysis &analysis) {
        const Tally &times = analysis.mainSide()->timeUs;
        return Factors{times.sum, static_cast<double>(times.count) / analysis.waves,
                       times.mean() > 0 && analysis.waves == 1 ? times.max / times.mean() : 1};
    };
    const Factors was = factorsOf(base);
    const Factors now = factorsOf(next);
    const double total = *next.timeUs - *base.timeUs;
    const double work = partOfChange(was.time(), now.time(), was.work, now.work);
    const double cores = -partOfChange(was.time(), now.time(), was.cores, now.cores);
    const double balance = partOfChange(was.time(), now.time(), was.unevenness, now.unevenness);
    Explanation explanation{{{u"work"_s, Tr::tr("Work on the cores"), work},
                             {u"cores"_s, Tr::tr("Number of cores"), cores},
                             {u"balance"_s, Tr::tr("Balance"), balance},
                             {u"overhead"_s, Tr::tr("Head overhead"), total - work - cores - balance}},
                            {}};
    const QString &lead = leadingCause(explanation.causes, total).key;
    const bool isGain = total < 0;
    if (lead == u"work")
        explanation.mainCause = explainPipeChange(base, next, isGain);
    else if (lead == u"cores")
        explanation.mainCause = (isGain ? Tr::tr("more cores (%1)") : Tr::tr("fewer cores (%1)"))
                                    .arg(formatFromTo(was.cores, now.cores, Unit::Count));
    else if (lead == u"balance")
        explanation.mainCause =
            (isGain ? Tr::tr("better balance (imbalance %1)") : Tr::tr("worse balance (imbalance %1)"))
                .arg(formatFromTo(base.mainSide()->imbalance(), next.mainSide()->imbalance(), Unit::Percent));
    else
        explanation.mainCause =
            Tr::tr("head overhead (%1)")
                .arg(formatFromTo(*base.timeUs - was.time(), *next.timeUs - now.time(), Unit::Microseconds));
    return explanation;
}

ScheduleChange explainScheduleChange(const Schedule &base, const ScheduleAnalysis &baseAnalysis, const Schedule &next,
                                     const ScheduleAnalysis &nextAnalysis)
{
    // Span = pauses + work / the mean number of tasks running outside them.
    struct Parts {
        double stitchPauses, dispatchPauses, covered, work;
    };
    const auto partsOf = [](const Schedule &schedule, const ScheduleAnalysis &analysis) {
        const TimeBase &time = schedule.time;
        return Parts{time.micros(analysis.pauses.betweenStitches), time.micros(analysis.pauses.withinStitches),
                     time.micros(schedule.span.length() - analysis.pauses.total()), analysis.ratings.all.busy.sum};
    };
    const Parts was = partsOf(base, baseAnalysis);
    const Parts now = partsOf(next, nextAnalysis);
    const double tasks = partOfChange(was.covered, now.covered, was.work, now.work);
    ScheduleChange change;
    change.causes = {{u"tasks"_s, Tr::tr("Time in tasks"), tasks},
                     {u"overlap"_s, Tr::tr("Overlap between tasks"), now.covered - was.covered - tasks},
                     {u"dispatch"_s, Tr::tr("Pauses for dispatch"), now.dispatchPauses - was.dispatchPauses},
                     {u"stitches"_s, Tr::tr("Pauses between stitches"), now.stitchPauses - was.stitchPauses}};

    change.kinds = matchKinds(base, baseAnalysis, next, nextAnalysis);
    const double perMicrosecond =
        now.work != was.work ? tasks / (now.work - was.work) : percentOf(now.covered, now.work) / 100;
    for (KindChange &kind : change.kinds)
        kind.effectUs = (kind.newUs.sum - kind.baseUs.sum) * perMicrosecond;
    std::ranges::stable_sort(change.kinds, std::greater(),
                             [](const KindChange &kind) { return std::abs(kind.effectUs); });

    const double total = nextAnalysis.ratings.spanUs - baseAnalysis.ratings.spanUs;
    const Contribution &lead = leadingCause(change.causes, total);
    if (lead.key == u"overlap") {
        change.mainCause =
            (total < 0 ? Tr::tr("more tasks running at once (%1)") : Tr::tr("fewer tasks running at once (%1)"))
                .arg(formatFromTo(percentOf(was.work, was.covered) / 100, percentOf(now.work, now.covered) / 100,
                                  Unit::Plain));
    } else if (lead.key == u"tasks") {
        const KindChange &kind = *std::ranges::max_element(
            change.kinds, {}, [&](const KindChange &entry) { return total < 0 ? -entry.effectUs : entry.effectUs; });
        change.mainCause = Tr::tr("the time in tasks, above all %1 (%2)")
                               .arg(kind.name, formatFromTo(kind.baseUs.sum, kind.newUs.sum, Unit::Microseconds));
    } else {
        change.mainCause = lead.label.toLower() + u" ("_s + formatChange(lead.microseconds, Unit::Microseconds) + u')';
    }
    if (base.stitches.size() != next.stitches.size() && lead.key != u"tasks")
        change.mainCause =
            Tr::tr("%1 stitches becoming %2, with %3")
                .arg(formatCount(base.stitches.size()), formatCount(next.stitches.size()), change.mainCause);
    return change;
}

} // namespace opscope
