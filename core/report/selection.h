#pragma once

#include "core/report/document.h"

namespace opscope {

/// What the details panel says. `eventJson` is the selected slice's event, where its file can still be read.
Document describeSelection(const AnalysedRun &run, const Place &place, const QByteArray &eventJson);

/// "[{210: {'shape': [32, 1], 'dtype': 7}}]" as lines such as "210  FP32 [32, 1]".
QStringList parseOperands(const QString &pythonLiteral);

} // namespace opscope
