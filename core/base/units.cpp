#include "core/base/units.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>
#include <initializer_list>

namespace opscope {
namespace {

// Both interface languages write numbers this way.
QString fixed(double value, int decimals)
{
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    if (std::abs(value) < 0.5 * std::pow(10.0, -decimals))
        value = 0;
    return locale.toString(value, 'f', decimals).replace(u'-', u'−');
}

QString significant(double value)
{
    const double size = std::abs(value);
    return fixed(value, size >= 1000 || size == 0 ? 0 : size >= 100 ? 1 : 2);
}

QString compact(double value)
{
    if (value == std::round(value))
        return fixed(value, 0);
    return std::abs(value) < 1 ? QString::number(value, 'g', 3) : significant(value);
}

QString scaled(double value, std::initializer_list<QStringView> symbols)
{
    const auto *symbol = symbols.begin();
    if (std::abs(value) < 1000)
        return (compact(value) + u' ' + symbol->toString()).trimmed();
    for (; std::abs(value) >= 1000 && symbol + 1 != symbols.end(); ++symbol)
        value /= 1000;
    return significant(value) + u' ' + symbol->toString();
}

QString duration(double microseconds)
{
    const double size = std::abs(microseconds);
    if (size < 0.000005)
        return u"0 µs"_s;
    if (size < 0.1)
        return compact(std::round(microseconds * 1e5) / 100) + u" ns"_s;
    // People in this field think in microseconds, so stay there as long as the number is short.
    if (size < 1e5)
        return significant(microseconds) + u" µs"_s;
    return size < 1e6 ? significant(microseconds / 1e3) + u" ms"_s : significant(microseconds / 1e6) + u" s"_s;
}

} // namespace

QString formatValue(double value, Unit unit)
{
    switch (unit) {
    case Unit::Plain: return compact(value);
    case Unit::Identifier: return QString::number(value, 'f', 0);
    case Unit::Count: return fixed(value, 0);
    case Unit::Microseconds: return duration(value);
    case Unit::Cycles: return Tr::tr("%1 cycles").arg(fixed(value, 0));
    case Unit::Percent: return fixed(value, 1) + u" %"_s;
    case Unit::Multiple: return fixed(value, std::abs(value) < 10 ? 2 : std::abs(value) < 100 ? 1 : 0) + u'×';
    case Unit::Bytes: return scaled(std::round(value), {u"B", u"kB", u"MB", u"GB", u"TB"});
    case Unit::BytesPerSecond: return scaled(value, {u"B/s", u"kB/s", u"MB/s", u"GB/s", u"TB/s"});
    case Unit::Operations: return scaled(value, {u"", u"k", u"M", u"G", u"T"});
    case Unit::OperationsPerSecond: return scaled(value, {u"op/s", u"k op/s", u"M op/s", u"G op/s", u"T op/s"});
    case Unit::Megahertz: return QString::number(value, 'f', 0) + u" MHz"_s;
    case Unit::Stars: {
        const int stars = std::clamp(static_cast<int>(value), 0, 5);
        return QString(stars, u'★') + QString(5 - stars, u'☆');
    }
    }
    return {};
}

QString formatChange(double change, Unit unit)
{
    const QString sign = change > 0 ? u"+"_s : change < 0 ? u"−"_s : QString();
    if (unit == Unit::Percent)
        return sign + Tr::tr("%1 pt").arg(fixed(std::abs(change), 1));
    return sign + formatValue(std::abs(change), unit == Unit::Stars ? Unit::Count : unit);
}

QString unitSymbol(Unit unit)
{
    switch (unit) {
    case Unit::Microseconds: return u"µs"_s;
    case Unit::Cycles: return Tr::tr("cycles");
    case Unit::Percent: return u"%"_s;
    case Unit::Bytes: return u"B"_s;
    case Unit::BytesPerSecond: return u"B/s"_s;
    case Unit::OperationsPerSecond: return u"op/s"_s;
    case Unit::Megahertz: return u"MHz"_s;
    default: return {};
    }
}

bool isWholeNumberUnit(Unit unit)
{
    return unit == Unit::Count || unit == Unit::Identifier || unit == Unit::Stars || unit == Unit::Cycles;
}

} // namespace opscope
