#pragma once

#include "core/import/producer.h"

namespace opscope {

/// Output folders of both PyPTO runtimes.
Producer pyptoProducer();

} // namespace opscope
