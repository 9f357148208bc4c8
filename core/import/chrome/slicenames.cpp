#include "core/import/chrome/slicenames.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace opscope {
namespace {

bool splitCannName(std::string_view name, SliceTraits &traits)
{
    std::array<std::int32_t, 5> numbers{};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (!consumeNumber(name, numbers[index]) || !consume(name, index < 4 ? "-" : "("))
            return false;
    }
    traits.form = NameForm::CannTask;
    traits.numbers = {numbers[0], numbers[1], numbers[2]};
    traits.rootIndex = numbers[3];
    traits.subgraph = numbers[4];
    traits.label = name.substr(0, name.size() - 1);
    return true;
}

void splitSimplerName(std::string_view name, SliceTraits &traits)
{
    const std::size_t open = name.rfind('(');
    if (open == std::string_view::npos)
        return;
    std::string_view rest = name.substr(open + 1);
    std::int32_t ring = 0;
    std::int32_t number = 0;
    if ((consume(rest, "r") && !consumeNumber(rest, ring)) || !consume(rest, "t") || !consumeNumber(rest, number) ||
        rest != ")")
        return;
    traits.form = NameForm::SimplerTask;
    traits.numbers = {ring, 0, number};
    traits.label = name.substr(0, open);
}

/// The digits after `name`, which is searched from the front of `hint`; the hint then starts after them.
std::string_view takeHash(std::string_view &hint, std::string_view name)
{
    const std::size_t at = hint.find(name);
    if (at == std::string_view::npos)
        return {};
    hint.remove_prefix(at + name.size());
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(hint, isDigit) - hint.begin());
    const std::string_view digits = hint.substr(0, length);
    hint.remove_prefix(length);
    // None and -1 have no digits here; like 0, they are no identity.
    return digits == "0" ? std::string_view() : digits;
}

std::string_view valueOf(const EventFields::Argument &argument)
{
    return unquoted(trimmed(argument.token));
}

} // namespace

SliceTraits::SliceTraits(const EventFields &event)
    : label(unquoted(event.tokens.name)), colourName(unquoted(event.tokens.colourName))
{
    if (label.ends_with(')') && !splitCannName(label, *this))
        splitSimplerName(label, *this);
    for (const EventFields::Argument &argument : event.arguments) {
        if (form == NameForm::CannTask) {
            if (keyIs(argument.key, "event-hint")) {
                std::string_view hint = valueOf(argument);
                rootHash = takeHash(hint, "rootHash:");
                hash = takeHash(hint, "leafHash:");
            } else if (keyIs(argument.key, "hashOrder-hint")) {
                hints = valueOf(argument);
            }
        } else if (keyIs(argument.key, "pc_addr") || keyIs(argument.key, "addr")) {
            hash = valueOf(argument);
        } else if (keyIs(argument.key, "detail")) {
            hints = valueOf(argument);
        } else if (keyIs(argument.key, "code")) {
            code = valueOf(argument);
        }
    }
    if (form != NameForm::CannTask && hash.empty())
        hints = code = {};
}

void SliceTraits::writeKey(std::string &key) const
{
    // An instruction's operands change with each execution; only a flag's tell it from others at its address.
    const bool hintsMatter = form == NameForm::CannTask || contains(label, "FLAG") || contains(label, "_flag") ||
                             contains(label, "_event") || contains(label, "INTRA");
    const std::array<std::int32_t, 3> head{static_cast<std::int32_t>(form), rootIndex, subgraph};
    key.assign(reinterpret_cast<const char *>(head.data()), sizeof(head));
    for (const std::string_view part : {label, hash, rootHash, colourName, hintsMatter ? hints : std::string_view()})
        key.append(part).push_back('\0');
}

RawKind SliceTraits::toKind() const
{
    return {{.label = unescapeJson(label),
             .hash = unescapeJson(hash),
             .rootHash = toQString(rootHash),
             .hints = unescapeJson(hints),
             .code = unescapeJson(code),
             .rootIndex = rootIndex,
             .subgraph = subgraph,
             .form = form},
            toQString(colourName)};
}

} // namespace opscope
