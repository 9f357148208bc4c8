#pragma once

#include "core/import/context.h"

#include <QStringList>

namespace opscope {

/// A table as people save it: any of comma, semicolon and tab, with title rows above it and blank rows in it.
class CsvTable
{
public:
    struct Row {
        std::size_t line = 0;
        std::vector<std::string> cells;
    };

    /// The header is the first line that holds one of `headings`. Throws a Failure if there is none.
    CsvTable(const QString &path, std::initializer_list<QStringView> headings, ImportContext &context);

    /// In lower case; columns without a heading are empty.
    const QStringList &headings() const { return m_headings; }
    const std::vector<Row> &rows() const { return m_rows; }
    /// -1 if there is none of these.
    qsizetype columnOf(std::initializer_list<QStringView> names) const;
    /// Empty for a missing value.
    QString text(const Row &row, qsizetype column) const;
    /// Absent for a missing value, and for one that cannot be read, which is reported.
    std::optional<double> number(const Row &row, qsizetype column) const;

private:
    void keepWholeRows(std::vector<Row> rows, bool endsInsideRow);
    void findDecimalMark();

    QString m_path;
    ImportContext &m_context;
    QStringList m_headings;
    std::vector<Row> m_rows;
    bool m_hasDecimalCommas = false;
    bool m_hasDecimalPoints = false;
};

} // namespace opscope
