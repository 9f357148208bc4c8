#pragma once

#include "app/cli/arguments.h"

namespace opscope {

/// Each throws a Failure when it can produce nothing.
ExitStatus runReport(const Arguments &arguments);
ExitStatus runCompare(const Arguments &arguments);
ExitStatus runArchive(const Arguments &arguments);
ExitStatus runRender(const Arguments &arguments);
ExitStatus runExport(const Arguments &arguments);

} // namespace opscope
