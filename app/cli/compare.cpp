#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/session/loading.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/comparisonreport.h"
#include "core/report/historyreport.h"
#include "core/report/write/jsonwriter.h"

#include <QDir>

namespace opscope {
namespace {

class CompareCommand
{
public:
    explicit CompareCommand(const Arguments &arguments) : m_arguments(arguments), m_notes(loadNotes()) {}

    ExitStatus run()
    {
        for (const QString &path : m_arguments.paths)
            m_rounds.push_back(readRound(path));
        if (m_rounds.size() == 1) {
            comparePairs(m_history.emplace(m_rounds.front().measurements, m_notes.shapes).steps());
        } else {
            for (std::size_t index = 1; index < m_rounds.size(); ++index)
                comparePairs(pairRounds(m_rounds[index - 1], m_rounds[index], m_notes.shapes));
        }
        if (m_pairs.empty()) {
            printError(Tr::tr("No two runs could be paired."));
            for (const QString &path : std::as_const(m_unpaired))
                printError(Failure(path, Tr::tr("has no partner")).text());
            return ExitStatus::Failed;
        }
        m_arguments.format == Format::Json ? writeJson() : writeDocument();
        return m_isSlower ? ExitStatus::Slower : m_damage.status();
    }

private:
    Round readRound(const QString &path)
    {
        const Discovery &found = m_found.emplace_back(findInputs(m_arguments, path));
        const std::vector<RunSummary> summaries = summarise(found.runs);
        m_damage.add(found.problems);
        for (const RunSummary &summary : summaries) {
            m_damage.add(summary.problems);
            if (!summary.timeUs)
                m_unpaired.append(shown(summary.ref.path));
        }
        return {found.root, groupLaunches(summaries)};
    }

    /// Of two lone runs both will be needed whole, so they are read only once.
    std::vector<RunSummary> summarise(const std::vector<RunRef> &runs)
    {
        if (runs.size() > 1 || m_arguments.paths.size() != 2)
            return summariseRuns(runs, {m_arguments.options});
        const RunPtr run = loadAndAnalyse(runs.front(), {m_arguments.options});
        m_loaded.insert(runs.front().path, run);
        return {summariseRun(*run->run, m_arguments.options)};
    }

    /// As the user wrote it on the command line.
    QString shown(const QString &path) const
    {
        for (std::size_t index = m_found.size(); index-- > 0;) {
            if (isInside(path, m_found[index].root))
                return QDir::cleanPath(m_arguments.paths[static_cast<qsizetype>(index)] +
                                       path.sliced(m_found[index].root.size()));
        }
        return path;
    }

    /// A round is the new side of one pair and the base of the next, so the latest of each is kept.
    Sampled load(const Measurement &measurement, bool keep)
    {
        const RunRef &ref = measurement.typical().ref;
        const RunPtr run =
            m_loaded.contains(ref.path) ? m_loaded.take(ref.path) : loadAndAnalyse(ref, {m_arguments.options});
        m_damage.add(run->run->problems);
        if (keep && m_rounds.size() != 2)
            m_loaded.insert(ref.path, run);
        return {run, measurement.timesUs(), shown(measurement.path())};
    }

    void comparePairs(const Pairing &pairing)
    {
        for (const Measurement *measurement : pairing.unpaired)
            m_unpaired.append(shown(measurement->path()));
        for (const auto &[base, next] : pairing.pairs) {
            try {
                Sampled before = load(*base, false);
                addPair(compareRuns(std::move(before), load(*next, true)), *next,
                        pairing.pairs.size() == 1 && m_rounds.size() == 2);
            } catch (const Failure &failure) {
                m_damage.add({{failure.file(), failure.message()}});
            }
        }
    }

    void addPair(const Comparison &comparison, const Measurement &next, bool isOnlyPair)
    {
        const QString note = m_notes.noteFor(next.path());
        if (m_arguments.failIfSlower && comparison.changePercent() > *m_arguments.failIfSlower) {
            m_isSlower = true;
            printError(Failure(comparison.next.path, comparison.verdict).text());
        }
        if (m_arguments.format != Format::Json) {
            m_document.append(reportOnComparison(comparison, styleOf(m_arguments.format), isOnlyPair));
            if (!note.isEmpty())
                m_document.add(Document::Paragraph{note, Tr::tr("Note")});
        }
        JsonObject &pair = m_pairs.emplace_back();
        pair.set(u"base"_s, comparison.base.path);
        pair.set(u"new"_s, comparison.next.path);
        pair.set(u"base_us"_s, comparison.baseUs);
        pair.set(u"new_us"_s, comparison.newUs);
        pair.set(u"change_pct"_s, comparison.changePercent());
        pair.set(u"base_samples"_s, comparison.base.timesUs.size(), Unit::Count);
        pair.set(u"new_samples"_s, comparison.next.timesUs.size(), Unit::Count);
        pair.set(u"outcome"_s,
                 std::array{u"faster"_s, u"tie"_s, u"slower"_s}[static_cast<std::size_t>(comparison.outcome)]);
        pair.set(u"verdict"_s, joinSentences({comparison.verdict, comparison.reason}));
        pair.set(u"note"_s, note.isEmpty() ? Value() : note);
        Table cautions{u"cautions"_s, {}, {{u"code"_s}, {u"message"_s}}};
        for (const Comparison::Caution &caution : comparison.cautions)
            cautions.rows.push_back({{}, {caution.code, caution.message}});
        pair.setTable(cautions);
        pair.setTable(tableOfFigures(comparison.next.run->description, &comparison.base.run->description));
        for (const Table &table : comparison.tables)
            pair.setTable(table);
    }

    void writeJson()
    {
        JsonObject root;
        root.set(u"schema"_s, 1, Unit::Count);
        root.setList(u"pairs"_s, std::move(m_pairs));
        root.setTexts(u"unpaired"_s, m_unpaired);
        if (m_history) {
            Table best{u"best"_s, {}, {{u"shape"_s}, {u"path"_s}, {u"round"_s}, {u"time_us"_s}}};
            for (const History::Shape &shape : m_history->shapes) {
                const Measurement &winner = *shape.byRound[shape.bestRound];
                best.rows.push_back({{},
                                     {shape.name, shown(winner.path()), shown(m_history->rounds[shape.bestRound].path),
                                      winner.medianUs()}});
            }
            root.setTable(best);
        }
        writeOutput(m_arguments, root.toBytes());
    }

    void writeDocument()
    {
        Document document = m_history ? reportOnHistory(*m_history, m_notes.notes) : Document();
        if (!m_history && m_pairs.size() > 1)
            document.add(Document::Heading{1, Tr::tr("Comparison")});
        document.append(std::move(m_document));
        if (!m_unpaired.isEmpty())
            document.add(Document::Heading{2, Tr::tr("Runs without a partner")});
        for (const QString &path : std::as_const(m_unpaired))
            document.add(Document::Paragraph{path});
        writeOutput(m_arguments, document);
    }

    const Arguments &m_arguments;
    Notes m_notes;
    DamageLog m_damage;
    std::vector<Discovery> m_found;
    std::deque<Round> m_rounds;
    std::optional<History> m_history;
    QHash<QString, RunPtr> m_loaded;
    std::vector<JsonObject> m_pairs;
    QStringList m_unpaired;
    Document m_document;
    bool m_isSlower = false;
};

} // namespace

ExitStatus runCompare(const Arguments &arguments)
{
    return CompareCommand(arguments).run();
}

} // namespace opscope
