#pragma once

#include "core/import/producer.h"

namespace opscope {

/// Chrome traces that no other producer claims, `msprof_*.json` and `trace_view.json` among them.
Producer chromeProducer();

bool looksLikeChromeTrace(const FileSample &sample);

} // namespace opscope
