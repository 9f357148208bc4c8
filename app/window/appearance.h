#pragma once

#include <QStringView>

namespace opscope {

constexpr QStringView themeKey = u"appearance/theme";       ///< "light" or "dark"
constexpr QStringView languageKey = u"appearance/language"; ///< "en", "zh", or empty for the locale

} // namespace opscope
