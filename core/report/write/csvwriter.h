#pragma once

#include "core/report/description.h"

namespace opscope {

/// UTF-8 with unrounded numbers, and keys for headings where columns have them. Absent values are empty.
QByteArray writeCsv(const Table &table, char delimiter = ',');

} // namespace opscope
