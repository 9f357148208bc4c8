#include "core/import/pypto/swimlane.h"

#include "core/base/tr.h"
#include "core/import/chrome/tracescan.h"
#include "core/import/pypto/canngraph.h"
#include "core/import/pypto/lanes.h"
#include "core/import/pypto/roles.h"
#include "core/import/pypto/simplergraph.h"

namespace opscope {
namespace {

/// Times are device uptime held in doubles, so a duration of 6.28 is written 6.280029296875. Timers count whole
/// nanoseconds at best, which restores it.
void undoRoundingErrors(RawTrace &raw)
{
    constexpr Ticks nanosecond = 1000;
    if (raw.time.ticksPerMicrosecond != 1e6 || raw.time.origin < 1'000'000)
        return;
    for (RawTrack &track : raw.tracks) {
        for (SliceDraft &slice : track.slices) {
            const Ticks end = slice.start + slice.duration;
            const auto snap = [](Ticks time) {
                return (time + (time < 0 ? -nanosecond : nanosecond) / 2) / nanosecond * nanosecond;
            };
            slice.start = snap(slice.start);
            slice.duration = snap(end) - slice.start;
        }
    }
}

bool isCoreTrack(const RawTrack &track)
{
    return holdsTasks(track) && coreTypeOf(track.threadName);
}

/// The mark of two runs merged into one file, whose figures would add up to over 100 %.
QString coreInTwoProcesses(const RawTrace &raw)
{
    QHash<QString, QString> processOfCore;
    for (const RawTrack &track : raw.tracks) {
        if (!isCoreTrack(track) || track.slices.empty())
            continue;
        if (processOfCore.value(track.threadName, track.pid) != track.pid)
            return track.threadName;
        processOfCore.insert(track.threadName, track.pid);
    }
    return {};
}

} // namespace

void adoptSchedule(Run &run, Trace trace, Schedule schedule, ImportContext &context)
{
    if (schedule.cyclicCount != 0)
        context.damage(
            run.ref.files.front().path,
            Tr::tr("dependencies that form a cycle were left out: %1").arg(formatCount(schedule.cyclicCount)));
    schedule.launch = findLaunch(trace, schedule.span);
    const bool hasStrayTask = schedule.span.length() / 4 > trace.focus.length();
    if (!hasStrayTask)
        trace.focus = schedule.launch.value_or(schedule.span);
    trace.zero = hasStrayTask ? trace.focus.start : schedule.span.start;
    run.trace = std::move(trace);
    run.schedule = std::move(schedule);
}

void readSwimlane(Run &run, ImportContext &context)
{
    const FileRef &main = run.ref.files.front();
    std::vector<ByteSource> files{context.open(main.path)};
    // The swimlane holds the last launch, and so does the last of these files.
    if (const std::vector<FileRef> launches = run.ref.filesOf(pypto::launchTraceRole);
        main.role == pypto::swimlaneRole && !launches.empty())
        context.attempt(launches.back().path, [&] { files.push_back(context.open(launches.back().path)); });
    RawTrace raw = scanChromeTraces(std::move(files), context);

    if (raw.files.size() > 1 && std::ranges::none_of(raw.tracks, [](const RawTrack &track) {
            return track.file == 0 && !track.slices.empty();
        }))
        throw Failure(main.path, Tr::tr("holds no events"));

    const QString repeated = coreInTwoProcesses(raw);
    if (!repeated.isEmpty() || std::ranges::none_of(raw.tracks, isCoreTrack)) {
        if (main.role != pypto::launchTraceRole) {
            context.note(
                main.path,
                repeated.isEmpty()
                    ? Tr::tr("has no AIC or AIV lanes, so it is shown as a plain trace")
                    : Tr::tr("has the core %1 in two processes, so it is shown as a plain trace").arg(repeated));
            run.trace = assembleGenericTrace(std::move(raw), context);
        } else {
            run.trace = AssembledTrace(std::move(raw), placePyptoTrack).trace;
        }
        return;
    }

    const auto isCannTask = [](const RawKind &kind) { return kind.kind.form == NameForm::CannTask; };
    const auto isFakeCore = [](const RawTrack &track) { return track.threadName.startsWith(u"Fake Core"); };
    const bool isCann = std::ranges::any_of(raw.kinds, isCannTask) || std::ranges::any_of(raw.tracks, isFakeCore);
    if (isCann)
        undoRoundingErrors(raw);
    AssembledTrace assembled(std::move(raw), placePyptoTrack);
    context.advance();
    TaskGraphDraft graph =
        isCann ? bindCannGraph(assembled, run.ref, context) : bindSimplerGraph(assembled, run.ref, context);
    assembled.flows = {};
    context.advance();
    Schedule schedule = buildSchedule(assembled.trace, std::move(graph));
    adoptSchedule(run, std::move(assembled.trace), std::move(schedule), context);
}

} // namespace opscope
