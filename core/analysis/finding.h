#pragma once

#include "core/analysis/place.h"

#include <QStringList>

namespace opscope {

enum class Severity : std::uint8_t { Low, Medium, High };

struct Finding {
    QString code;
    Severity severity = Severity::Low;
    QString title;
    QString evidence;
    QString cause;
    QStringList advice; ///< best first
    QString snippet;
    std::optional<double> savingUs; ///< the most that it could save
    Place place;
};

/// Largest saving first; findings without one follow, by severity.
void rankFindings(std::vector<Finding> &findings);

/// High, medium or low, by a saving's share of the whole time.
Severity severityOfSaving(double saving, double whole);

QString severityName(Severity severity);
/// For JSON: the same in every language.
QString severityCode(Severity severity);

} // namespace opscope
