#pragma once

#include <QStringList>

#include <charconv>
#include <optional>
#include <string_view>

namespace opscope {

/// Orders "round_2" before "round_10", the same in every locale.
bool naturalLess(const QString &left, const QString &right);

/// A space, or nothing after a Chinese full stop.
QString gapAfter(const QString &sentence);
/// Empty ones are left out.
QString joinSentences(const QStringList &sentences);
/// "label: text", with the language's own colon.
QString labelled(const QString &label, const QString &text);

/// Replaces what could steer a terminal or reorder text, other than line ends, with a visible mark.
QString withoutControlCharacters(QString text);

inline QString toQString(std::string_view utf8)
{
    return utf8.empty() ? QString() : QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

inline bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

inline std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Drops `prefix` from the front of `text`, if it is there.
inline bool consume(std::string_view &text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Takes a number off the front of `text`.
template <typename Number>
bool consumeNumber(std::string_view &text, Number &number, int base = 10)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc();
}

/// Takes the first line off `text`, without its line end.
inline std::string_view consumeLine(std::string_view &text)
{
    const std::size_t end = text.find('\n');
    std::string_view line = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

/// The finite number that all of `text` spells.
std::optional<double> parseReal(std::string_view text);

inline std::string_view withoutByteOrderMark(std::string_view text)
{
    consume(text, "\xEF\xBB\xBF");
    return text;
}

} // namespace opscope
