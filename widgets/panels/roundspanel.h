#pragma once

#include "widgets/charts/chartview.h"
#include "widgets/common/documentview.h"
#include "widgets/common/panel.h"
#include "widgets/common/tableview.h"

class QSplitter;

namespace opscope {

/// Rounds against shapes with their trend or, for a single round, its launches.
class RoundsPanel : public Panel
{
    Q_OBJECT

public:
    RoundsPanel();

    bool hasContent(const View &candidate) const override { return candidate.history != nullptr; }
    std::optional<Table> currentTable() const override { return m_table->table(); }

Q_SIGNALS:
    void noteRequested(const QString &roundPath);
    /// For the run's own menu: baseline, note and shape name.
    void menuRequested(const QString &runPath, QPoint at);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *) override;
    bool showsHistory() const override { return true; }

private:
    const Measurement *measurementAt(const QModelIndex &index) const;
    void open(const QModelIndex &index);
    /// All rounds come first; the text and the trend take what is left.
    void fitTable();

    DocumentView *m_highlights;
    TableView *m_table;
    ChartView *m_trend;
    QSplitter *m_split;
};

} // namespace opscope
