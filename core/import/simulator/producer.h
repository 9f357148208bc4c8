#pragma once

#include "core/import/producer.h"

namespace opscope {

/// Raw simulator dumps, and what `msopgen sim` and `msprof op simulator` make of them.
Producer simulatorProducer();

} // namespace opscope
