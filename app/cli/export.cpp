#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/session/loading.h"
#include "core/base/files.h"
#include "core/report/describe/tracedescription.h"
#include "core/report/historyreport.h"
#include "core/report/write/chromewriter.h"
#include "core/report/write/csvwriter.h"

namespace opscope {
namespace {

ExitStatus exportTrace(const Arguments &arguments, const Discovery &found)
{
    if (found.runs.size() != 1)
        throw Failure(found.root, Tr::tr("holds %1 runs; name the one whose trace you want").arg(found.runs.size()));
    const Run run = loadRun(found.runs.front(), {arguments.options});
    if (!run.trace)
        throw Failure(run.ref.path, Tr::tr("has no timeline"));
    const Trace &trace = *run.trace;
    DamageLog damage;
    damage.add(found.problems);
    damage.add(run.problems);
    writeOutput(arguments, [&](QIODevice &device) { writeChromeTrace(device, run, trace); });
    return damage.status();
}

/// Tables of several runs go below one another, matched by column, with the run's path in front.
void appendRows(Table &all, const Table &part, const QString &runName)
{
    std::vector<std::size_t> places;
    for (const Measure &column : part.columns) {
        const auto found = std::ranges::find_if(
            all.columns, [&](const Measure &known) { return known.key == column.key && known.label == column.label; });
        places.push_back(static_cast<std::size_t>(found - all.columns.begin()));
        if (found == all.columns.end())
            all.columns.push_back(column);
    }
    for (const Row &row : part.rows) {
        Row &added = all.rows.emplace_back(Row{{}, {runName}});
        added.cells.resize(all.columns.size());
        for (std::size_t column = 0; column < places.size(); ++column)
            added.cells[places[column]] = row.cells[column];
    }
}

} // namespace

ExitStatus runExport(const Arguments &arguments)
{
    const Discovery found = findInputs(arguments, arguments.paths.front());
    if (arguments.table == u"trace")
        return exportTrace(arguments, found);
    DamageLog damage;
    damage.add(found.problems);
    if (arguments.table == u"rounds" || arguments.table == u"launches") {
        const std::vector<RunSummary> summaries = summariseRuns(found.runs, {arguments.options});
        for (const RunSummary &summary : summaries)
            damage.add(summary.problems);
        const Notes notes = loadNotes();
        const std::vector<Measurement> measurements = groupLaunches(summaries);
        Table table = arguments.table == u"rounds" ? describeRounds(History(measurements, notes.shapes), notes.notes)
                                                   : describeLaunches(measurements);
        // Scripts need a round's folder, not its brief name.
        for (Row &row : table.slot == Slot::Rounds ? std::span(table.rows) : std::span<Row>())
            row.cells.front() = fileNameOf(row.key);
        writeOutput(arguments, writeCsv(table));
        return damage.status();
    }

    Table all{.columns = found.runs.size() > 1 ? std::vector<Measure>{{u"run"_s}} : std::vector<Measure>()};
    QStringList names;
    for (const RunRef &ref : found.runs) {
        try {
            const RunPtr run = loadAndAnalyse(ref, {arguments.options});
            damage.add(run->run->problems);
            const Table figures = tableOfFigures(run->description);
            std::vector<const Table *> tables = run->description.tables();
            tables.push_back(&figures);
            // The description lists only a trace's largest names.
            Table allKinds;
            if (ref.kind == RunKind::Trace && arguments.table == u"kinds") {
                const Trace &trace = *run->trace();
                allKinds = describeKindsInRange(trace, measureRange(trace, trace.extent, primaryLanes(trace)),
                                                trace.kinds.size());
                tables.insert(tables.begin(), &allKinds);
            }
            std::ranges::transform(tables, std::back_inserter(names), &Table::name);
            if (const auto table = std::ranges::find(tables, arguments.table.toLower(),
                                                     [](const Table *each) { return each->name().toLower(); });
                table != tables.end())
                appendRows(all, **table, relativePath(ref.path, found.root));
        } catch (const Failure &failure) {
            damage.add({{failure.file(), failure.message()}});
        }
    }
    if (names.isEmpty() && damage.status() != ExitStatus::Done)
        return ExitStatus::Failed;
    names.removeDuplicates();
    if (!names.contains(arguments.table, Qt::CaseInsensitive))
        throw Failure(found.root,
                      Tr::tr("has nothing named \"%1\". It has: %2").arg(arguments.table, names.join(u", ")));
    if (all.rows.empty() && arguments.table == u"lines")
        throw Failure(found.root,
                      Tr::tr("names no source lines. Build with -g, and give the object file with --object."));
    for (Row &row : all.rows)
        row.cells.resize(all.columns.size());
    writeOutput(arguments, writeCsv(all));
    return damage.status();
}

} // namespace opscope
