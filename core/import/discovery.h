#pragma once

#include "core/import/context.h"

namespace opscope {

struct Discovery {
    QString root;             ///< absolute
    std::vector<RunRef> runs; ///< in natural order of path
    std::vector<Problem> problems;
};

/// Finds the runs in a file or below a folder, reading only the ends of files. Throws a Failure if there are none.
Discovery findRuns(const QString &path, const std::stop_token &stop = {});

/// Throws a Failure if nothing of the run could be read.
Run loadRun(const RunRef &ref, const LoadRequest &request = {});

} // namespace opscope
