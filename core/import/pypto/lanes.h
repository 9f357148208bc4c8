#pragma once

#include "core/import/chrome/traceassembly.h"

namespace opscope {

/// The place of a lane of tasks, by the type that its name starts with. Hubs get a lane too.
LanePlacement placeTaskLane(const QString &name);

/// The place of any track of a swimlane or an AI CPU trace.
LanePlacement placePyptoTrack(const RawTrack &track);

/// Whether a track holds executions of tasks. The simpler runtime shows the same tasks again under other processes.
bool holdsTasks(const RawTrack &track);

/// The AI CPU's span of the launch that overlaps `kernel`; its trace may hold many others.
std::optional<TimeRange> findLaunch(const Trace &trace, TimeRange kernel);

} // namespace opscope
