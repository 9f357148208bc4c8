#include "widgets/panels/tablepanel.h"

#include "core/base/tr.h"

#include <QBoxLayout>
#include <QComboBox>

namespace opscope {
namespace {

std::vector<const Table *> tablesFor(const RunPtr &run, Slot slot)
{
    std::vector<const Table *> tables = run ? run->description.tables() : std::vector<const Table *>();
    std::erase_if(tables, [&](const Table *table) { return table->slot != slot || table->rows.empty(); });
    return tables;
}

} // namespace

TablePanel::TablePanel(const QString &name, const QString &title, Slot slot)
    : Panel(name, title), m_slot(slot), m_chooser(addChooser(Tr::tr("Table"))), m_table(new TableView)
{
    content()->addWidget(m_table);
    setFocusProxy(m_table);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &TablePanel::showChosen);
    connect(m_table, &TableView::picked, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

bool TablePanel::hasContent(const View &candidate) const
{
    return !tablesFor(candidate.run, m_slot).empty();
}

void TablePanel::refresh()
{
    std::vector<std::pair<QString, QString>> choices;
    for (const Table *table : tablesFor(view().run, m_slot))
        choices.emplace_back(table->title, table->key);
    fillChooser(*m_chooser, choices);
    showChosen();
}

void TablePanel::showChosen()
{
    const std::vector<const Table *> tables = tablesFor(view().run, m_slot);
    if (tables.empty())
        return m_table->setTable({});
    const Table &table = *tables[m_chooser->currentIndex()];
    const Table *before =
        view().baselineDescription() != nullptr ? view().baselineDescription()->table(table.name()) : nullptr;
    m_table->setTable(table, before != nullptr ? std::optional(*before) : std::nullopt);
    m_table->showPlace(selection());
}

} // namespace opscope
