#include "core/model/chips.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace opscope {

const std::vector<Chip> &knownChips()
{
    static const std::vector<Chip> chips = [] {
        constexpr double gibibyte = 1 << 30;
        std::vector<Chip> list;
        const JsonDocument document = JsonDocument::read(u":/chips.json"_s);
        for (const JsonValue entry : document["chips"].items()) {
            const auto number = [&](std::string_view key) { return entry[key].number().value_or(0); };
            Chip &chip = list.emplace_back(Chip{entry["name"].text(),
                                                {},
                                                entry["family"].text(),
                                                number("cube_cores"),
                                                number("vector_cores"),
                                                number("mhz"),
                                                number("l2_mib") * (1 << 20),
                                                number("gm_tb_per_s") * 1e12});
            if (entry["l2_tb_per_s"].exists())
                chip.cacheBytesPerSecond = number("l2_tb_per_s") * 1e12;
            for (const JsonValue alias : entry["aliases"].items())
                chip.aliases.append(alias.text());
            for (const auto &[path, peak] :
                 document["path_peaks_gib_per_s"][entry["paths"].text().toStdString()].members())
                chip.pathBytesPerSecond.insert(path, peak.number().value_or(0) * gibibyte);
        }
        return list;
    }();
    return chips;
}

const Chip *findChip(const QString &name)
{
    const QString bare = name.toUpper().remove(u"ASCEND"_s).trimmed();
    for (const Chip &chip : knownChips()) {
        // An alias such as 950PR_958 stands for a series, whose members add one character.
        if (chip.name.toUpper() == bare || chip.aliases.contains(bare) ||
            (bare.contains(u'_') && chip.aliases.contains(bare.chopped(1))))
            return &chip;
    }
    return nullptr;
}

} // namespace opscope
