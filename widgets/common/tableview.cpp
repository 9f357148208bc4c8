#include "widgets/common/tableview.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/write/csvwriter.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace opscope {
namespace {

/// A selected cell keeps its green or red.
class TonedDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }
};

} // namespace

void TableModel::setTable(Table table, std::optional<Table> baseline)
{
    beginResetModel();
    m_table = std::move(table);
    m_baseline = std::move(baseline);
    m_deltas.emplace(m_table, m_baseline ? &*m_baseline : nullptr);
    m_summary = m_table.isRawData && m_table.rows.size() > 1 ? summaryRows(m_table) : std::vector<Row>();
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    m_columns.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        if (!m_table.columns[column].label.isEmpty())
            m_columns.push_back(column);
    }
    endResetModel();
}

const Row &TableModel::rowAt(int row) const
{
    return row < std::ssize(m_summary) ? m_summary[row] : m_table.rows[m_order[row - m_summary.size()]];
}

Table TableModel::visiblePart(const std::vector<int> &rows) const
{
    Table part;
    for (const std::size_t column : m_columns)
        part.columns.push_back(m_table.columns[column]);
    for (const int row : rows) {
        part.rows.emplace_back();
        for (const std::size_t column : m_columns)
            part.rows.back().cells.push_back(rowAt(row).cells[column]);
    }
    return part;
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_summary.size() + m_order.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || !m_deltas)
        return {};
    const Row &row = rowAt(index.row());
    const std::size_t column = m_columns[index.column()];
    const Measure &measure = m_table.columns[column];
    const Value &value = row.cells[column];
    const auto shownDelta = [&] {
        const std::optional<Delta> delta = m_deltas->at(row, column);
        return delta && delta->tone != Tone::Muted ? delta : std::nullopt;
    };
    switch (role) {
    case Qt::DisplayRole: {
        const std::optional<Delta> delta = shownDelta();
        return value.format(measure.unit) + (delta ? u"  ("_s + delta->text + u')' : QString());
    }
    case Qt::ToolTipRole:
        return asRichText(value.number() != nullptr
                              ? QString::number(*value.number(), 'g', 12) + u' ' + unitSymbol(measure.unit)
                              : value.format(measure.unit));
    case Qt::TextAlignmentRole: {
        const bool isNumeric = measure.unit != Unit::Plain || (m_table.isRawData && column != 0);
        return static_cast<int>(Qt::AlignVCenter | (isNumeric ? Qt::AlignRight : Qt::AlignLeft));
    }
    case Qt::ForegroundRole:
        return Theme::current().tone(value.isAbsent() ? Tone::Muted
                                                      : shownDelta().value_or(Delta{.tone = row.toneOf(column)}).tone);
    case Qt::BackgroundRole:
        if (m_table.slot == Slot::Rounds && row.toneOf(column) == Tone::Good)
            return mix(Theme::current().base, Theme::current().good, 0.18);
        return index.row() < std::ssize(m_summary) ? QVariant(Theme::current().shade) : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Measure &measure = m_table.columns[m_columns[section]];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (measure.unit != Unit::Plain ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole   ? measure.label
           : role == Qt::ToolTipRole ? asRichText(measure.explanation)
                                     : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    std::iota(m_order.begin(), m_order.end(), 0);
    if (column >= 0 && column < columnCount()) {
        std::ranges::stable_sort(
            m_order,
            [&](const Value &first, const Value &second) {
                const Value &a = order == Qt::AscendingOrder ? first : second;
                const Value &b = order == Qt::AscendingOrder ? second : first;
                if (a.number() != nullptr && b.number() != nullptr)
                    return *a.number() < *b.number();
                if (a.text() != nullptr && b.text() != nullptr)
                    return naturalLess(*a.text(), *b.text());
                return std::pair(first.isAbsent(), first.text() != nullptr) <
                       std::pair(second.isAbsent(), second.text() != nullptr);
            },
            [&](std::size_t row) -> const Value & { return m_table.rows[row].cells[m_columns[column]]; });
    }
    endResetModel();
}

TableView::TableView() : m_model(new TableModel(this))
{
    setModel(m_model);
    setItemDelegate(new TonedDelegate(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(this, &QTableView::clicked, this, &TableView::pick);
}

void TableView::setTable(Table table, std::optional<Table> baseline)
{
    const bool isSameTable =
        table.key == m_model->table().key && table.columns.size() == m_model->table().columns.size();
    m_model->setTable(std::move(table), std::move(baseline));
    sortByColumn(isSameTable ? horizontalHeader()->sortIndicatorSection() : -1,
                 horizontalHeader()->sortIndicatorOrder());
    resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount() - 1; ++column)
        setColumnWidth(column, std::min(columnWidth(column), column == 0 ? 220 : 420));
}

void TableView::showPlace(const Place &place)
{
    const auto matches = [&](const Place &own) {
        if (own.slice)
            return own.slice == place.slice;
        if (place.kind.isEmpty() && !own.kind.isEmpty() && !own.code.isEmpty())
            return own.code == place.code;
        for (const QString Place::*part : {&Place::kind, &Place::code, &Place::file, &Place::lane, &Place::run}) {
            if (!(own.*part).isEmpty())
                return own.*part == place.*part;
        }
        return false;
    };
    if (currentIndex().isValid() && matches(rowAt(currentIndex().row()).place))
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (matches(rowAt(row).place)) {
            setCurrentIndex(m_model->index(row, std::max(0, columnAt(0))));
            return scrollTo(currentIndex(), PositionAtCenter);
        }
    }
    selectionModel()->clear();
}

void TableView::pick(const QModelIndex &index)
{
    if (index.isValid() && !rowAt(index.row()).place.isEmpty())
        Q_EMIT picked(Place(rowAt(index.row()).place));
}

void TableView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    // Arrow keys pick as they go; a click has its own signal, and the first row gaining focus is no choice.
    if (!m_isFollowing && previous.isValid() && current.row() != previous.row() &&
        QApplication::mouseButtons() == Qt::NoButton)
        pick(current);
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pick(currentIndex());
        Q_EMIT activated(currentIndex());
    } else if (event->matches(QKeySequence::Copy)) {
        std::vector<int> rows;
        for (const QModelIndex &index : selectionModel()->selectedRows())
            rows.push_back(index.row());
        std::ranges::sort(rows);
        QApplication::clipboard()->setText(QString::fromUtf8(writeCsv(m_model->visiblePart(rows), '\t')));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace opscope
