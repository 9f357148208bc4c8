#pragma once

#include "core/analysis/trace/search.h"
#include "widgets/common/job.h"
#include "widgets/common/panel.h"
#include "widgets/common/tableview.h"

class QLabel;
class QLineEdit;

namespace opscope {

/// Finds slices by name, label or hash. Enter and Shift+Enter step through them.
class SearchPanel : public Panel
{
    Q_OBJECT

public:
    SearchPanel();

    bool hasContent(const View &candidate) const override { return candidate.run->trace() != nullptr; }
    std::optional<Table> currentTable() const override { return m_table->table(); }

Q_SIGNALS:
    /// Null when nothing is searched for.
    void matchesChanged(const opscope::RunPtr &run, std::shared_ptr<const opscope::SearchResult> matches);
    void dismissed();

protected:
    void refresh() override { search(); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();

    QLineEdit *m_text;
    QLabel *m_count;
    TableView *m_table;
    Job m_job;
};

} // namespace opscope
