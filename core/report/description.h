#pragma once

#include "core/analysis/finding.h"
#include "core/report/chart.h"

#include <QHash>

#include <cmath>
#include <deque>

namespace opscope {

enum class Better : std::uint8_t { Neither, Lower, Higher };
enum class Tone : std::uint8_t { Plain, Good, Warn, Bad, Muted };

/// A number, a text, or absent; absent is never 0.
class Value
{
public:
    Value() = default;
    Value(QString text) : m_value(std::move(text)) {} // NOLINT(google-explicit-constructor)
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    Value(Number number) // NOLINT(google-explicit-constructor)
    {
        if (std::isfinite(static_cast<double>(number)))
            m_value = static_cast<double>(number);
    }
    template <typename T>
    Value(const std::optional<T> &value) : Value(value ? Value(*value) : Value())
    {
    } // NOLINT(google-explicit-constructor)

    bool isAbsent() const { return m_value.index() == 0; }
    const double *number() const { return std::get_if<double>(&m_value); }
    const QString *text() const { return std::get_if<QString>(&m_value); }
    /// A dash when absent.
    QString format(Unit unit) const;

private:
    std::variant<std::monostate, double, QString> m_value;
};

/// What a figure or a column is. The key is its path in the JSON report, with dots, and never changes with language.
struct Measure {
    QString key;
    QString label;
    Unit unit = Unit::Plain;
    Better better = Better::Neither;
    QString explanation;
};

struct Figure : Measure {
    Value value;
    QString absence; ///< why there is no value, and what would supply it
    std::optional<int> stars;
    Place place;
    bool isHeadline = false;

    /// The value with its stars.
    QString format() const
    {
        return value.format(unit) + (stars ? u' ' + formatValue(*stars, Unit::Stars) : QString());
    }
    Figure &headline()
    {
        isHeadline = true;
        return *this;
    }
    Figure &rated(std::optional<int> count)
    {
        stars = count;
        return *this;
    }
    Figure &needs(const QString &what)
    {
        absence = what;
        return *this;
    }
    Figure &at(Place where)
    {
        place = std::move(where);
        return *this;
    }
};

struct Row {
    QString key; ///< matches the row with its partner in another run
    std::vector<Value> cells;
    Place place;
    std::vector<Tone> tones; ///< for as many cells as have one

    Tone toneOf(std::size_t cell) const { return cell < tones.size() ? tones[cell] : Tone::Plain; }
};

struct Table {
    enum class Json : std::uint8_t { List, ByRowKey, Omitted };

    QString key; ///< its path in the JSON report; the last part is its name for `export --table`
    QString title;
    std::vector<Measure> columns; ///< one without a label is only for JSON and CSV; one without a key, only for people
    std::vector<Row> rows;
    Slot slot = Slot::Tables;
    Json json = Json::List;
    bool isRawData = false; ///< too wide for a page; shown with its minimum, mean and maximum
    QString explanation;
    bool isComparable = true; ///< false where a change from the baseline would pass for the table's own answer

    QString name() const { return key.section(u'.', -1); }
};

struct Section {
    QString title;
    bool isSubsection = false;
    std::deque<Figure> figures;
    std::deque<Table> tables;
    std::deque<Chart> charts;

    Figure &add(Measure measure, Value value)
    {
        return figures.emplace_back(Figure{std::move(measure), std::move(value)});
    }
    Table &addTable(QString key, QString heading, std::vector<Measure> columns)
    {
        return tables.emplace_back(Table{std::move(key), std::move(heading), std::move(columns)});
    }
};

/// All results of one run. Panels, text, Markdown, PDF, CSV, JSON and comparison walk this and nothing else, so a new
/// figure is one edit.
struct Description {
    QString title;
    QString verdict; ///< the answer in a sentence
    std::deque<Section> sections;
    std::vector<Finding> findings;

    Section &addSection(QString heading, bool isSubsection = false)
    {
        return sections.emplace_back(Section{std::move(heading), isSubsection});
    }
    const Figure *figure(QStringView key) const;
    /// The same figure as one of another run.
    const Figure *partnerOf(const Figure &other) const;
    std::vector<const Figure *> headline() const;
    std::vector<const Table *> tables() const;
    std::vector<const Chart *> charts() const;
    const Table *table(const QString &name) const;
};

/// How a value changed, for showing beside it.
struct Delta {
    double amount = 0;
    std::optional<double> percent;
    Tone tone = Tone::Plain;
    QString text;
};
std::optional<Delta> deltaOf(const Measure &measure, const Value &before, const Value &after);

/// Matches a table's rows and columns with those of the same table in another run.
class TableDeltas
{
public:
    TableDeltas(const Table &table, const Table *baseline);
    std::optional<Delta> at(const Row &row, std::size_t column) const;

private:
    const Table &m_table;
    QHash<QString, const Row *> m_rows;
    std::vector<std::optional<std::size_t>> m_columns;
};

/// Every figure that has a key and a value, as a row; against a baseline, with its value there and the change.
Table tableOfFigures(const Description &description, const Description *baseline = nullptr);

/// The minimum, mean and maximum of each column.
std::vector<Row> summaryRows(const Table &table);

} // namespace opscope
