#pragma once

#include "app/session/roundarchive.h"

class QWidget;

namespace opscope {

/// The chip, its peaks, the operator type, the clock and where source code is. Absent if cancelled.
std::optional<Options> askForOptions(QWidget *parent, const Options &options);

/// The theoretical time for the user's own bytes and element counts.
void showCalculator(QWidget *parent, const QString &chipName);

std::optional<ArchiveRequest> askWhereToArchive(QWidget *parent, const Discovery &source);

} // namespace opscope
