#pragma once

#include "core/import/discovery.h"

namespace opscope {

struct ArchiveRequest {
    Discovery source; ///< of an OPPROF folder
    QString operatorFolder;
    QString shape;            ///< files the run under this name inside the round
    std::optional<int> round; ///< with a shape, the round to add it to
};

struct ArchivedRound {
    QString path;
    std::vector<Problem> problems;
};

/// The latest round if it holds other shapes but not this one; otherwise none, which means a new round.
std::optional<int> roundForShape(const ArchiveRequest &request);
/// Where the request would go now.
QString archivePathOf(const ArchiveRequest &request);

/// Copies the tables of every launch into `docs/perf/round_NNN`, each with its summary.txt. The folder appears whole
/// or not at all, and nothing is ever overwritten, even by two at once. Throws a Failure.
ArchivedRound archiveRound(const ArchiveRequest &request);

} // namespace opscope
