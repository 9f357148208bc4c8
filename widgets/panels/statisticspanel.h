#pragma once

#include "widgets/charts/chartview.h"
#include "widgets/common/job.h"
#include "widgets/common/panel.h"
#include "widgets/common/tableview.h"

class QLabel;

namespace opscope {

/// Statistics by kind for the selected range, or the whole run, with a histogram of durations.
class StatisticsPanel : public Panel
{
    Q_OBJECT

public:
    StatisticsPanel();

    bool hasContent(const View &candidate) const override { return candidate.run->trace() != nullptr; }
    std::optional<Table> currentTable() const override { return m_table->table(); }

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    struct Scope {
        std::optional<TimeRange> range;
        QString kind;

        bool operator==(const Scope &) const = default;
    };

    QLabel *m_summary;
    TableView *m_table;
    ChartView *m_histogram;
    std::optional<Scope> m_scope;
    Job m_job;
};

} // namespace opscope
