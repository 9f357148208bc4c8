#pragma once

#include <QString>

namespace opscope {

/// "en" or "zh"; empty follows the locale. Text that has been made already keeps its language.
void setLanguage(const QString &code);

} // namespace opscope
