#pragma once

#include "core/report/description.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace opscope {

/// Adapts a Table. It sorts on numbers, and keeps summary rows on top and absent values last.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table, std::optional<Table> baseline);
    const Table &table() const { return m_table; }
    const Row &rowAt(int row) const;
    /// The rows in the order shown and the columns that are shown.
    Table visiblePart(const std::vector<int> &rows) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    Table m_table;
    std::optional<Table> m_baseline;
    std::optional<TableDeltas> m_deltas;
    std::vector<Row> m_summary;
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_columns;
};

class TableView : public QTableView
{
    Q_OBJECT

public:
    TableView();

    void setTable(Table table, std::optional<Table> baseline = std::nullopt);
    const Table &table() const { return m_model->table(); }
    const Row &rowAt(int row) const { return m_model->rowAt(row); }
    /// Selects the first row whose place is part of the selection.
    void showPlace(const Place &place);

Q_SIGNALS:
    void picked(const opscope::Place &place);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    void pick(const QModelIndex &index);

    TableModel *m_model;
    bool m_isFollowing = false;
};

} // namespace opscope
