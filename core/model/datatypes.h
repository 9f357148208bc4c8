#pragma once

#include <QString>

#include <array>

namespace opscope {

/// PyPTO's numbers for element types, as swimlanes and graphs write them.
inline QString dataTypeName(std::int64_t code)
{
    static constexpr std::array<QStringView, 20> names{
        u"INT4", u"INT8",  u"INT16",  u"INT32",  u"INT64",  u"FP8",  u"FP16",   u"FP32",    u"BF16",    u"HF4",
        u"HF8",  u"UINT8", u"UINT16", u"UINT32", u"UINT64", u"BOOL", u"DOUBLE", u"FP8E5M2", u"FP8E4M3", u"FP8E8M0"};
    return code >= 0 && code < std::ssize(names) ? names[static_cast<std::size_t>(code)].toString()
                                                 : QStringLiteral("dtype %1").arg(code);
}

} // namespace opscope
