#include "core/report/comparison.h"

#include "core/analysis/compare/measurement.h"
#include "core/analysis/thresholds.h"
#include "core/base/failure.h"

namespace opscope {
namespace {

Tone toneOfSaving(double change, double whole)
{
    return std::abs(percentOf(change, whole)) < threshold("tie_pct") ? Tone::Plain
           : change < 0                                              ? Tone::Good
                                                                     : Tone::Bad;
}

/// A time that moves by less than the tie rule allows is noise, however small the whole.
Tone toneOfTime(double changeUs, double wholeUs)
{
    return std::abs(changeUs) < threshold("tie_us") ? Tone::Plain : toneOfSaving(changeUs, wholeUs);
}

void addCauses(Comparison &comparison, const Explanation &explanation)
{
    if (explanation.causes.empty())
        return;
    if (comparison.outcome != Outcome::Tie)
        comparison.reason = Tr::tr("Mainly from %1.").arg(explanation.mainCause);
    Table &table = comparison.tables.emplace_back(Table{u"causes"_s,
                                                        Tr::tr("Where the change came from"),
                                                        {{u"code"_s, {}},
                                                         {u"change_us"_s, {}, Unit::Microseconds},
                                                         {{}, Tr::tr("Cause")},
                                                         {{}, Tr::tr("Change"), Unit::Microseconds}}});
    for (const Contribution &cause : explanation.causes) {
        table.rows.push_back(
            {cause.key,
             {cause.key, cause.microseconds, cause.label, formatChange(cause.microseconds, Unit::Microseconds)},
             {},
             {Tone::Plain, Tone::Plain, Tone::Plain, toneOfTime(cause.microseconds, comparison.baseUs)}});
    }
}

void cautionAboutKernels(Comparison &comparison, const Kernel &was, const KernelAnalysis &base, const Kernel &now,
                         const KernelAnalysis &next)
{
    const auto add = [&](const QString &code, const QString &message) {
        comparison.cautions.push_back({code, message});
    };
    if (was.name != now.name && !was.name.isEmpty() && !now.name.isEmpty())
        add(u"kernel_name"_s, Tr::tr("The kernels have different names: %1 and %2.").arg(was.name, now.name));
    const bool blocksDiffer = was.blockDim && now.blockDim && was.blockDim != now.blockDim;
    if (blocksDiffer)
        add(u"block_dim"_s,
            Tr::tr("Block Dim differs: %1.").arg(formatFromTo(*was.blockDim, *now.blockDim, Unit::Count)));
    if (base.clockMhz && next.clockMhz && std::abs(percentOf(*next.clockMhz - *base.clockMhz, *base.clockMhz)) > 1)
        add(u"frequency"_s,
            Tr::tr("The clock differs: %1.").arg(formatFromTo(*base.clockMhz, *next.clockMhz, Unit::Megahertz)));
    if (!differsInBytes(base.traffic.busBytes(), next.traffic.busBytes()))
        return;
    // Another input changes what is read and what is written; a better kernel usually changes one of them.
    const bool bothDiffer = differsInBytes(base.traffic.busReadBytes, next.traffic.busReadBytes) &&
                            (blocksDiffer || differsInBytes(base.traffic.busWriteBytes, next.traffic.busWriteBytes));
    comparison.isOtherInput = bothDiffer;
    add(u"bytes_moved"_s,
        (bothDiffer
             ? Tr::tr(
                   "Bytes moved differ: %1. This looks like another input shape, so the times may not be comparable.")
             : Tr::tr("Bytes moved differ: %1. This looks like the effect of your change, not like another input."))
            .arg(formatFromTo(base.traffic.busBytes().value_or(0), next.traffic.busBytes().value_or(0), Unit::Bytes)));
}

/// The four questions of the vendor's guide.
void answerForKernels(Comparison &comparison, const KernelAnalysis &base, const KernelAnalysis &next)
{
    const auto answer = [&](const QString &question, Tone tone, const QString &evidence) {
        const QString word = tone == Tone::Good  ? Tr::tr("Yes")
                             : tone == Tone::Bad ? Tr::tr("No, it got worse")
                                                 : Tr::tr("No, about the same");
        comparison.answers.push_back({Tr::tr("%1: %2.").arg(word, evidence), question, tone});
    };
    answer(Tr::tr("Did Task Duration fall?"), comparison.tone(),
           formatFromTo(comparison.baseUs, comparison.newUs, Unit::Microseconds));
    if (!base.limit || !next.limit)
        return;
    const auto sameSide = std::ranges::find(next.sides, base.limit->side, &SideFigures::side);
    if (sameSide != next.sides.end()) {
        const double before = base.limit->timeUs.mean();
        const double after = sameSide->timeOf(base.limit->pipe);
        answer(
            Tr::tr("Did the limiting pipe improve?"), toneOfTime(after - before, before),
            Tr::tr("%1 is busy for %2 on a core; its ratio is %3")
                .arg(base.limit->name(), formatFromTo(before, after, Unit::Microseconds),
                     formatFromTo(base.limit->percent.mean(), sameSide->percentOf(base.limit->pipe), Unit::Percent)));
    }
    const double before = base.mainSide()->imbalance();
    const double after = next.mainSide()->imbalance();
    answer(Tr::tr("Did balance improve?"), toneOfSaving(after - before, 100),
           Tr::tr("imbalance is %1").arg(formatFromTo(before, after, Unit::Percent)));
    const bool isNew = base.limit->stem() != next.limit->stem();
    comparison.answers.push_back(
        {(isNew ? Tr::tr("Yes: it is now %1.") : Tr::tr("No: it is still %1.")).arg(next.limit->name()),
         Tr::tr("Is there a new limit?"), isNew ? Tone::Warn : Tone::Plain});
}

void compareSchedules(Comparison &comparison, const AnalysedRun &base, const ScheduleAnalysis &was,
                      const AnalysedRun &next, const ScheduleAnalysis &now)
{
    if (was.launchUs && now.launchUs) {
        comparison.answers.push_back({formatFromTo(*was.launchUs, *now.launchUs, Unit::Microseconds),
                                      Tr::tr("Whole launch"),
                                      toneOfTime(*now.launchUs - *was.launchUs, *was.launchUs)});
        if (comparison.outcome == Outcome::Faster && comparison.answers.back().tone == Tone::Bad)
            comparison.cautions.push_back(
                {u"launch_slower"_s, Tr::tr("The kernel is faster, but the whole launch is slower.")});
    }
    if (base.tasks() == nullptr || next.tasks() == nullptr)
        return;
    const ScheduleChange change = explainScheduleChange(*base.tasks(), was, *next.tasks(), now);
    addCauses(comparison, change);
    if (std::ranges::none_of(change.kinds,
                             [](const KindChange &kind) { return kind.baseUs.count != 0 && kind.newUs.count != 0; }))
        comparison.cautions.push_back(
            {u"other_tasks"_s, Tr::tr("No kind of task is in both runs. Is this the same operator?")});
    Table &table = comparison.tables.emplace_back(Table{u"kinds"_s,
                                                        Tr::tr("Kinds of task that moved it"),
                                                        {{u"name"_s, Tr::tr("Name")},
                                                         {u"base_count"_s, {}, Unit::Count},
                                                         {u"base_total_us"_s, {}},
                                                         {u"new_count"_s, {}, Unit::Count},
                                                         {u"new_total_us"_s, {}},
                                                         {u"effect_us"_s, {}},
                                                         {{}, Tr::tr("Baseline"), Unit::Microseconds},
                                                         {{}, Tr::tr("This run"), Unit::Microseconds},
                                                         {{}, Tr::tr("Effect"), Unit::Microseconds}}});
    const auto describe = [](const Tally &tally) {
        return tally.count != 0 ? Value(formatCount(tally.count) + u" × "_s + formatMicros(tally.mean())) : Value();
    };
    for (const KindChange &kind : change.kinds) {
        std::vector<Tone> tones(table.columns.size());
        tones.back() = toneOfTime(kind.effectUs, comparison.baseUs);
        table.rows.push_back(
            {kind.name,
             {kind.name, kind.baseUs.count, kind.baseUs.sum, kind.newUs.count, kind.newUs.sum, kind.effectUs,
              describe(kind.baseUs), describe(kind.newUs), formatChange(kind.effectUs, Unit::Microseconds)},
             {.kind = kind.key},
             tones});
    }
    const double work = percentOf(now.ratings.all.busy.sum - was.ratings.all.busy.sum, was.ratings.all.busy.sum);
    comparison.answers.push_back(
        {(std::abs(work) < threshold("tie_pct") ? Tr::tr("No faster: %1 in all.") : Tr::tr("%1 in all."))
             .arg(formatFromTo(was.ratings.all.busy.sum, now.ratings.all.busy.sum, Unit::Microseconds)),
         Tr::tr("Time in tasks"), toneOfSaving(work, 100)});
}

QString confidenceOf(const Comparison &comparison)
{
    const auto range = [](const std::vector<double> &times) {
        const auto [least, most] = std::ranges::minmax(times);
        return times.size() == 1 ? Tr::tr("one launch")
                                 : Tr::tr("%1 launches, %2 to %3")
                                       .arg(formatCount(times.size()), formatMicros(least), formatMicros(most));
    };
    if (comparison.base.timesUs.size() == 1 && comparison.next.timesUs.size() == 1)
        return Tr::tr("One sample on each side; a change under %1 % or %2 counts as a tie.")
            .arg(QString::number(threshold("tie_pct")), formatMicros(threshold("tie_us")));
    return Tr::tr("Medians, tested against the spread. Baseline: %1. This run: %2.")
        .arg(range(comparison.base.timesUs), range(comparison.next.timesUs));
}

} // namespace

Comparison compareRuns(Sampled baseSide, Sampled nextSide)
{
    Comparison comparison{std::move(baseSide), std::move(nextSide)};
    const AnalysedRun &base = *comparison.base.run;
    const AnalysedRun &next = *comparison.next.run;
    if (base.run->ref.kind != next.run->ref.kind) {
        throw Failure(next.run->ref.path,
                      Tr::tr("cannot be compared with the baseline, which is another kind of run (%1 against %2)")
                          .arg(runKindName(next.run->ref.kind), runKindName(base.run->ref.kind)));
    }
    for (Sampled *side : {&comparison.base, &comparison.next}) {
        const std::optional<double> time = side->run->timeUs();
        if (side->path.isEmpty())
            side->path = side->run->run->ref.path;
        if (!time && !side->run->health)
            throw Failure(side->path, Tr::tr("has no measured time to compare"));
        if (side->timesUs.size() <= 1)
            side->timesUs = {time.value_or(0)};
        if (side->isGone)
            comparison.cautions.push_back(
                {u"gone"_s, Tr::tr("%1 has changed or gone; this is what was read before.").arg(side->path)});
        if (side->run->run->isPartial())
            comparison.cautions.push_back(
                {u"partial"_s, Tr::tr("%1 is damaged, so its figures are partial.").arg(side->path)});
    }
    if (!base.timeUs() || !next.timeUs()) {
        comparison.verdict = Tr::tr("There is no measured time to compare, only the health figures.");
        return comparison;
    }
    comparison.baseUs = median(comparison.base.timesUs);
    comparison.newUs = median(comparison.next.timesUs);
    comparison.outcome = judgeChange(comparison.base.timesUs, comparison.next.timesUs);
    const QString size = formatPercent(std::abs(comparison.changePercent()));
    const QString times = formatFromTo(comparison.baseUs, comparison.newUs, Unit::Microseconds);
    comparison.verdict = comparison.outcome == Outcome::Faster   ? Tr::tr("%1 less time: %2.").arg(size, times)
                         : comparison.outcome == Outcome::Slower ? Tr::tr("%1 more time: %2.").arg(size, times)
                                                                 : Tr::tr("A tie: %1.").arg(times);
    comparison.confidence = confidenceOf(comparison);
    if (base.kernel && next.kernel && base.run->kernel && next.run->kernel) {
        cautionAboutKernels(comparison, *base.run->kernel, *base.kernel, *next.run->kernel, *next.kernel);
        answerForKernels(comparison, *base.kernel, *next.kernel);
        addCauses(comparison, explainKernelChange(*base.kernel, *next.kernel));
        if (comparison.isOtherInput) {
            comparison.verdict = Tr::tr("Probably another input, so the times do not compare: %1.").arg(times);
            comparison.reason.clear();
            comparison.answers.clear();
        }
    }
    if (base.schedule && next.schedule)
        compareSchedules(comparison, base, *base.schedule, next, *next.schedule);
    return comparison;
}

} // namespace opscope
