#include "core/analysis/thresholds.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <map>

namespace opscope {

const std::vector<double> &thresholds(std::string_view key)
{
    static const auto table = [] {
        std::map<std::string, std::vector<double>> values;
        const JsonDocument document = JsonDocument::read(u":/thresholds.json"_s);
        for (const auto &[name, value] : document.root().members()) {
            for (const JsonValue item : value.isArray() ? value.items() : std::vector{value})
                values[name.toStdString()].push_back(item.number().value_or(0));
        }
        return values;
    }();
    return table.at(std::string(key));
}

Grade grade(std::string_view key, double value)
{
    const std::vector<double> &limits = thresholds(key);
    return static_cast<Grade>(std::ranges::count_if(
        limits, [&](double limit) { return higherIsWorse(limits) ? value > limit : value < limit; }));
}

int starsFor(std::string_view key, double value)
{
    const std::vector<double> &limits = thresholds(key);
    return 1 + static_cast<int>(std::ranges::count_if(
                   limits, [&](double limit) { return higherIsWorse(limits) ? value < limit : value > limit; }));
}

QString starRule(std::string_view key)
{
    const std::vector<double> &limits = thresholds(key);
    QString rule = higherIsWorse(limits)
                       ? Tr::tr("Five stars below %1 %, four below %2, three below %3, two below %4.")
                       : Tr::tr("Five stars above %1 %, four above %2, three above %3, two above %4.");
    for (const double limit : limits)
        rule = rule.arg(limit);
    return rule;
}

} // namespace opscope
