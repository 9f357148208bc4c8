#include "core/report/description.h"

#include "core/analysis/thresholds.h"
#include "core/base/statistics.h"
#include "core/base/tr.h"

namespace opscope {

QString Value::format(Unit unit) const
{
    return number() != nullptr ? formatValue(*number(), unit) : text() != nullptr ? *text() : u"–"_s;
}

const Figure *Description::figure(QStringView key) const
{
    for (const Section &section : sections) {
        if (const auto found = std::ranges::find(section.figures, key, &Figure::key); found != section.figures.end())
            return &*found;
    }
    return nullptr;
}

namespace {

template <typename T>
std::vector<const T *> gather(const Description &description, std::deque<T> Section::*list)
{
    std::vector<const T *> all;
    for (const Section &section : description.sections) {
        for (const T &item : section.*list)
            all.push_back(&item);
    }
    return all;
}

} // namespace

const Figure *Description::partnerOf(const Figure &other) const
{
    const std::vector<const Figure *> all = gather(*this, &Section::figures);
    const auto found = std::ranges::find_if(all, [&](const Figure *figure) {
        return other.key.isEmpty() ? figure->label == other.label : figure->key == other.key;
    });
    return found == all.end() ? nullptr : *found;
}

std::vector<const Figure *> Description::headline() const
{
    std::vector<const Figure *> figures = gather(*this, &Section::figures);
    std::erase_if(figures, [](const Figure *figure) { return !figure->isHeadline || figure->value.isAbsent(); });
    // The time leads, and the overall rating follows it.
    if (!figures.empty())
        std::stable_partition(figures.begin() + 1, figures.end(),
                              [](const Figure *figure) { return figure->unit == Unit::Stars; });
    return figures;
}

std::vector<const Table *> Description::tables() const
{
    return gather(*this, &Section::tables);
}

std::vector<const Chart *> Description::charts() const
{
    return gather(*this, &Section::charts);
}

const Table *Description::table(const QString &name) const
{
    const std::vector<const Table *> all = tables();
    const auto found = std::ranges::find_if(
        all, [&](const Table *table) { return table->name().compare(name, Qt::CaseInsensitive) == 0; });
    return found == all.end() ? nullptr : *found;
}

std::optional<Delta> deltaOf(const Measure &measure, const Value &before, const Value &after)
{
    if (before.number() == nullptr || after.number() == nullptr || measure.unit == Unit::Identifier)
        return std::nullopt;
    Delta delta{*after.number() - *before.number()};
    const bool isRelative = measure.unit != Unit::Percent && measure.unit != Unit::Stars;
    if (isRelative && *before.number() != 0)
        delta.percent = percentOf(delta.amount, std::abs(*before.number()));
    const double size = std::abs(delta.percent.value_or(delta.amount));
    if (size < 0.05) {
        delta.text = u"="_s;
        delta.tone = Tone::Muted;
        return delta;
    }
    delta.text = delta.percent ? (delta.amount > 0 ? u"+"_s : QString()) + formatPercent(*delta.percent)
                               : formatChange(delta.amount, measure.unit);
    const bool isNoise = (measure.unit != Unit::Stars && size < (isRelative ? threshold("tie_pct") : 1)) ||
                         (measure.unit == Unit::Microseconds && std::abs(delta.amount) < threshold("tie_us"));
    if (measure.better != Better::Neither && !isNoise)
        delta.tone = (delta.amount < 0) == (measure.better == Better::Lower) ? Tone::Good : Tone::Bad;
    return delta;
}

TableDeltas::TableDeltas(const Table &table, const Table *baseline) : m_table(table), m_columns(table.columns.size())
{
    if (baseline == nullptr || !table.isComparable)
        return;
    for (const Row &row : baseline->rows)
        m_rows.insert(row.key, &row);
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        const auto found = std::ranges::find(baseline->columns, table.columns[column].key, &Measure::key);
        if (found != baseline->columns.end() && !found->key.isEmpty() && found->unit == table.columns[column].unit)
            m_columns[column] = static_cast<std::size_t>(found - baseline->columns.begin());
    }
}

std::optional<Delta> TableDeltas::at(const Row &row, std::size_t column) const
{
    const Row *before = m_rows.value(row.key);
    const std::optional<std::size_t> partner = m_columns[column];
    return before != nullptr && partner ? deltaOf(m_table.columns[column], before->cells[*partner], row.cells[column])
                                        : std::nullopt;
}

Table tableOfFigures(const Description &description, const Description *baseline)
{
    Table table{u"figures"_s, {}, {{u"key"_s}, {u"value"_s}}};
    if (baseline != nullptr)
        table.columns = {{u"key"_s}, {u"new"_s}, {u"base"_s}, {u"change"_s}};
    for (const Figure *figure : gather(description, &Section::figures)) {
        if (figure->key.isEmpty() || figure->value.isAbsent())
            continue;
        Row &row = table.rows.emplace_back(Row{figure->key, {figure->key, figure->value}});
        if (const Figure *before = baseline != nullptr ? baseline->partnerOf(*figure) : nullptr) {
            const std::optional<Delta> delta = deltaOf(*figure, before->value, figure->value);
            row.cells.insert(row.cells.end(), {before->value, delta ? Value(delta->amount) : Value()});
        }
        row.cells.resize(table.columns.size());
    }
    return table;
}

std::vector<Row> summaryRows(const Table &table)
{
    std::vector<Row> rows{
        {u"min"_s, {Tr::tr("Minimum")}}, {u"mean"_s, {Tr::tr("Mean")}}, {u"max"_s, {Tr::tr("Maximum")}}};
    for (std::size_t column = 1; column < table.columns.size(); ++column) {
        Tally tally;
        for (const Row &row : table.rows) {
            if (const double *number = row.cells[column].number())
                tally.add(*number);
        }
        const std::array values{tally.min, tally.mean(), tally.max};
        for (std::size_t index = 0; index < rows.size(); ++index)
            rows[index].cells.push_back(tally.count != 0 ? Value(values[index]) : Value());
    }
    return rows;
}

} // namespace opscope
