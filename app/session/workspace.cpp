#include "app/session/workspace.h"

#include "core/base/files.h"
#include "core/report/selection.h"

#include <QElapsedTimer>

namespace opscope {
namespace {

/// A path that cannot be read leaves a problem in place of its runs.
std::vector<Discovery> discoverAll(const QStringList &paths, const std::stop_token &stop)
{
    std::vector<Discovery> found;
    for (const QString &path : paths) {
        try {
            found.push_back(findRuns(path, stop));
        } catch (const Failure &failure) {
            found.push_back({path, {}, {{failure.file(), failure.message()}}});
        }
    }
    return found;
}

std::vector<RunRef> runsIn(const std::vector<Discovery> &found)
{
    std::vector<RunRef> runs;
    for (const Discovery &discovery : found)
        std::ranges::copy(discovery.runs, std::back_inserter(runs));
    return runs;
}

/// Copies and checkouts give many files one time, so within a few seconds the last by name wins.
QString newestOf(const std::vector<RunRef> &runs)
{
    const qint64 latest = runs.empty() ? 0 : std::ranges::max_element(runs, {}, &RunRef::modifiedMs)->modifiedMs();
    const auto newest =
        std::find_if(runs.rbegin(), runs.rend(), [&](const RunRef &run) { return run.modifiedMs() >= latest - 2000; });
    return newest == runs.rend() ? QString() : newest->path;
}

} // namespace

Workspace::Workspace(Options options) : m_options(std::move(options))
{
    m_watchTimer.setSingleShot(true);
    connect(&m_watchTimer, &QTimer::timeout, this, &Workspace::lookForChanges);
}

void Workspace::open(const QStringList &paths)
{
    m_loadJob.cancel();
    m_findJob.start(
        [paths](const std::stop_token &stop) { return discoverAll(paths, stop); },
        [this, paths](Discoveries found) {
            if (runsIn(found).empty()) {
                Q_EMIT loadingChanged();
                for (const Discovery &discovery : found)
                    Q_EMIT failed(Failure(discovery.problems.front().file, discovery.problems.front().message).text());
                return;
            }
            m_paths.clear();
            for (const Discovery &discovery : found)
                m_paths.append(discovery.root);
            m_summaries.clear();
            m_history.reset();
            m_baselineRun.reset();
            m_selection = {};
            m_current = newestOf(found.back().runs.empty() ? runsIn(found) : found.back().runs);
            m_baseline = found.size() == 2 && !found.back().runs.empty() ? newestOf(found.front().runs) : QString();
            adopt(std::move(found));
            load();
        });
    Q_EMIT loadingChanged();
}

void Workspace::adopt(Discoveries found)
{
    m_found = std::move(found);
    m_runs = runsIn(m_found);
    m_problems.clear();
    for (const Discovery &discovery : m_found)
        std::ranges::copy(discovery.problems, std::back_inserter(m_problems));
    try {
        m_notes = Notes::load();
    } catch (const Failure &failure) {
        m_problems.push_back({failure.file(), failure.message()});
    }
    m_summaries.removeIf(
        [this](const auto &entry) { return find(entry.key()) == nullptr || *find(entry.key()) != entry.value().ref; });
    m_unsettled.reset();
    m_watchJob.cancel();
    m_watchTimer.start(m_watchInterval);
    rebuildHistory();
    summarise();
}

void Workspace::close()
{
    cancel();
    m_watchJob.cancel();
    m_paths.clear();
    m_current.clear();
    m_baseline.clear();
    m_baselineRun.reset();
    adopt({});
    m_watchTimer.stop();
    publish({});
}

void Workspace::reload()
{
    m_findJob.start([paths = m_paths](const std::stop_token &stop) { return discoverAll(paths, stop); },
                    [this](Discoveries found) {
                        m_summaries.clear();
                        m_baselineRun.reset();
                        adopt(std::move(found));
                        m_view.run.reset();
                        m_current = find(m_current) != nullptr ? m_current : newestOf(m_runs);
                        load();
                    });
    Q_EMIT loadingChanged();
}

void Workspace::cancel()
{
    m_findJob.cancel();
    m_loadJob.cancel();
    m_summaryJob.cancel();
    // What is on screen must not pass for the run that was being loaded.
    if (!m_view.run || find(m_view.run->run->ref.path) == nullptr ||
        *find(m_view.run->run->ref.path) != m_view.run->run->ref)
        publish({});
    m_current = m_view.run ? m_view.run->run->ref.path : QString();
    Q_EMIT runsChanged();
    Q_EMIT loadingChanged();
}

void Workspace::showRun(const QString &path)
{
    if (find(path) != nullptr && std::exchange(m_current, path) != path)
        load();
}

void Workspace::setBaseline(const QString &path)
{
    m_baseline = path;
    m_baselineRun = m_view.run && m_view.run->run->ref.path == path ? m_view.run : nullptr;
    load();
}

void Workspace::setOptions(const Options &options)
{
    if (std::exchange(m_options, options) != options && !m_runs.empty())
        reload();
}

const RunRef *Workspace::find(const QString &path) const
{
    const auto found = std::ranges::find(m_runs, path, &RunRef::path);
    return found == m_runs.end() ? nullptr : &*found;
}

const RunSummary *Workspace::summaryOf(const QString &path) const
{
    const auto found = m_summaries.find(path);
    return found == m_summaries.end() ? nullptr : &*found;
}

const Measurement *Workspace::measurementOf(const QString &runPath) const
{
    for (const Round &round : m_history ? std::span(m_history->rounds) : std::span<const Round>()) {
        for (const Measurement &measurement : round.measurements) {
            if (std::ranges::any_of(measurement.launches,
                                    [&](const RunSummary &launch) { return launch.ref.path == runPath; }))
                return &measurement;
        }
    }
    return nullptr;
}

QString Workspace::roundOf(const QString &runPath) const
{
    for (const Round &round : m_history ? std::span(m_history->rounds) : std::span<const Round>()) {
        if (isInside(runPath, round.path))
            return round.path;
    }
    return runPath;
}

QString Workspace::launchesFolder() const
{
    const Measurement *measurement = measurementOf(m_current);
    return measurement != nullptr ? measurement->location : m_current;
}

QString Workspace::shapeNameOf(const QString &runPath) const
{
    const Measurement *measurement = measurementOf(runPath);
    for (const History::Shape &shape :
         measurement != nullptr ? std::span(m_history->shapes) : std::span<const History::Shape>()) {
        if (std::ranges::find(shape.byRound, measurement) != shape.byRound.end())
            return shape.name;
    }
    return {};
}

/// The baseline is a round: each shape is compared with its own partner there.
QString Workspace::partnerInBaselineRound() const
{
    const QString round = roundOf(m_baseline);
    const Measurement *current = measurementOf(m_current);
    if (current == nullptr || round == roundOf(m_current) || shapeNameOf(m_baseline) == shapeNameOf(m_current))
        return m_baseline;
    for (const History::Shape &shape : m_history->shapes) {
        for (const Measurement *candidate : std::ranges::find(shape.byRound, current) != shape.byRound.end()
                                                ? shape.byRound
                                                : std::vector<const Measurement *>()) {
            if (candidate != nullptr && isInside(candidate->location, round))
                return candidate->typical().ref.path;
        }
    }
    return m_baseline;
}

void Workspace::load(const QString &notice)
{
    const RunRef *current = find(m_current);
    if (current == nullptr) {
        m_loadJob.cancel();
        Q_EMIT loadingChanged();
        publish({});
        if (!notice.isEmpty())
            Q_EMIT failed(notice);
        return;
    }
    struct Wanted {
        RunRef ref;
        RunPtr loaded;
        std::vector<double> timesUs;
    };
    const auto want = [&](const RunRef &ref) {
        Wanted wanted{ref, {}, {}};
        for (const RunPtr &run : {m_view.run, m_view.baseline(), m_baselineRun}) {
            if (run && run->run->ref == ref && run->options == m_options)
                wanted.loaded = run;
        }
        // Two launches of one kernel are compared as they are, not by their common median.
        if (const Measurement *measurement = measurementOf(ref.path);
            measurement != nullptr && measurementOf(m_baseline) != measurementOf(m_current))
            wanted.timesUs = measurement->timesUs();
        return wanted;
    };
    const Wanted next = want(*current);
    std::optional<Wanted> base;
    const QString partner = m_baseline.isEmpty() ? QString() : partnerInBaselineRound();
    if (m_baselineRun && m_baselineRun->run->ref.path == partner)
        base = want(m_baselineRun->run->ref);
    else if (const RunRef *ref = find(partner))
        base = want(*ref);
    if (base && base->ref == next.ref)
        base.reset();

    m_progress = std::make_shared<Progress>();
    m_progress->total = (next.loaded ? 0 : next.ref.size()) + (!base || base->loaded ? 0 : base->ref.size());
    using Loaded = std::pair<View, QString>;
    m_loadJob.start(
        [next, base, notice, request = LoadRequest{m_options, {}, m_progress, true}](const std::stop_token &stop) {
            const auto obtain = [&](const Wanted &wanted) {
                return wanted.loaded ? wanted.loaded
                                     : loadAndAnalyse(wanted.ref, {request.options, stop, request.progress, true});
            };
            Loaded loaded{{obtain(next)}, notice};
            try {
                if (base)
                    loaded.first.comparison = std::make_shared<Comparison>(
                        compareRuns({obtain(*base), base->timesUs}, {loaded.first.run, next.timesUs}));
            } catch (const Failure &failure) {
                loaded.second = failure.text();
            }
            return loaded;
        },
        [this](Loaded loaded) {
            for (const RunPtr &run : {loaded.first.baseline(), loaded.first.run}) {
                if (run && !m_baselineRun && run->run->ref.path == m_baseline)
                    m_baselineRun = run;
            }
            publish(std::move(loaded.first));
            Q_EMIT loadingChanged();
            if (!loaded.second.isEmpty())
                Q_EMIT failed(loaded.second);
        },
        [this](const QString &message) {
            publish({});
            Q_EMIT loadingChanged();
            Q_EMIT failed(message);
        });
    Q_EMIT runsChanged();
    Q_EMIT loadingChanged();
}

void Workspace::publish(View view)
{
    const bool isOtherRun = view.run != m_view.run;
    m_view = std::move(view);
    m_view.history = m_history;
    m_view.notes = m_notes.notes;
    // Names carry over to another run; slices and times do not.
    if (isOtherRun)
        m_selection = {.lane = m_selection.lane};
    Q_EMIT viewChanged();
    Q_EMIT selectionChanged(m_selection, Reveal::No);
}

void Workspace::select(const Place &place, Reveal reveal)
{
    if (!place.run.isEmpty())
        return showRun(place.run);
    m_selection = m_view.run ? completePlace(*m_view.run, place) : Place();
    Q_EMIT selectionChanged(m_selection, reveal);
}

void Workspace::summarise()
{
    std::vector<RunRef> missing;
    std::ranges::copy_if(m_runs, std::back_inserter(missing),
                         [&](const RunRef &run) { return !m_summaries.contains(run.path); });
    if (m_runs.size() < 2 || missing.empty())
        return m_summaryJob.cancel();
    m_summaryJob.start(
        [missing, options = m_options](const std::stop_token &stop) { return summariseRuns(missing, {options, stop}); },
        [this](std::vector<RunSummary> summaries) {
            for (RunSummary &summary : summaries)
                m_summaries.emplace(summary.ref.path, std::move(summary));
            rebuildHistory();
            // Only now is it known which run of the baseline's round is the partner.
            if (!m_baseline.isEmpty())
                load();
            else if (m_view.run)
                publish(m_view);
        });
}

void Workspace::rebuildHistory()
{
    std::vector<RunSummary> known;
    for (const RunRef &run : m_runs) {
        if (const RunSummary *summary = summaryOf(run.path))
            known.push_back(*summary);
    }
    m_history = m_runs.size() > 1 ? std::make_shared<const History>(groupLaunches(known), m_notes.shapes) : nullptr;
    Q_EMIT runsChanged();
}

void Workspace::setNote(const QString &roundPath, const QString &text)
{
    m_notes = Notes::saveNote(roundPath, text);
    publish(m_view);
}

void Workspace::setShapeName(const QString &runPath, const QString &name)
{
    const Measurement *measurement = measurementOf(runPath);
    m_notes = Notes::saveShape(measurement != nullptr ? measurement->path() : runPath, name);
    rebuildHistory();
    load();
}

std::optional<double> Workspace::progress() const
{
    if (!m_loadJob.isRunning() || m_progress->total == 0)
        return std::nullopt;
    return std::min(1.0, static_cast<double>(m_progress->done) / static_cast<double>(m_progress->total));
}

// Polling, because a network mount tells no watcher of changes made on another machine.
void Workspace::lookForChanges()
{
    QElapsedTimer timer;
    timer.start();
    m_watchJob.start([paths = m_paths](const std::stop_token &stop) { return discoverAll(paths, stop); },
                     [this, timer](Discoveries found) {
                         m_watchTimer.start(std::max(m_watchInterval, std::chrono::milliseconds(10 * timer.elapsed())));
                         const std::vector<RunRef> now = runsIn(found);
                         if (now == m_runs || isLoading())
                             m_unsettled.reset();
                         else if (std::exchange(m_unsettled, now) == now)
                             applyChanges(std::move(found));
                     });
}

void Workspace::applyChanges(Discoveries found)
{
    std::vector<RunRef> added = runsIn(found);
    std::erase_if(added, [&](const RunRef &run) { return find(run.path) != nullptr; });
    adopt(std::move(found));
    if (!added.empty()) {
        if (m_baseline.isEmpty() && m_view.run && m_view.run->run->ref.kind == added.back().kind &&
            find(m_current) != nullptr) {
            m_baseline = m_current;
            m_baselineRun = m_view.run;
        }
        m_current = newestOf(added);
    } else if (find(m_current) == nullptr && !m_current.isEmpty()) {
        const QString gone = std::exchange(m_current, newestOf(m_runs));
        return load(Failure(gone, Tr::tr("is no longer on disk")).text());
    }
    load();
}

} // namespace opscope
