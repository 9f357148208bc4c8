#pragma once

#include "widgets/common/documentview.h"
#include "widgets/common/job.h"
#include "widgets/common/panel.h"

class QCheckBox;
class QSpinBox;

namespace opscope {

/// Replays the schedule with the user's changes.
class WhatIfPanel : public Panel
{
    Q_OBJECT

public:
    WhatIfPanel();

    bool hasContent(const View &candidate) const override
    {
        return candidate.run->schedule && candidate.run->schedule->path;
    }

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    void predict();

    QComboBox *m_kind;
    QSpinBox *m_gain;
    QCheckBox *m_noDelay;
    QCheckBox *m_merge;
    DocumentView *m_result;
    std::vector<TaskKindId> m_kinds;
    Job m_job;
};

} // namespace opscope
