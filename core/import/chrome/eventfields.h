#pragma once

#include <QtGlobal>

#include <string_view>
#include <vector>

namespace opscope {

/// The raw tokens of one event, pointing into the piece being parsed. Strings still have their quotes and escapes.
struct EventFields {
    struct Tokens {
        std::string_view phase;
        std::string_view name;
        std::string_view category;
        std::string_view pid;
        std::string_view tid;
        std::string_view time;
        std::string_view duration;
        std::string_view id;
        std::string_view boundId;
        std::string_view bindingPoint;
        std::string_view colourName;
    };
    struct Argument {
        const char *key; ///< just after its opening quote
        std::string_view token;
    };

    qint64 offset = 0;
    Tokens tokens;
    std::vector<Argument> arguments; ///< scalars only
};

inline std::string_view unquoted(std::string_view token)
{
    return token.size() >= 2 && token.front() == '"' ? token.substr(1, token.size() - 2) : token;
}

/// Whether the key that starts at `key` is `name`. The buffer's padding makes reading past a shorter key safe.
template <std::size_t Size>
bool keyIs(const char *key, const char (&name)[Size]) // NOLINT(modernize-avoid-c-arrays): keeps the length constant
{
    return std::string_view(key, Size - 1) == std::string_view(name, Size - 1) && key[Size - 1] == '"';
}

} // namespace opscope
