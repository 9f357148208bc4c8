#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/session/loading.h"
#include "core/base/files.h"
#include "core/report/historyreport.h"
#include "core/report/write/jsonwriter.h"

namespace opscope {
namespace {

/// What is kept of a run once its part of the report is written, so that traces do not pile up in memory.
struct ReportedRun {
    RunSummary summary;
    bool wasRead = false;
    JsonObject json;
    Document document;
};

ReportedRun reportOne(const RunRef &ref, const Discovery &found, const Arguments &arguments, const Notes &notes)
{
    ReportedRun reported{{ref}};
    reported.json.set(u"path"_s, relativePath(ref.path, found.root));
    try {
        const RunPtr run = loadAndAnalyse(ref, {arguments.options});
        const QString note = notes.noteFor(ref.path);
        reported.summary = summariseRun(*run->run, arguments.options);
        reported.wasRead = true;
        if (arguments.format == Format::Json) {
            reported.json.set(u"note"_s, note.isEmpty() ? Value() : note);
            reported.json.setDescription(run->description);
        } else {
            reported.document = reportOnRun(run, styleOf(arguments.format), note);
            if (found.runs.size() > 1)
                std::get<Document::Heading>(reported.document.blocks.front()).text = relativePath(ref.path, found.root);
            if (arguments.format != Format::Pdf)
                std::erase_if(reported.document.blocks, [](const Document::Block &block) {
                    return std::holds_alternative<Document::Timeline>(block);
                });
        }
    } catch (const Failure &failure) {
        reported.summary.problems = {{failure.file(), failure.message()}};
        reported.document.add(Document::Heading{1, relativePath(ref.path, found.root)});
        addProblems(reported.document, reported.summary.problems);
    }
    reported.json.setProblems(reported.summary.problems, found.root);
    return reported;
}

} // namespace

ExitStatus runReport(const Arguments &arguments)
{
    const Discovery found = findInputs(arguments, arguments.paths.front());
    const Notes notes = loadNotes();
    std::vector<ReportedRun> runs(found.runs.size());
    forEachRun(found.runs,
               [&](std::size_t index) { runs[index] = reportOne(found.runs[index], found, arguments, notes); });

    DamageLog damage;
    damage.add(found.problems);
    std::vector<RunSummary> summaries;
    std::vector<JsonObject> objects;
    for (ReportedRun &run : runs) {
        damage.add(run.summary.problems);
        summaries.push_back(std::move(run.summary));
        objects.push_back(std::move(run.json));
    }
    if (std::ranges::none_of(runs, &ReportedRun::wasRead))
        return ExitStatus::Failed;

    const std::vector<Measurement> measurements = groupLaunches(summaries);
    const bool hasLaunches = std::ranges::any_of(
        measurements, [](const Measurement &measurement) { return measurement.launches.size() > 1; });
    if (arguments.format == Format::Json) {
        JsonObject root;
        root.set(u"schema"_s, 1, Unit::Count);
        root.setList(u"runs"_s, std::move(objects));
        if (hasLaunches)
            root.setTable(describeLaunches(measurements));
        if (!found.problems.empty())
            root.setProblems(found.problems, found.root);
        writeOutput(arguments, root.toBytes());
        return damage.status();
    }
    Document document;
    if (hasLaunches) {
        document.add(Document::Heading{1, fileNameOf(found.root)});
        document.addTable(describeLaunches(measurements), measurements.size());
    }
    for (ReportedRun &run : runs)
        document.append(std::move(run.document));
    addProblems(document, found.problems);
    writeOutput(arguments, document);
    return damage.status();
}

} // namespace opscope
