#pragma once

#include "core/model/run.h"

namespace opscope::simulator {

constexpr FileRole issueLogRole = "simulator/issue-log";
constexpr FileRole retireLogRole = "simulator/retire-log";
constexpr FileRole cacheLogRole = "simulator/cache-log";
constexpr FileRole registerLogRole = "simulator/register-log";
constexpr FileRole objectRole = "simulator/object";
constexpr FileRole loadAddressRole = "simulator/load-address";
constexpr FileRole cycleTraceRole = "simulator/cycle-trace"; ///< from msopgen sim
constexpr FileRole wholeTraceRole = "simulator/whole-trace";
constexpr FileRole subCoreTraceRole = "simulator/sub-core-trace";
constexpr FileRole containerRole = "simulator/container";
constexpr FileRole instructionTableRole = "simulator/instruction-table";
constexpr FileRole lineTableRole = "simulator/line-table";

/// The sub-core that a file's name, or else its folder's, speaks of: "core0" or "core0.veccore1".
QString subCoreOf(const QString &path);

/// Whether a sub-core is the one chosen with --core, or part of it.
inline bool isChosen(const QString &subCore, const Options &options)
{
    return options.core.isEmpty() || subCore == options.core || subCore.startsWith(options.core + u'.');
}

} // namespace opscope::simulator
