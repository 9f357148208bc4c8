#pragma once

#include "core/import/producer.h"

namespace opscope {

/// `msprof op` on a board: one run for each launch.
Producer msprofProducer();

} // namespace opscope
