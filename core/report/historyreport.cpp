#include "core/report/historyreport.h"

#include "core/analysis/compare/changes.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/briefname.h"

namespace opscope {
namespace {

Outcome outcomeAt(const History::Shape &shape, std::size_t round)
{
    const Measurement *before = shape.before(round);
    const Measurement *now = shape.byRound[round];
    return before != nullptr && now != nullptr ? judgeChange(before->timesUs(), now->timesUs()) : Outcome::Tie;
}

/// Why a round differs from the one before; empty where that needs more than summaries.
QString causeAt(const History::Shape &shape, std::size_t round)
{
    if (outcomeAt(shape, round) == Outcome::Tie)
        return {};
    const std::optional<KernelAnalysis> &before = shape.before(round)->typical().kernel;
    const std::optional<KernelAnalysis> &now = shape.byRound[round]->typical().kernel;
    return before && now ? explainKernelChange(*before, *now).mainCause : QString();
}

/// Every shape that changed, and the cause of the largest change.
QString whatChanged(const History &history, std::size_t round)
{
    QStringList changes;
    QString cause;
    double largest = 0;
    for (const History::Shape &shape : history.shapes) {
        if (outcomeAt(shape, round) == Outcome::Tie)
            continue;
        const double before = shape.before(round)->medianUs();
        const double change = shape.byRound[round]->medianUs() - before;
        changes.append((history.shapes.size() > 1 ? shape.name + u' ' : QString()) + (change > 0 ? u"+"_s : QString()) +
                       formatPercent(percentOf(change, before)));
        if (std::abs(change) > largest) {
            largest = std::abs(change);
            cause = causeAt(shape, round);
            // Last, so that its cause follows it.
            changes.move(changes.size() - 1, 0);
        }
    }
    std::ranges::reverse(changes);
    return cause.isEmpty() ? changes.join(u"; ") : labelled(changes.join(u"; "), cause);
}

QString nameOf(const Round &round)
{
    return briefName(fileNameOf(round.path));
}

} // namespace

Table describeRounds(const History &history, const RoundNotes &notes)
{
    Table table{.key = u"rounds"_s,
                .title = Tr::tr("Rounds"),
                .columns = {{u"round"_s, Tr::tr("Round")}},
                .slot = Slot::Rounds,
                .json = Table::Json::Omitted};
    for (const History::Shape &shape : history.shapes)
        table.columns.push_back({shape.name, shape.name, Unit::Microseconds, Better::Lower});
    table.columns.push_back({u"change"_s, Tr::tr("What changed")});
    table.columns.push_back({u"note"_s, Tr::tr("Note")});
    table.explanation =
        Tr::tr("Green marks the best round of each shape; red, a round that is slower than the one before.");
    for (std::size_t round = 0; round < history.rounds.size(); ++round) {
        const QString &path = history.rounds[round].path;
        Row &row = table.rows.emplace_back(Row{path, {nameOf(history.rounds[round])}, {}, {Tone::Plain}});
        for (const History::Shape &shape : history.shapes) {
            const Measurement *measurement = shape.byRound[round];
            row.cells.push_back(measurement != nullptr ? Value(measurement->medianUs()) : Value());
            const bool isBest = shape.bestRound == round && shape.isRepeated();
            row.tones.push_back(measurement != nullptr && measurement->typical().isPartial() ? Tone::Warn
                                : isBest                                                     ? Tone::Good
                                : outcomeAt(shape, round) == Outcome::Slower                 ? Tone::Bad
                                                                                             : Tone::Plain);
        }
        row.cells.emplace_back(whatChanged(history, round));
        row.cells.emplace_back(notes.value(path));
    }
    return table;
}

Chart chartTrend(const History &history)
{
    // Shapes may differ a thousandfold, so several are each drawn against their own first round.
    const bool isRelative = history.shapes.size() > 1;
    Plot plot{.yUnit = isRelative ? Unit::Percent : Unit::Microseconds};
    for (const Round &round : history.rounds)
        plot.xNames.append(nameOf(round));
    for (const History::Shape &shape : history.shapes) {
        Plot::Line &line = plot.lines.emplace_back(Plot::Line{shape.name, {}, {}});
        std::optional<double> first;
        for (std::size_t round = 0; round < history.rounds.size(); ++round) {
            if (const Measurement *measurement = shape.byRound[round]) {
                first = first.value_or(measurement->medianUs());
                line.points.emplace_back(static_cast<double>(round), isRelative
                                                                         ? percentOf(measurement->medianUs(), *first)
                                                                         : measurement->medianUs());
                line.places.push_back({.run = measurement->typical().ref.path});
            }
        }
    }
    return {u"trend"_s,
            Slot::Rounds,
            isRelative ? Tr::tr("Time against each shape's first round") : Tr::tr("Time by round"),
            {},
            std::move(plot)};
}

std::vector<Document::Paragraph> historyHighlights(const History &history)
{
    std::vector<Document::Paragraph> lines;
    for (const History::Shape &shape : history.shapes) {
        if (!shape.isRepeated())
            continue;
        const Measurement &best = *shape.byRound[shape.bestRound];
        QString text =
            Tr::tr("%1 is best, at %2.").arg(nameOf(history.rounds[shape.bestRound]), formatMicros(best.medianUs()));
        if (const QString cause = causeAt(shape, shape.bestRound); !cause.isEmpty())
            text = joinSentences({text, Tr::tr("It won by %1.").arg(cause)});
        QStringList ties;
        for (std::size_t round = 0; round < history.rounds.size(); ++round) {
            if (const Measurement *other = shape.byRound[round];
                other != nullptr && other != &best && judgeChange(best.timesUs(), other->timesUs()) == Outcome::Tie)
                ties.append(nameOf(history.rounds[round]));
        }
        if (!ties.isEmpty())
            text =
                joinSentences({text, Tr::tr("Within the noise of it: %1.")
                                         .arg(ties.mid(0, 3).join(u", ") + (ties.size() > 3 ? u" …"_s : QString()))});
        lines.push_back({text, shape.name, Tone::Good, {.run = best.typical().ref.path}});
    }
    for (std::size_t round = 1; round < history.rounds.size(); ++round) {
        std::array<QStringList, 3> names;
        for (const History::Shape &shape : history.shapes)
            names[static_cast<std::size_t>(outcomeAt(shape, round))].append(shape.name);
        if (!names.front().isEmpty() && !names.back().isEmpty())
            lines.push_back(
                {Tr::tr("Wins on %1 but loses on %2.").arg(names.front().join(u", "), names.back().join(u", ")),
                 nameOf(history.rounds[round]), Tone::Warn});
    }
    if (lines.empty())
        lines.push_back(
            {Tr::tr("No two rounds look like the same shape. Give them one shape name to pair them by hand."),
             {},
             Tone::Muted});
    return lines;
}

Document reportOnHistory(const History &history, const RoundNotes &notes)
{
    Document document;
    document.add(Document::Heading{1, Tr::tr("Rounds of %1").arg(fileNameOf(history.folder))});
    for (const Document::Paragraph &line : historyHighlights(history))
        document.add(line);
    Table table = describeRounds(history, notes);
    table.explanation.clear();
    document.addTable(table, table.rows.size());
    document.add(chartTrend(history));
    return document;
}

Table describeLaunches(const std::vector<Measurement> &measurements)
{
    constexpr Unit us = Unit::Microseconds;
    Table table{u"launches"_s,
                Tr::tr("Launches"),
                {{u"name"_s, Tr::tr("Kernel")},
                 {u"count"_s, Tr::tr("Launches"), Unit::Count},
                 {u"median_us"_s, Tr::tr("Median"), us},
                 {u"min_us"_s, Tr::tr("Minimum"), us},
                 {u"max_us"_s, Tr::tr("Maximum"), us},
                 {u"cold_first_us"_s, Tr::tr("Cold first launch"), us}}};
    for (const Measurement &measurement : measurements) {
        const std::vector<double> times = measurement.timesUs();
        const QString name = (measurement.device + u' ' + measurement.typical().kernelName).trimmed();
        table.rows.push_back({measurement.path(),
                              {name, times.size(), median(times), std::ranges::min(times), std::ranges::max(times),
                               measurement.startsCold() ? Value(times.front()) : Value()},
                              {.run = measurement.typical().ref.path},
                              {Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, Tone::Warn}});
        if (measurement.startsCold())
            table.explanation = Tr::tr(
                "A cold first launch is much slower than the rest. Warm up with --warm-up=10, and go by the median.");
    }
    return table;
}

} // namespace opscope
