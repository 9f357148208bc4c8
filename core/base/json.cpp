#include "core/base/json.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>

#include <simdjson.h>

#include <bit>
#include <cmath>

namespace opscope {

struct JsonAccess {
    static JsonValue wrap(simdjson::dom::element element)
    {
        JsonValue value;
        value.m_element = std::bit_cast<decltype(value.m_element)>(element);
        value.m_exists = !element.is_null();
        return value;
    }
    static simdjson::dom::element unwrap(const JsonValue &value)
    {
        return std::bit_cast<simdjson::dom::element>(value.m_element);
    }
};

namespace {

constexpr std::size_t nestingLimit = 256;

// simdjson does not say where a document fails; Qt's parser does, and only runs on that rare path.
QString describeJsonError(std::string_view text, simdjson::error_code code)
{
    if (trimmed(text).empty())
        return Tr::tr("is empty");
    if (code == simdjson::DEPTH_ERROR)
        return Tr::tr("is nested deeper than the limit of %1 levels").arg(nestingLimit);
    QJsonParseError error;
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())), &error);
    if (error.error == QJsonParseError::NoError)
        return Tr::tr("is not valid JSON: %1").arg(QString::fromUtf8(simdjson::error_message(code)));
    const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(error.offset)), '\n') + 1;
    return Tr::tr("is not valid JSON at line %1, byte %2: %3")
        .arg(QString::number(line), QString::number(error.offset), error.errorString());
}

} // namespace

bool JsonValue::isArray() const
{
    return m_exists && JsonAccess::unwrap(*this).is_array();
}

bool JsonValue::isObject() const
{
    return m_exists && JsonAccess::unwrap(*this).is_object();
}

bool JsonValue::isNumber() const
{
    return m_exists && JsonAccess::unwrap(*this).is_number();
}

JsonValue JsonValue::operator[](std::string_view key) const
{
    simdjson::dom::element child;
    if (!m_exists || JsonAccess::unwrap(*this).at_key(key).get(child) != simdjson::SUCCESS)
        return {};
    return JsonAccess::wrap(child);
}

std::vector<JsonValue> JsonValue::items() const
{
    std::vector<JsonValue> result;
    if (isArray()) {
        const simdjson::dom::array array = JsonAccess::unwrap(*this).get_array().value_unsafe();
        result.reserve(array.size());
        for (const simdjson::dom::element item : array)
            result.push_back(JsonAccess::wrap(item));
    }
    return result;
}

std::vector<std::pair<QString, JsonValue>> JsonValue::members() const
{
    std::vector<std::pair<QString, JsonValue>> result;
    if (isObject()) {
        const simdjson::dom::object object = JsonAccess::unwrap(*this).get_object().value_unsafe();
        for (const auto [key, value] : object)
            result.emplace_back(toQString(key), JsonAccess::wrap(value));
    }
    return result;
}

std::optional<double> JsonValue::number() const
{
    if (isNumber())
        return JsonAccess::unwrap(*this).get_double().value_unsafe();
    std::string_view digits;
    if (m_exists && JsonAccess::unwrap(*this).get(digits) == simdjson::SUCCESS)
        return parseReal(trimmed(digits));
    return std::nullopt;
}

std::optional<std::int64_t> JsonValue::integer() const
{
    std::int64_t whole = 0;
    if (m_exists && JsonAccess::unwrap(*this).get(whole) == simdjson::SUCCESS)
        return whole;
    const std::optional<double> real = number();
    if (!real || std::abs(*real) > 9e18)
        return std::nullopt;
    return std::llround(*real);
}

QString JsonValue::text() const
{
    if (!m_exists)
        return {};
    std::string_view string;
    if (JsonAccess::unwrap(*this).get(string) == simdjson::SUCCESS)
        return toQString(string);
    return toQString(simdjson::minify(JsonAccess::unwrap(*this)));
}

JsonDocument::JsonDocument(std::string_view text, const QString &file)
{
    text = withoutByteOrderMark(text);
    auto document = std::make_shared<simdjson::dom::document>();
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    simdjson::error_code code = parser.allocate(std::max<std::size_t>(text.size(), 64), nestingLimit);
    if (code == simdjson::SUCCESS)
        code = parser.parse_into_document(*document, text.empty() ? "" : text.data(), text.size()).get(root);
    if (code != simdjson::SUCCESS)
        throw Failure(file, describeJsonError(text, code));
    m_root = JsonAccess::wrap(root);
    m_storage = std::move(document);
}

JsonDocument JsonDocument::read(const QString &path)
{
    return {viewOf(readFile(path)), path};
}

QString unescapeJson(std::string_view escaped)
{
    if (!contains(escaped, "\\"))
        return toQString(escaped);
    thread_local simdjson::dom::parser parser;
    std::string_view plain;
    const std::string quoted = '"' + std::string(escaped) + '"';
    return toQString(parser.parse(quoted).get(plain) == simdjson::SUCCESS ? plain : escaped);
}

} // namespace opscope
