#pragma once

#include "widgets/charts/chartview.h"
#include "widgets/common/documentview.h"
#include "widgets/common/panel.h"

namespace opscope {

/// The selected health report, or else the worst: its pictures, and all its figures with ids as links.
class HealthReportPanel : public Panel
{
    Q_OBJECT

public:
    HealthReportPanel();

    bool hasContent(const View &candidate) const override
    {
        return candidate.run->health && !candidate.run->health->empty();
    }

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    void showReport();

    QToolButton *m_allTies;
    QComboBox *m_chooser;
    ChartView *m_chart;
    DocumentView *m_text;
    std::size_t m_report = 0;
};

} // namespace opscope
