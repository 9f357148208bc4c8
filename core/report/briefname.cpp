#include "core/report/briefname.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace opscope {

QString briefName(QString path)
{
    static const QRegularExpression stamped(
        uR"((?<![^/])(?:OPPROF|output|rundata)_\d{4}(\d\d)(\d\d)_?(\d\d)(\d\d)(\d\d)(?:_[A-Z]{16}|(?:_\d+)*)(?![^/]))"_s);
    return path.replace(stamped, uR"(\1-\2 \3:\4:\5)"_s);
}

std::pair<QString, QString> distinctNames(const QString &first, const QString &second)
{
    const QStringList a = first.split(u'/');
    const QStringList b = second.split(u'/');
    const qsizetype shared =
        std::min<qsizetype>({std::ranges::mismatch(a, b).in1 - a.begin(), a.size() - 1, b.size() - 1});
    const std::pair full(a.sliced(shared).join(u'/'), b.sliced(shared).join(u'/'));
    const std::pair brief(briefName(full.first), briefName(full.second));
    return brief.first != brief.second ? brief : full;
}

} // namespace opscope
