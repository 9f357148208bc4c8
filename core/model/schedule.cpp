#include "core/model/schedule.h"

#include "core/base/tr.h"

namespace opscope {

std::optional<CoreType> coreTypeOf(const QString &name)
{
    const auto startsWith = [&](QStringView prefix) { return name.startsWith(prefix, Qt::CaseInsensitive); };
    if (startsWith(u"AICPU") || startsWith(u"AI-CPU"))
        return CoreType::Host;
    if (startsWith(u"AIC"))
        return CoreType::Cube;
    if (startsWith(u"AIV"))
        return CoreType::Vector;
    return std::nullopt;
}

QString TaskKind::uniqueKey() const
{
    return key + u':' + coreTypeName(coreType);
}

QString coreTypeName(CoreType type)
{
    return type == CoreType::Cube ? u"AIC"_s : type == CoreType::Vector ? u"AIV"_s : u"AI CPU"_s;
}

} // namespace opscope
