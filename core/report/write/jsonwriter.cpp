#include "core/report/write/jsonwriter.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <nlohmann/json.hpp>

namespace opscope {

struct JsonObject::Data {
    nlohmann::ordered_json json = nlohmann::ordered_json::object();

    nlohmann::ordered_json &at(const QString &path)
    {
        nlohmann::ordered_json *node = &json;
        for (const QStringView part : QStringView(path).tokenize(u'.')) {
            if (!node->is_object())
                *node = nlohmann::ordered_json::object();
            node = &(*node)[part.toUtf8().toStdString()];
        }
        return *node;
    }
};

JsonObject::JsonObject() : m_data(std::make_unique<Data>()) {}
JsonObject::~JsonObject() = default;
JsonObject::JsonObject(JsonObject &&other) noexcept = default;
JsonObject &JsonObject::operator=(JsonObject &&other) noexcept = default;

void JsonObject::set(const QString &path, const Value &value, Unit unit)
{
    if (path.isEmpty() || value.isAbsent())
        return;
    if (const QString *text = value.text())
        m_data->at(path) = text->toStdString();
    else if (const double number = *value.number();
             isWholeNumberUnit(unit) && number == std::round(number) && std::abs(number) < 9e18)
        m_data->at(path) = static_cast<std::int64_t>(number);
    else
        m_data->at(path) = number;
}

void JsonObject::setList(const QString &path, std::vector<JsonObject> items)
{
    nlohmann::ordered_json &list = m_data->at(path) = nlohmann::ordered_json::array();
    for (JsonObject &item : items)
        list.push_back(std::move(item.m_data->json));
}

void JsonObject::setTexts(const QString &path, const QStringList &texts)
{
    nlohmann::ordered_json &list = m_data->at(path) = nlohmann::ordered_json::array();
    for (const QString &text : texts)
        list.push_back(text.toStdString());
}

void JsonObject::setTable(const Table &table)
{
    if (table.json == Table::Json::Omitted)
        return;
    std::vector<JsonObject> rows;
    for (const Row &row : table.rows) {
        JsonObject &object = rows.emplace_back();
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            object.set(table.columns[column].key, row.cells[column], table.columns[column].unit);
        if (table.json == Table::Json::ByRowKey)
            m_data->at(table.key)[row.key.toStdString()] = std::move(object.m_data->json);
    }
    if (table.json == Table::Json::List)
        setList(table.key, std::move(rows));
}

void JsonObject::setDescription(const Description &description)
{
    set(u"verdict"_s, description.verdict.isEmpty() ? Value() : description.verdict);
    std::vector<JsonObject> findings;
    for (const Finding &finding : description.findings) {
        JsonObject &object = findings.emplace_back();
        object.set(u"code"_s, finding.code);
        object.set(u"severity"_s, severityCode(finding.severity));
        object.set(u"title"_s, finding.title);
        object.set(u"message"_s, joinSentences({finding.evidence, finding.cause}));
        object.set(u"advice"_s, joinSentences(finding.advice));
        object.set(u"snippet"_s, finding.snippet.isEmpty() ? Value() : finding.snippet);
        object.set(u"saving_us"_s, finding.savingUs);
    }
    setList(u"findings"_s, std::move(findings));
    for (const Section &section : description.sections) {
        for (const Figure &figure : section.figures)
            set(figure.key, figure.value, figure.unit);
    }
    for (const Table *table : description.tables())
        setTable(*table);
}

void JsonObject::setProblems(const std::vector<Problem> &problems, const QString &root)
{
    std::vector<JsonObject> list;
    for (const Problem &problem : problems) {
        JsonObject &object = list.emplace_back();
        object.set(u"file"_s, problem.file == root ? fileNameOf(root) : relativePath(problem.file, root));
        object.set(u"message"_s, problem.message);
        object.m_data->json["damage"] = problem.isDamage;
    }
    setList(u"problems"_s, std::move(list));
}

QByteArray JsonObject::toBytes() const
{
    return QByteArray::fromStdString(
               m_data->json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace)) +
           '\n';
}

} // namespace opscope
