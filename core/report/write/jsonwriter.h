#pragma once

#include "core/model/run.h"
#include "core/report/description.h"

namespace opscope {

/// A JSON object under construction. Keys are paths with dots, and absent values are left out.
class JsonObject
{
public:
    JsonObject();
    ~JsonObject();
    JsonObject(JsonObject &&other) noexcept;
    JsonObject &operator=(JsonObject &&other) noexcept;
    Q_DISABLE_COPY(JsonObject)

    void set(const QString &path, const Value &value, Unit unit = Unit::Plain);
    void setList(const QString &path, std::vector<JsonObject> items);
    void setTexts(const QString &path, const QStringList &texts);
    /// Every figure and table that has a key, and the findings.
    void setDescription(const Description &description);
    void setTable(const Table &table);
    /// Files are given relative to `root`.
    void setProblems(const std::vector<Problem> &problems, const QString &root);

    QByteArray toBytes() const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace opscope
