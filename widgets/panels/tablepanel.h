#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/tableview.h"

namespace opscope {

/// The description's tables for one slot.
class TablePanel : public Panel
{
    Q_OBJECT

public:
    TablePanel(const QString &name, const QString &title, Slot slot);

    bool hasContent(const View &candidate) const override;
    std::optional<Table> currentTable() const override { return m_table->table(); }

protected:
    void refresh() override;
    void showSelection(Reveal) override { m_table->showPlace(selection()); }

private:
    void showChosen();

    Slot m_slot;
    QComboBox *m_chooser;
    TableView *m_table;
};

} // namespace opscope
