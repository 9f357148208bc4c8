#include "core/analysis/trace/search.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

/// A kind's name in lower case, on both sides of the numbers that each of its slices has.
struct NameParts {
    bool matches = false;
    NameForm form = NameForm::Plain;
    std::string before;
    std::string after;
};

void appendNumber(std::string &name, std::int32_t number)
{
    std::array<char, 12> digits{};
    name.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

// Trace::nameOf spells the same names; a QString for each of a million slices would take ten times as long.
void spellName(std::string &name, const NameParts &parts, const std::array<std::int32_t, 3> &numbers)
{
    name = parts.before;
    if (parts.form == NameForm::CannTask) {
        for (const std::int32_t number : numbers) {
            appendNumber(name, number);
            name += '-';
        }
    } else {
        if (numbers[0] != 0)
            appendNumber(name += 'r', numbers[0]);
        appendNumber(name += 't', numbers[2]);
    }
    name += parts.after;
}

} // namespace

SearchResult searchSlices(const Trace &trace, const QString &text)
{
    const QString needle = text.toLower();
    const std::string bytes = needle.toStdString();
    const bool mayMatchNumbers =
        std::ranges::any_of(bytes, [](char c) { return isDigit(c) || c == '(' || c == ')' || c == '-'; });
    IdVector<SliceKindId, NameParts> kinds;
    for (const SliceKind &kind : trace.kinds) {
        const QString label = kind.label.toLower();
        // A short number is part of nearly every hash.
        const bool byHash =
            needle.size() >= 4 && (kind.hash.contains(needle, Qt::CaseInsensitive) || kind.rootHash.contains(needle));
        NameParts &parts = kinds.emplace_back(
            NameParts{byHash || label.contains(needle), mayMatchNumbers ? kind.form : NameForm::Plain, {}, {}});
        if (parts.form == NameForm::CannTask) {
            parts.after = (u"%1-%2("_s.arg(kind.rootIndex).arg(kind.subgraph) + label + u')').toStdString();
        } else if (parts.form == NameForm::SimplerTask) {
            parts.before = label.toStdString() + '(';
            parts.after = ")";
        }
    }

    SearchResult result;
    result.isMatch.resize(trace.slices.size());
    std::vector<std::size_t> counts(trace.lanes.size());
    std::vector<std::vector<SliceId>> firsts(trace.lanes.size());
    parallelFor(trace.lanes.size(), [&](std::size_t lane, std::size_t) {
        std::string name;
        for (const SliceRow row : trace.lanes[LaneId(lane)].rows) {
            std::size_t found = 0;
            for (const SliceId id : row) {
                const NameParts &parts = kinds[trace.slices[id].kind];
                if (!parts.matches && parts.form != NameForm::Plain)
                    spellName(name, parts, trace.originOf(id).numbers);
                if (!parts.matches && (parts.form == NameForm::Plain || !contains(name, bytes)))
                    continue;
                result.isMatch[id] = 1;
                if (++found <= SearchResult::listLimit)
                    firsts[lane].push_back(id);
            }
            counts[lane] += found;
        }
    });
    for (std::size_t lane = 0; lane < counts.size(); ++lane) {
        result.count += counts[lane];
        result.earliest.insert(result.earliest.end(), firsts[lane].begin(), firsts[lane].end());
    }
    const auto listed = static_cast<std::ptrdiff_t>(std::min(result.earliest.size(), SearchResult::listLimit));
    std::ranges::partial_sort(result.earliest, result.earliest.begin() + listed, {},
                              [&](SliceId id) { return std::pair(trace.slices[id].start, id); });
    result.earliest.resize(static_cast<std::size_t>(listed));
    return result;
}

} // namespace opscope
