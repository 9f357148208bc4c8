#pragma once

#include "core/model/run.h"

namespace opscope {

/// Opens the window and runs until it is closed. `language` overrides the saved choice until that is changed.
int runWindow(const QStringList &paths, const Options &options, const QString &language);

} // namespace opscope
