#include "core/report/briefname.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope {

QString briefName(QString path)
{
    static const QRegularExpression stamped(
        uR"((?<![^/])(?:OPPROF|output|rundata)_\d{4}(\d\d)(\d\d)_?(\d\d)(\d\d)(\d\d)(?:_[A-Z]{16}|(?:_\d+)*)(?![^/]))"_s);
    return path.replace(stamped, uR"(\1-\2 \3:\4:\5)"_s);
}

} // namespace opscope
