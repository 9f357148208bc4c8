#include "core/report/describe/pipelinedescription.h"

#include "core/analysis/thresholds.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/describe/tracedescription.h"

#include <ranges>

namespace opscope {
namespace {

QStringList pipesOf(const PipelineAnalysis &analysis, bool onlyWorking)
{
    QStringList pipes;
    for (const SubCoreUse &core : analysis.cores) {
        for (const PipeUse &use : core.pipes) {
            if (!pipes.contains(use.pipe) && (!onlyWorking || !use.working.empty()))
                pipes.append(use.pipe);
        }
    }
    std::ranges::stable_sort(pipes, {}, pipeRank);
    return pipes;
}

const PipeUse *findPipe(const SubCoreUse &core, const QString &pipe)
{
    const auto found = std::ranges::find(core.pipes, pipe, &PipeUse::pipe);
    return found == core.pipes.end() ? nullptr : &*found;
}

/// A time column's key says which unit the input counts in.
QString nativeKey(const QString &stem, const TimeBase &time)
{
    return stem + (time.ticksAreCycles ? u"_cycles"_s : u"_us"_s);
}

void describeSubCores(Section &section, const Trace *trace, const PipelineAnalysis &analysis)
{
    const TimeBase time = trace != nullptr ? trace->time : TimeBase();
    const Unit unit = time.nativeUnit();
    Table &table = section.addTable(u"pipeline.cores"_s, Tr::tr("Cores"),
                                    {{u"name"_s, Tr::tr("Core")},
                                     {u"instructions"_s, Tr::tr("Instructions"), Unit::Count},
                                     {nativeKey(u"span"_s, time), Tr::tr("Span"), unit, Better::Lower},
                                     {nativeKey(u"copying"_s, time), Tr::tr("Copying"), unit, Better::Lower},
                                     {nativeKey(u"computing"_s, time), Tr::tr("Computing"), unit, Better::Lower},
                                     {u"overlap_pct"_s, Tr::tr("Overlap"), Unit::Percent, Better::Higher}});
    if (time.ticksAreCycles)
        table.columns.push_back({u"span_us"_s});
    const QStringList pipes = pipesOf(analysis, false);
    for (const QString &pipe : pipes) {
        for (const QString &figure : {u"instructions"_s, u"occupied_cycles"_s, u"working_us"_s})
            table.columns.push_back({u"pipes."_s + QString(pipe).replace(u'.', u'_') + u'.' + figure,
                                     {},
                                     figure.endsWith(u"us") ? Unit::Microseconds : Unit::Count});
    }
    for (const SubCoreUse &core : analysis.cores) {
        const auto ifTraced = [&](double value) { return core.span.isNothing() ? Value() : Value(value); };
        Row &row = table.rows.emplace_back(
            Row{core.name,
                {core.name, core.instructions, ifTraced(time.native(core.span.length())),
                 ifTraced(time.native(core.copying)), ifTraced(time.native(core.computing)), core.overlapPercent()}});
        if (time.ticksAreCycles)
            row.cells.push_back(ifTraced(time.micros(core.span.length())));
        if (!core.span.isNothing() && !core.pipes.empty())
            row.place.lane = trace->laneKey(core.pipes.front().lane);
        for (const QString &pipe : pipes) {
            const PipeUse *use = findPipe(core, pipe);
            row.cells.push_back(use != nullptr ? Value(use->instructions) : Value());
            row.cells.push_back(use != nullptr && use->lane && time.ticksAreCycles ? Value(use->occupied) : Value());
            row.cells.push_back(use != nullptr && use->lane ? Value(time.micros(totalLength(use->working))) : Value());
        }
    }
}

void addPipelineCharts(Section &section, const Trace &trace, const PipelineAnalysis &analysis)
{
    Bars bars{.unit = trace.time.nativeUnit()};
    Heatmap heatmap = heatmapOverTime(trace.time, trace.extent);
    heatmap.valueName = Tr::tr("Busy");
    heatmap.higherIsWorse = false;
    for (const QString &pipe : pipesOf(analysis, true)) {
        bars.series.push_back({pipe, inkOfPipe(pipe), {}});
        heatmap.legend.push_back(bars.series.back());
    }
    for (const SubCoreUse &core : analysis.cores | std::views::filter([](const SubCoreUse &use) {
                                      return !use.span.isNothing() && !use.pipes.empty();
                                  })) {
        bars.categories.append(core.name);
        bars.places.push_back({.lane = trace.laneKey(core.pipes.front().lane)});
        for (Series &series : bars.series) {
            const PipeUse *use = findPipe(core, series.name);
            series.values.push_back(use != nullptr ? trace.time.native(totalLength(use->working)) : 0);
            if (use == nullptr || use->working.empty())
                continue;
            heatmap.rows.append(QString(core.name).remove(u"core"_s) + u' ' + use->pipe);
            heatmap.rowPlaces.push_back({.lane = trace.laneKey(use->lane)});
            auto span = use->working.begin();
            for (std::size_t column = 0; column < heatmap.columnCount; ++column) {
                const TimeRange step = stepOf(heatmap, column);
                Ticks busy = 0;
                for (; span != use->working.end() && span->end <= step.end; ++span)
                    busy += span->clippedTo(step).length();
                busy += span != use->working.end() ? span->clippedTo(step).length() : 0;
                heatmap.values.push_back(
                    static_cast<float>(percentOf(static_cast<double>(busy), static_cast<double>(step.length()))));
                heatmap.inks.push_back(series.ink);
            }
        }
    }
    const QString explanation = Tr::tr("The union of working spans; waits and set flags are left out.");
    section.charts.push_back(
        {u"bars"_s, Slot::Bars, Tr::tr("Working time of each pipe"), explanation, std::move(bars)});
    section.charts.push_back(
        {u"heatmap"_s, Slot::Heatmap, Tr::tr("Activity over time"), explanation, std::move(heatmap)});
}

void describeWaits(Section &section, const Trace &trace, const PipelineAnalysis &analysis)
{
    Table &table =
        section.addTable(u"pipeline.waits"_s, Tr::tr("Who waits for whom"),
                         {{u"core"_s, Tr::tr("Core")},
                          {u"pipe"_s, Tr::tr("Pipe")},
                          {{}, Tr::tr("Waits for")},
                          {u"setter"_s},
                          {nativeKey(u"time"_s, trace.time), Tr::tr("Time"), trace.time.nativeUnit(), Better::Lower},
                          {u"share_pct"_s, Tr::tr("Share of the span"), Unit::Percent, Better::Lower}});
    for (const SubCoreUse &core : analysis.cores) {
        for (const WaitCharge &wait : core.waits) {
            table.rows.push_back({core.name + wait.waiter + wait.cause,
                                  {core.name, wait.waiter, waitCauseName(wait),
                                   wait.cause.isEmpty() ? u"other_core"_s : wait.cause, trace.time.native(wait.time),
                                   percentOf(static_cast<double>(wait.time), static_cast<double>(core.span.length()))},
                                  {.slice = wait.longest}});
        }
    }
    std::ranges::stable_sort(table.rows, std::greater(), [](const Row &row) { return *row.cells[4].number(); });
}

std::vector<Measure> costColumns(const TimeBase &time)
{
    return {
        {u"call_count"_s, Tr::tr("Calls"), Unit::Count, Better::Lower},
        {nativeKey(u"work"_s, time), Tr::tr("Work"), time.nativeUnit(), Better::Lower,
         Tr::tr(
             "From issue to retirement, so queueing counts. Summed for an instruction; for a line, the union on each core.")},
        {nativeKey(u"wait"_s, time), Tr::tr("Waiting"), time.nativeUnit(), Better::Lower,
         Tr::tr("Waits, barriers and set flags.")}};
}

void describeHotSpots(Section &section, const Trace &trace, const PipelineAnalysis &analysis)
{
    const auto addTable = [&](const QString &key, const QString &title, std::vector<Measure> first) -> Table & {
        std::ranges::copy(costColumns(trace.time), std::back_inserter(first));
        return section.tables.emplace_back(
            Table{key, title, std::move(first), {}, Slot::HotSpots, Table::Json::Omitted});
    };
    Table &instructions =
        addTable(u"instructions"_s, Tr::tr("Hot instructions"),
                 {{u"name"_s, Tr::tr("Instruction")}, {u"addr"_s, Tr::tr("Address")}, {u"pipe"_s, Tr::tr("Pipe")}});
    instructions.columns.insert(instructions.columns.end(), {{u"line"_s}, {u"detail"_s}});
    for (const HotSpot &spot : analysis.instructions) {
        const SliceKind &kind = trace.kinds[spot.kind];
        instructions.rows.push_back({spot.key,
                                     {kind.label, kind.hash, spot.pipe, spot.calls, spot.work, spot.waiting,
                                      kind.code.section(u'\n', 0, 0), kind.hints},
                                     {.kind = spot.key, .code = kind.code.section(u'\n', 0, 0)}});
    }
    Table &lines = addTable(u"lines"_s, Tr::tr("Hot source lines"), {{u"line"_s}, {u"short_line"_s, Tr::tr("Line")}});
    lines.explanation = Tr::tr("A line includes what is inlined into it, so lines do not add up.");
    for (const HotSpot &spot : analysis.lines)
        lines.rows.push_back(
            {spot.key, {spot.key, fileNameOf(spot.key), spot.calls, spot.work, spot.waiting}, {.code = spot.key}});
}

/// As the files have them: they sum spans, or merge them wrongly, so they need not match ours.
void describeProducerTables(Section &section, const Pipeline &pipeline)
{
    for (const bool isLines : {false, true}) {
        Table table{isLines ? u"file_lines"_s : u"file_instructions"_s,
                    isLines ? Tr::tr("Source lines, from the CSV files") : Tr::tr("Instructions, from the CSV files"),
                    {{u"core"_s, Tr::tr("Core")},
                     {u"name"_s, Tr::tr("Name")},
                     {u"call_count"_s, Tr::tr("Calls"), Unit::Count},
                     {u"cycles"_s, Tr::tr("Cycles"), Unit::Count, Better::Lower},
                     {u"running_time_us"_s, Tr::tr("Time"), Unit::Microseconds, Better::Lower}},
                    {},
                    Slot::HotSpots,
                    Table::Json::Omitted,
                    true};
        for (const Pipeline::SubCore &core : pipeline.cores) {
            for (const CostRow &row : isLines ? core.lines : core.instructions) {
                table.rows.push_back(
                    {core.name + row.key,
                     {core.name, (row.name + u' ' + row.key).trimmed(), row.calls, row.cycles, row.runningUs},
                     isLines ? Place{.code = row.key} : Place{.kind = row.key + u' ' + row.name}});
            }
        }
        if (!table.rows.empty())
            section.tables.push_back(std::move(table));
    }
}

QString spanLabel(const TimeBase &time)
{
    const QString clock = formatValue(time.ticksPerMicrosecond, Unit::Megahertz);
    if (!time.ticksAreCycles)
        return Tr::tr("Span");
    return time.clockMhz ? Tr::tr("Time at %1").arg(clock) : Tr::tr("Time at %1 (assumed)").arg(clock);
}

/// Ours where instructions know their lines, else the producer's.
std::vector<HotSpot> linesWithCost(const Run &run, const PipelineAnalysis &analysis)
{
    std::vector<HotSpot> lines = analysis.lines;
    for (const Pipeline::SubCore &core :
         analysis.lines.empty() ? std::span(run.pipeline->cores) : std::span<const Pipeline::SubCore>()) {
        for (const CostRow &row : core.lines)
            lines.push_back({.key = row.key, .calls = row.calls, .work = row.cycles});
    }
    return lines;
}

} // namespace

Ink inkOfPipe(const QString &pipe)
{
    static const QHash<QString, Ink> inks{{u"MTE2"_s, Ink::Mte2},     {u"MTE1"_s, Ink::Mte1},
                                          {u"CUBE"_s, Ink::Cube},     {u"FIXP"_s, Ink::Fixpipe},
                                          {u"VECTOR"_s, Ink::Vector}, {u"MTE3"_s, Ink::Mte3}};
    return pipe.startsWith(u"RVEC")     ? Ink::Vector
           : pipe.startsWith(u"SCALAR") ? Ink::Scalar
                                        : inks.value(pipe, pipe == u"FLOWCTRL"     ? Ink::Unknown
                                                           : pipe == cacheMissLane ? Ink::Predecessor
                                                                                   : Ink::Neutral);
}

void describePipeline(Description &description, const Run &run, const PipelineAnalysis &analysis)
{
    const Trace *trace = run.trace ? &*run.trace : nullptr;
    Section &section = description.addSection(Tr::tr("Pipes"));
    const SubCoreUse &main = analysis.cores[analysis.mainCore];
    if (trace != nullptr) {
        const TimeBase &time = trace->time;
        const auto share = [&](Ticks part) {
            return percentOf(static_cast<double>(part), static_cast<double>(main.span.length()));
        };
        if (time.ticksAreCycles)
            section
                .add({u"pipeline.span_cycles"_s, Tr::tr("Span"), Unit::Cycles, Better::Lower,
                      Tr::tr("From the first slice's start to the last slice's end, on any lane.")},
                     trace->extent.length())
                .headline();
        section
            .add({u"pipeline.span_us"_s, spanLabel(time), Unit::Microseconds, Better::Lower,
                  time.ticksAreCycles && !time.clockMhz
                      ? Tr::tr("These files do not tell the clock. Choose the chip or the clock if it is not this one.")
                      : Tr::tr("From the first slice's start to the last slice's end, on any lane.")},
                 time.micros(trace->extent.length()))
            .headline();
        section
            .add({u"pipeline.main_core"_s, Tr::tr("Busiest core"), Unit::Plain, Better::Neither,
                  Tr::tr("The one that copies and computes longest. The figures after it are its own.")},
                 main.name)
            .headline();
        section
            .add({u"pipeline.copying_pct"_s, Tr::tr("Copying"), Unit::Percent, Better::Neither,
                  Tr::tr("The union of MTE and FIXP work, over the core's span.")},
                 share(main.copying))
            .headline();
        section
            .add({u"pipeline.computing_pct"_s, Tr::tr("Computing"), Unit::Percent, Better::Higher,
                  Tr::tr("The union of cube and vector work, over the core's span.")},
                 share(main.computing))
            .headline();
        section
            .add({u"pipeline.overlap_pct"_s, Tr::tr("Overlap"), Unit::Percent, Better::Higher,
                  Tr::tr("Time with both, over the shorter of the two.")},
                 main.overlapPercent())
            .headline();
        description.findings = findPipelineFaults(*trace, analysis);
        if (analysis.lacksWorkingCores) {
            description.verdict = Tr::tr("The cores that do the work left no trace; times are those of the others.");
        } else if (!main.waits.empty() && share(main.waits.front().time) >= threshold("simulated_saving_pct")) {
            const WaitCharge &wait = main.waits.front();
            description.verdict =
                Tr::tr("On %1, %2 waits for %3 for %4 of the time.")
                    .arg(main.name, wait.waiter, waitCauseName(wait), formatPercent(share(wait.time)));
        } else {
            description.verdict =
                Tr::tr("%1 copies for %2 of the time and computes for %3.")
                    .arg(main.name, formatPercent(share(main.copying)), formatPercent(share(main.computing)));
        }
        section
            .add({u"pipeline.clock_mhz"_s, Tr::tr("Clock"), Unit::Megahertz, Better::Neither,
                  Tr::tr("As chosen, or else from the length of a set flag in msprof's trace, which is one cycle.")},
                 time.clockMhz)
            .needs(Tr::tr("These files do not tell the clock. Choose the chip or the clock."));
        addPipelineCharts(section, *trace, analysis);
    }
    section.add({u"pipeline.sub_cores"_s, Tr::tr("Number of cores"), Unit::Count}, analysis.cores.size()).headline();
    describeSubCores(section, trace, analysis);
    if (trace != nullptr)
        describeWaits(section, *trace, analysis);
    Section &hot = description.addSection(Tr::tr("Hot spots"));
    if (trace != nullptr)
        describeHotSpots(hot, *trace, analysis);
    describeProducerTables(hot, *run.pipeline);
}

QStringList sourceFilesOf(const Run &run, const PipelineAnalysis &analysis)
{
    QStringList files;
    for (const HotSpot &line : linesWithCost(run, analysis))
        files.append(line.key.section(u':', 0, -2));
    files.removeDuplicates();
    return files;
}

Table describeSource(const Run &run, const PipelineAnalysis &analysis, const QString &file)
{
    const bool isOurs = run.trace && !analysis.lines.empty();
    Table table{u"source"_s, file, {{u"line"_s, Tr::tr("Line"), Unit::Identifier}}};
    std::ranges::copy(costColumns(isOurs ? run.trace->time : TimeBase{.ticksAreCycles = true}),
                      std::back_inserter(table.columns));
    table.columns.push_back({u"text"_s, Tr::tr("Source")});
    const QStringList text =
        run.pipeline->sources.contains(file) ? run.pipeline->sources.value(file).split(u'\n') : QStringList();
    std::map<qsizetype, HotSpot> costs;
    for (qsizetype line = 1; line <= text.size(); ++line)
        costs[line] = {};
    double most = 0;
    for (const HotSpot &spot : linesWithCost(run, analysis)) {
        if (spot.key.section(u':', 0, -2) != file)
            continue;
        HotSpot &cost = costs[spot.key.section(u':', -1).toInt()];
        cost = {
            .calls = cost.calls + spot.calls, .work = cost.work + spot.work, .waiting = cost.waiting + spot.waiting};
        most = std::max(most, cost.work);
    }
    for (const auto &[line, cost] : costs) {
        const QString key = file + u':' + QString::number(line);
        const auto unlessZero = [](double value) { return value > 0 ? Value(value) : Value(QString()); };
        const Tone tone = cost.work > most / 4 ? Tone::Bad : cost.work > most / 20 ? Tone::Warn : Tone::Plain;
        table.rows.push_back({key,
                              {line, unlessZero(cost.calls), unlessZero(cost.work), unlessZero(cost.waiting),
                               text.value(line - 1).replace(u'\t', u"    "_s).remove(u'\r')},
                              cost.calls > 0 ? Place{.code = key} : Place(),
                              {Tone::Muted, Tone::Muted, tone, Tone::Muted}});
    }
    return table;
}

} // namespace opscope
