#include "app/session/workspace.h"

#include "core/base/files.h"
#include "core/base/memory.h"

namespace opscope {
namespace {

/// Copies and checkouts give many files one time, so within a few seconds the last by name wins.
QString newestOf(const std::vector<RunRef> &runs)
{
    const qint64 latest = runs.empty() ? 0 : std::ranges::max_element(runs, {}, &RunRef::modifiedMs)->modifiedMs();
    const auto newest =
        std::find_if(runs.rbegin(), runs.rend(), [&](const RunRef &run) { return run.modifiedMs() >= latest - 2000; });
    return newest == runs.rend() ? QString() : newest->path;
}

/// A run to show, which may be in memory already.
struct Wanted {
    RunRef ref;
    RunPtr loaded;
    std::vector<double> timesUs;
    bool isGone = false;

    bool isShownAs(const Sampled &side) const
    {
        return loaded == side.run && isGone == side.isGone &&
               (timesUs == side.timesUs || std::max(timesUs.size(), side.timesUs.size()) <= 1);
    }
};

} // namespace

Workspace::Workspace(Options options) : m_options(std::move(options))
{
    connect(&m_watcher, &RunWatcher::changed, this, &Workspace::applyChanges);
}

void Workspace::open(const QStringList &paths, const QString &shown)
{
    m_findJob.start(
        [paths](const std::stop_token &stop) { return discoverAll(paths, stop); },
        [this, shown](const Discoveries &found) {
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
            m_isBaselineAutomatic = false;
            adopt(found);
            m_current = find(shown) != nullptr ? shown : m_current;
            load();
        });
    Q_EMIT loadingChanged();
}

void Workspace::compareWith(const QString &path)
{
    const RunRef *current = find(m_current);
    // A run inside an archive has no path of its own.
    open({path, current != nullptr && !current->unpacked ? currentLaunches().root : m_paths.last()}, m_current);
}

void Workspace::adopt(const Discoveries &found)
{
    m_runs = runsIn(found);
    m_problems.clear();
    for (const Discovery &discovery : found)
        std::ranges::copy(discovery.problems, std::back_inserter(m_problems));
    try {
        m_notes = Notes::load();
    } catch (const Failure &failure) {
        m_problems.push_back({failure.file(), failure.message()});
    }
    m_summaries.removeIf(
        [this](const auto &entry) { return find(entry.key()) == nullptr || *find(entry.key()) != entry.value().ref; });
    m_summaryJob.cancel();
    m_watcher.watch(m_paths, m_runs);
    rebuildHistory();
}

void Workspace::close()
{
    cancel();
    m_paths.clear();
    m_current.clear();
    m_baseline.clear();
    m_baselineRun.reset();
    adopt({});
    publish({});
}

void Workspace::reload()
{
    m_findJob.start(
        [paths = m_paths, kept = m_baselineRun, options = m_options](const std::stop_token &stop) {
            Discoveries found = discoverAll(paths, stop);
            // A baseline whose files were overwritten cannot be read again, only analysed again.
            const bool isOnlyCopy = kept && std::ranges::count(runsIn(found), kept->run->ref) == 0;
            return std::pair(std::move(found), isOnlyCopy ? analyseRun(kept->run, options) : nullptr);
        },
        [this](const std::pair<Discoveries, RunPtr> &result) {
            m_summaries.clear();
            m_baselineRun = result.second;
            adopt(result.first);
            m_view = {};
            m_current = find(m_current) != nullptr ? m_current : newestOf(m_runs);
            load();
        });
    Q_EMIT loadingChanged();
}

void Workspace::announce()
{
    Q_EMIT runsChanged();
    publish(m_view);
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
    m_isBaselineAutomatic = false;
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
    return m_history ? m_history->measurementOf(runPath) : nullptr;
}

QString Workspace::roundOf(const QString &runPath) const
{
    const Round *round = m_history ? m_history->roundOf(runPath) : nullptr;
    return round != nullptr ? round->path : runPath;
}

Discovery Workspace::currentLaunches() const
{
    const Measurement *measurement = measurementOf(m_current);
    Discovery launches{measurement != nullptr ? measurement->location : m_current};
    std::ranges::copy_if(m_runs, std::back_inserter(launches.runs),
                         [&](const RunRef &run) { return isInside(run.path, launches.root); });
    return launches;
}

QString Workspace::shapeNameOf(const QString &runPath) const
{
    const History::Shape *shape = m_history ? m_history->shapeOf(runPath) : nullptr;
    return shape != nullptr ? shape->name : QString();
}

/// The baseline is a round: each shape is compared with its own partner there. Only the user may compare two shapes.
QString Workspace::effectiveBaseline() const
{
    if (m_baseline.isEmpty() || !m_history)
        return m_baseline;
    const History::Shape *shape = m_history->shapeOf(m_current);
    if (shape != nullptr && shape == m_history->shapeOf(m_baseline))
        return m_baseline;
    if (m_isBaselineAutomatic) {
        const Measurement *before = m_history->previousOf(m_current);
        return before != nullptr ? before->typical().ref.path : QString();
    }
    const Measurement *partner = m_history->partnerOf(m_current, m_baseline);
    return partner != nullptr && roundOf(m_baseline) != roundOf(m_current) ? partner->typical().ref.path : m_baseline;
}

void Workspace::load(const QString &notice)
{
    const RunRef *current = find(m_current);
    if (current == nullptr) {
        m_loadJob.cancel();
        return finishLoading({}, notice);
    }
    const auto want = [&](const RunRef &ref) {
        Wanted wanted{ref, inMemory(ref), {}, std::ranges::find(m_runs, ref) == m_runs.end()};
        // Two launches of one kernel are compared as they are, not by their common median.
        if (const Measurement *measurement = measurementOf(ref.path);
            measurement != nullptr && !wanted.isGone && measurementOf(m_baseline) != measurementOf(m_current))
            wanted.timesUs = measurement->timesUs();
        return wanted;
    };
    const Wanted next = want(*current);
    std::optional<Wanted> base;
    const QString partner = effectiveBaseline();
    if (m_baselineRun && m_baselineRun->run->ref.path == partner)
        base = want(m_baselineRun->run->ref);
    else if (const RunRef *ref = find(partner))
        base = want(*ref);
    if (base && base->ref == next.ref)
        base.reset();
    // A new comparison of the same runs would reset the zoom and the markers.
    if (const auto shown = m_view.comparison;
        base && shown && base->isShownAs(shown->base) && next.isShownAs(shown->next)) {
        m_loadJob.cancel();
        return finishLoading(m_view, notice);
    }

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
                    loaded.first.comparison = std::make_shared<Comparison>(compareRuns(
                        {obtain(*base), base->timesUs, {}, base->isGone}, {loaded.first.run, next.timesUs}));
            } catch (const Failure &failure) {
                loaded.second = failure.text();
            }
            return loaded;
        },
        [this](Loaded loaded) { finishLoading(std::move(loaded.first), loaded.second); },
        [this](const QString &message) { finishLoading({}, message); });
    Q_EMIT runsChanged();
    Q_EMIT loadingChanged();
}

