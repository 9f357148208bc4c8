#pragma once

#include "core/model/run.h"

namespace opscope::pypto {

constexpr FileRole swimlaneRole = "pypto/swimlane";
constexpr FileRole swimlaneWithLaunchRole = "pypto/swimlane+launch"; ///< AI CPU events are merged in
constexpr FileRole launchTraceRole = "pypto/launch-trace";
constexpr FileRole bubbleLogRole = "pypto/bubble-log";
constexpr FileRole dynamicTopologyRole = "pypto/dynamic-topology";
constexpr FileRole staticTopologyRole = "pypto/static-topology";
constexpr FileRole cannRecordsRole = "pypto/cann-records";
constexpr FileRole simplerRecordsRole = "pypto/simpler-records";
constexpr FileRole dependenciesRole = "pypto/dependencies";
constexpr FileRole nameMapRole = "pypto/name-map";

} // namespace opscope::pypto
