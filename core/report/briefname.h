#pragma once

#include <QString>

namespace opscope {

/// A path in which the long names that producers make from the time of day are just that time: "08-22 10:15:00".
QString briefName(QString path);

/// The last parts of two paths, as far back as it takes to tell them apart.
std::pair<QString, QString> distinctNames(const QString &first, const QString &second);

} // namespace opscope
