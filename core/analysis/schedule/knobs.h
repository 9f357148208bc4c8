#pragma once

#include "core/model/schedule.h"

namespace opscope {

/// Snippets for the options of CANN PyPTO, filled in from a run. None of them exists in the simpler runtime.
namespace knobs {

QString stitchSize(std::size_t functions);
/// `option` is one of the three merge settings; the kind's own key is used where the profile has it.
QString mergeSetting(const TaskKind &kind, const QString &option, std::size_t count);
QString loopUnroll();
QString schedulingMode();
QString scope();
QString tileShapes(CoreType type);
QString earlyLaunch();

} // namespace knobs
} // namespace opscope
