#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/tableview.h"

class QLabel;

namespace opscope {

/// A simulated kernel's source, with the cost beside each line.
class SourcePanel : public Panel
{
    Q_OBJECT

public:
    SourcePanel();

    bool hasContent(const View &candidate) const override;
    std::optional<Table> currentTable() const override { return m_lines->table(); }

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    void showFile();

    QComboBox *m_file;
    QLabel *m_hint;
    TableView *m_lines;
};

} // namespace opscope
