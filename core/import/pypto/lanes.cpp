#include "core/import/pypto/lanes.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope {

LanePlacement placeTaskLane(const QString &name)
{
    const std::optional<CoreType> type = coreTypeOf(name);
    if (!type)
        return {.group = {Tr::tr("Hubs"), true}, .name = name, .role = LaneRole::Hubs, .groupOrder = 4};
    if (type == CoreType::Host)
        return {.group = {Tr::tr("AI CPU tasks")}, .name = name, .role = LaneRole::HostTasks, .groupOrder = 3};
    const bool isCube = type == CoreType::Cube;
    return {.group = {isCube ? Tr::tr("AIC (cube)") : Tr::tr("AIV (vector)")},
            .name = name,
            .role = isCube ? LaneRole::Cube : LaneRole::Vector,
            .groupOrder = isCube ? 1.0 : 2.0,
            .keepWhenEmpty = true};
}

bool holdsTasks(const RawTrack &track)
{
    // The pids were reversed once, so only the names can be trusted.
    const QString name = track.processName.simplified().toLower();
    return name == u"machine view" || name == u"worker view" || name == u"aicore view";
}

LanePlacement placePyptoTrack(const RawTrack &track)
{
    const QString name = track.threadName.isEmpty() ? placeAsThread(track).name : track.threadName;
    if (holdsTasks(track)) {
        // The simpler runtime's AICPU lanes hold allocations and dummy nodes, which are no work.
        LanePlacement placement = placeTaskLane(name.startsWith(u"AICPU_") ? QString() : name);
        placement.name = name;
        return placement;
    }
    if (name.startsWith(u"AICPU-"))
        return {.group = {Tr::tr("AI CPU")}, .name = name, .role = LaneRole::Launch, .groupOrder = 0};
    if (name.startsWith(u"SCHED"))
        return {.group = {Tr::tr("Core phases"), true}, .name = name, .role = LaneRole::Launch, .groupOrder = 5};
    const bool repeatsTasks = coreTypeOf(name).has_value();
    const QString group = track.processName.isEmpty() ? placeAsThread(track).group.name : track.processName;
    return {.group = {group, repeatsTasks}, .name = name, .groupOrder = repeatsTasks ? 7.0 : 6.0};
}

std::optional<TimeRange> findLaunch(const Trace &trace, TimeRange kernel)
{
    static const QRegularExpression roundSuffix(uR"(_(\d+)(\(\d+\))?$)"_s);
    IdVector<SliceKindId, TimeRange> ranges(trace.kinds.size(), TimeRange::nothing());
    for (const Lane &lane : trace.lanes) {
        if (lane.role == LaneRole::Launch && lane.name.startsWith(u"AICPU-")) {
            for (const SliceId slice : lane.slices())
                ranges[trace.slices[slice].kind].include(trace.slices[slice].range());
        }
    }
    std::map<QString, TimeRange> rounds;
    for (const SliceKindId kind : ranges.ids()) {
        if (!ranges[kind].isNothing()) {
            const QString round = roundSuffix.match(trace.kinds[kind].label).captured(1);
            rounds.try_emplace(round, ranges[kind]).first->second.include(ranges[kind]);
        }
    }
    std::optional<TimeRange> best;
    for (const auto &[round, range] : rounds) {
        if (range.touches(kernel) && (!best || range.clippedTo(kernel).length() > best->clippedTo(kernel).length()))
            best = range;
    }
    if (best)
        best->include(kernel);
    return best;
}

} // namespace opscope
