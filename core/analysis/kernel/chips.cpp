#include "core/analysis/kernel/chips.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

QString familyOf(const Kernel &kernel)
{
    if (kernel.hasOnlyTotals() || kernel.type == u"aicore")
        return u"310P"_s;
    const bool isA5 =
        kernel.column(u"aiv_read_close_hit") != nullptr || kernel.column(u"aiv_vec_vf_ratio") != nullptr ||
        kernel.column(u"aiv_vec_ldu_cflt_ratio") != nullptr || kernel.column(u"aiv_ub_read_bw_gm(gb/s)") != nullptr;
    return isA5 ? u"A5"_s : u"A2"_s;
}

/// The files tell the family and the clock. A kernel that fills a smaller model exactly was probably made for it.
const Chip &inferChip(const Kernel &kernel)
{
    const QString family = familyOf(kernel);
    const Side side = kernel.type == u"vector" ? Side::Vector : Side::Cube;
    const double cycles = kernel.sideTally(side, u"total_cycles").sum;
    const double time = kernel.sideTally(side, u"time(us)").sum;
    const double mhz = kernel.ratedMhz.value_or(time > 0 && !kernel.hasOnlyTotals() ? cycles / time : 0);
    return *std::ranges::min_element(knownChips(), {}, [&](const Chip &chip) {
        return std::tuple(chip.family != family, mhz > 0 ? std::round(std::abs(chip.mhz - mhz) / 25) : 0,
                          kernel.blockDim != chip.coresOf(side));
    });
}

} // namespace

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

ChipChoice chooseChip(const Kernel &kernel, const Options &options)
{
    ChipChoice choice;
    if (const Chip *chosen = findChip(options.chip))
        choice = {*chosen, ChipSource::Chosen};
    else if (const Chip *named = findChip(kernel.soc))
        choice = {*named, ChipSource::Named};
    else
        choice = {inferChip(kernel), ChipSource::Assumed};
    if (options.memoryPeakTbps)
        choice.chip.memoryBytesPerSecond = *options.memoryPeakTbps * 1e12;
    if (options.cachePeakTbps)
        choice.chip.cacheBytesPerSecond = *options.cachePeakTbps * 1e12;
    return choice;
}

} // namespace opscope
