#include "core/report/selection.h"

#include "core/analysis/trace/neighbours.h"
#include "core/analysis/trace/rangestatistics.h"
#include "core/base/failure.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/datatypes.h"
#include "core/report/describe/healthdescription.h"

#include <QRegularExpression>

#include <ranges>

namespace opscope {
namespace {

constexpr std::size_t linksListed = 30;
constexpr qsizetype longestArgument = 2000;

/// A list of names and values, which leaves out what is empty.
class Facts
{
public:
    void add(const QString &name, const QString &value, Place place = {})
    {
        if (!value.isEmpty())
            m_grid.rows.push_back({{name, Tone::Muted}, {value.left(longestArgument), Tone::Plain, std::move(place)}});
    }
    void appendTo(Document &document, const QString &heading = {})
    {
        if (!heading.isEmpty() && !m_grid.rows.empty())
            document.add(Document::Heading{4, heading});
        if (!m_grid.rows.empty())
            document.add(std::move(m_grid));
    }

private:
    Document::Grid m_grid{{}, {false, false}, {}};
};

void addNeighbours(Document &document, const AnalysedRun &run, SliceId slice, Direction direction)
{
    const Trace &trace = *run.trace();
    const std::vector<SliceId> neighbours = neighboursOf(*run.run, slice, direction);
    Facts facts;
    for (const SliceId other : neighbours | std::views::take(linksListed))
        facts.add(trace.lanes[trace.slices[other].lane].name, trace.nameOf(other), {.slice = other});
    if (neighbours.size() > linksListed)
        facts.add({}, Tr::tr("and %1 more").arg(formatCount(neighbours.size() - linksListed)));
    facts.appendTo(document,
                   (direction == Direction::Backward ? Tr::tr("Predecessors (%1)") : Tr::tr("Successors (%1)"))
                       .arg(formatCount(neighbours.size())));
}

void addTaskFacts(Facts &facts, const AnalysedRun &run, const ScheduleAnalysis &analysis, ExecutionId id)
{
    const Schedule &schedule = *run.tasks();
    const Execution &execution = schedule.executions[id];
    for (const GapPart &part : run.gaps()->before(id)) {
        const SliceId holder = part.heldBy && part.heldBy != id ? schedule.executions[part.heldBy].slice : SliceId();
        if (part.time.length() > 0) {
            facts.add(Tr::tr("Idle: %1").arg(gapCauseName(part.cause)),
                      schedule.time.format(part.time.length()) +
                          (holder ? u"  "_s + run.trace()->nameOf(holder) : QString()),
                      {.slice = holder});
        }
    }
    if (analysis.path) {
        const bool isOnPath = std::ranges::binary_search(analysis.path->steps, id, {}, &CriticalPath::Step::execution);
        facts.add(Tr::tr("Slack"),
                  isOnPath ? Tr::tr("None: it is on the critical path") : schedule.time.format(analysis.slack[id]));
    }
    if (const std::size_t cores = schedule.executionsOf[execution.task].size(); cores > 1)
        facts.add(Tr::tr("Whole task"),
                  Tr::tr("%1 slices over %2")
                      .arg(formatCount(cores), schedule.time.format(schedule.tasks[execution.task].time.length())),
                  {.range = schedule.tasks[execution.task].time});
}

void addKindFacts(Document &document, const AnalysedRun &run, const SliceKind &kind, const Place &place)
{
    const Trace &trace = *run.trace();
    const RangeStatistics statistics =
        measureRange(trace, trace.extent,
                     place.slice && !std::ranges::binary_search(primaryLanes(trace), trace.slices[place.slice].lane)
                         ? std::vector{trace.slices[place.slice].lane}
                         : primaryLanes(trace),
                     kind.key());
    const auto format = [&](double value) { return formatValue(value, trace.time.nativeUnit()); };
    Facts facts;
    if (!statistics.kinds.empty()) {
        const Tally &durations = statistics.kinds.front().durations;
        facts.add(Tr::tr("Count"), formatCount(durations.count), place.slice ? Place{.kind = kind.key()} : Place());
        facts.add(Tr::tr("Mean"), format(durations.mean()));
        facts.add(Tr::tr("Minimum"), format(durations.min));
        facts.add(Tr::tr("Maximum"), format(durations.max), {.slice = statistics.histogram.bins.back().longest});
    }
    const bool isTask = kind.form == NameForm::CannTask;
    facts.add(isTask ? u"leafHash"_s : Tr::tr("Address"), kind.hash);
    facts.add(u"rootHash"_s, kind.rootHash);
    facts.add(isTask ? Tr::tr("Merge hints") : Tr::tr("Operands"), kind.hints);
    for (const QString &line : kind.code.split(u'\n', Qt::SkipEmptyParts))
        facts.add(Tr::tr("Source"), line.section(u'/', -1), {.code = line});
    facts.appendTo(document, place.slice ? Tr::tr("Its kind") : QString());
}

void addArguments(Document &document, const QByteArray &eventJson)
{
    // Python writes NaN, which no strict parser takes.
    static const QRegularExpression notANumber(uR"(([:\[,]\s*)(NaN|-?Infinity|-?\d{20,})(?=\s*[,}\]]))"_s);
    const JsonDocument event(viewOf(QString::fromUtf8(eventJson).replace(notANumber, uR"(\1"\2")"_s).toUtf8()), {});
    Facts facts;
    for (const auto &[key, value] : event["args"].members()) {
        if (key == u"ioperand-hint" || key == u"ooperand-hint") {
            facts.add(key.front() == u'i' ? Tr::tr("Inputs") : Tr::tr("Outputs"),
                      parseOperands(value.text()).join(u'\n'));
        } else if (key == u"syncEvents") {
            for (const JsonValue sync : value.items())
                facts.add(sync["type"].text(),
                          u"#%1  +%2"_s.arg(sync["eventid"].text(), formatMicros(sync["time"].number().value_or(0) -
                                                                                 event["ts"].number().value_or(0))));
        } else if (key != u"execution-hint" && key != u"color" && key != u"hashOrder-hint" && key != u"code") {
            facts.add(key, value.text());
        }
    }
    facts.appendTo(document, Tr::tr("From the file"));
}

void describeSlice(Document &document, const AnalysedRun &run, const Place &place, const QByteArray &eventJson)
{
    const Trace &trace = *run.trace();
    const Slice &slice = trace.slices[place.slice];
    document.add(Document::Heading{3, trace.nameOf(place.slice).left(longestArgument)});
    if (trace.kindOf(place.slice).unfinished)
        document.add(Document::Paragraph{Tr::tr("It never finished."), {}, Tone::Warn});
    Facts facts;
    facts.add(Tr::tr("Duration"), formatMicros(trace.time.micros(slice.duration)));
    if (trace.time.canCountCycles())
        facts.add(Tr::tr("Cycles"),
                  formatValue(static_cast<double>(slice.duration) / trace.time.ticksPerCycle(), Unit::Count));
    facts.add(Tr::tr("Start"), trace.time.format(slice.start - trace.zero));
    facts.add(Tr::tr("Start in the file"),
              trace.time.fileTime(slice.start) + u' ' + unitSymbol(trace.time.nativeUnit()));
    facts.add(Tr::tr("Lane"), trace.laneKey(slice.lane), {.lane = trace.laneKey(slice.lane)});
    if (run.schedule && run.tasks() != nullptr && run.tasks()->executionOfSlice[place.slice])
        addTaskFacts(facts, run, *run.schedule, run.tasks()->executionOfSlice[place.slice]);
    facts.appendTo(document);
    if (!place.file.isEmpty())
        document.add(Document::Paragraph{Tr::tr("Block report and graph"), {}, Tone::Plain, {.file = place.file}});
    addNeighbours(document, run, place.slice, Direction::Backward);
    addNeighbours(document, run, place.slice, Direction::Forward);
    addKindFacts(document, run, trace.kindOf(place.slice), place);
    try {
        if (!eventJson.isEmpty())
            addArguments(document, eventJson);
    } catch (const Failure &) {
        document.add(Document::Code{QString::fromUtf8(eventJson.left(longestArgument))});
    }
}

/// The lane's row of every table that has one.
void describeLane(Document &document, const AnalysedRun &run, const QString &lane)
{
    document.add(Document::Heading{3, lane});
    for (const Table *table : run.description.tables()) {
        const auto row = std::ranges::find_if(
            table->rows, [&](const Row &candidate) { return candidate.place == Place{.lane = lane}; });
        Facts facts;
        for (std::size_t column = 1; row != table->rows.end() && column < table->columns.size(); ++column) {
            if (!row->cells[column].isAbsent() && !table->columns[column].label.isEmpty())
                facts.add(table->columns[column].label, row->cells[column].format(table->columns[column].unit));
        }
        facts.appendTo(document, table->title);
    }
}

} // namespace

QStringList parseOperands(const QString &pythonLiteral)
{
    static const QRegularExpression operand(uR"((-?\d+): \{'shape': (\[[^\]]*\]), 'dtype': (\d+))"_s);
    QStringList lines;
    for (const QRegularExpressionMatch &match : operand.globalMatch(pythonLiteral))
        lines.append(match.captured(1) + u"  "_s + dataTypeName(match.captured(3).toInt()) + u' ' + match.captured(2));
    return lines.isEmpty() && pythonLiteral.size() > 2 ? QStringList{pythonLiteral} : lines;
}

Document describeSelection(const AnalysedRun &run, const Place &place, const QByteArray &eventJson)
{
    Document document;
    const Trace *trace = run.trace();
    if (place.slice) {
        describeSlice(document, run, place, eventJson);
    } else if (trace != nullptr && !place.kind.isEmpty()) {
        if (const auto kind = std::ranges::find(trace->kinds, place.kind, &SliceKind::key);
            kind != trace->kinds.end()) {
            document.add(Document::Heading{3, kind->title()});
            addKindFacts(document, run, *kind, place);
        }
    } else if (!place.lane.isEmpty()) {
        describeLane(document, run, place.lane);
    }
    if (document.blocks.empty())
        document.add(Document::Paragraph{
            trace != nullptr
                ? Tr::tr("Click a task, a gap or a core. Drag for statistics on a range. Press ? for all keys.")
                : Tr::tr("Click a bar or a row to see its figures."),
            {},
            Tone::Muted});
    return document;
}

} // namespace opscope
