#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace opscope {

/// A view of one value in a JsonDocument. Asking for what is not there gives an absent value, never an error, since
/// producers add and drop keys between versions.
class JsonValue
{
public:
    JsonValue() = default;

    bool exists() const { return m_exists; }
    bool isArray() const;
    bool isObject() const;
    bool isNumber() const;

    JsonValue operator[](std::string_view key) const;
    std::vector<JsonValue> items() const;
    std::vector<std::pair<QString, JsonValue>> members() const;

    /// Numbers may arrive as strings.
    std::optional<double> number() const;
    std::optional<std::int64_t> integer() const;
    /// A string as it is; anything else as compact JSON, so that a 64-bit hash keeps its digits. Null is empty.
    QString text() const;

private:
    friend struct JsonAccess;

    // simdjson's element, kept out of the header because it slows every file that includes it.
    std::array<std::size_t, 2> m_element{};
    bool m_exists = false;
};

class JsonDocument
{
public:
    /// Throws a Failure that names `file`, the line and the cause.
    JsonDocument(std::string_view text, const QString &file);
    static JsonDocument read(const QString &path);

    JsonValue root() const { return m_root; }
    JsonValue operator[](std::string_view key) const { return m_root[key]; }

private:
    std::shared_ptr<void> m_storage;
    JsonValue m_root;
};

/// The text between the quotes of a JSON string, with its escapes resolved.
QString unescapeJson(std::string_view escaped);

} // namespace opscope