void Workspace::finishLoading(View view, const QString &notice)
{
    for (const RunPtr &run : {view.baseline(), view.run}) {
        if (run && !m_baselineRun && run->run->ref.path == m_baseline)
            m_baselineRun = run;
    }
    publish(std::move(view));
    Q_EMIT loadingChanged();
    if (!notice.isEmpty())
        Q_EMIT failed(notice);
    summarise();
}

void Workspace::publish(View view)
{
    const bool isOtherRun = view.run != m_view.run;
    const auto previous = std::make_shared<View>(std::exchange(m_view, std::move(view)));
    m_view.history = m_history;
    m_view.notes = m_notes.notes;
    // Names carry over to another run; slices and times do not.
    if (isOtherRun)
        m_selection = {.lane = m_selection.lane};
    Q_EMIT viewChanged();
    Q_EMIT selectionChanged(m_selection, Reveal::No);
    // Freeing a large run takes too long for the window's thread.
    if (isOtherRun || previous->comparison != m_view.comparison) {
        m_releaseJob.start(
            [previous](const std::stop_token &) {
                *previous = {};
                releaseFreeMemory();
                return true;
            },
            [](bool) {});
    }
}

void Workspace::select(const Place &place, Reveal reveal)
{
    if (!place.run.isEmpty())
        return showRun(place.run);
    m_selection = m_view.run ? completePlace(*m_view.run, place) : Place();
    Q_EMIT selectionChanged(m_selection, reveal);
}

// After the shown runs, so that they have all cores and are not read twice.
void Workspace::summarise()
{
    std::vector<RunRef> missing;
    std::vector<RunPtr> loaded;
    for (const RunRef &ref : m_runs) {
        if (m_summaries.contains(ref.path))
            continue;
        if (RunPtr run = inMemory(ref))
            loaded.push_back(std::move(run));
        else
            missing.push_back(ref);
    }
    if (m_runs.size() < 2 || m_summaryJob.isRunning() || (missing.empty() && loaded.empty()))
        return;
    m_summaryJob.start(
        [missing, loaded, options = m_options](const std::stop_token &stop) {
            std::vector<RunSummary> summaries = summariseRuns(missing, {options, stop});
            for (const RunPtr &run : loaded)
                summaries.push_back(summariseRun(*run->run, options));
            return summaries;
        },
        [this](std::vector<RunSummary> summaries) {
            for (RunSummary &summary : summaries)
                m_summaries.emplace(summary.ref.path, std::move(summary));
            rebuildHistory();
            // Only now is it known which run of the baseline's round is the partner.
            if (!m_baseline.isEmpty() && !m_current.isEmpty())
                load();
            else if (m_view.run)
                publish(m_view);
        });
}

RunPtr Workspace::inMemory(const RunRef &ref) const
{
    for (const RunPtr &run : {m_view.run, m_view.baseline(), m_baselineRun}) {
        if (run && run->run->ref == ref && run->options == m_options)
            return run;
    }
    return nullptr;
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

void Workspace::applyChanges(const Discoveries &found)
{
    if (isLoading())
        return;
    std::vector<RunRef> added = runsIn(found);
    std::erase_if(added, [&](const RunRef &run) { return find(run.path) != nullptr; });
    adopt(found);
    if (!added.empty()) {
        if ((m_baseline.isEmpty() || m_isBaselineAutomatic) && m_view.run &&
            m_view.run->run->ref.kind == added.back().kind && find(m_current) != nullptr) {
            m_baseline = m_current;
            m_isBaselineAutomatic = true;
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
