#include "widgets/panels/searchpanel.h"

#include "core/base/tr.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace opscope {
namespace {

Table listMatches(const Trace &trace, const SearchResult &result)
{
    const Unit unit = trace.time.nativeUnit();
    Table table{u"matches"_s,
                {},
                {{u"name"_s, Tr::tr("Name")},
                 {u"duration"_s, Tr::tr("Duration"), unit},
                 {u"start"_s, Tr::tr("Start"), unit},
                 {u"lane"_s, Tr::tr("Lane")}}};
    for (const SliceId id : result.earliest) {
        const Slice &slice = trace.slices[id];
        table.rows.push_back({{},
                              {trace.nameOf(id), trace.time.native(slice.duration),
                               trace.time.native(slice.start - trace.zero), trace.laneKey(slice.lane)},
                              {.slice = id}});
    }
    return table;
}

} // namespace

SearchPanel::SearchPanel()
    : Panel(u"search"_s, Tr::tr("Search")), m_text(new QLineEdit), m_count(new QLabel), m_table(new TableView)
{
    m_text->setPlaceholderText(Tr::tr("Name, label or hash"));
    m_text->setClearButtonEnabled(true);
    m_count->setObjectName(u"muted"_s);
    addTool(m_count);
    content()->addWidget(m_text);
    content()->addWidget(m_table);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textChanged, this, &SearchPanel::search);
    connect(m_table, &TableView::picked, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

void SearchPanel::search()
{
    m_job.cancel();
    m_table->setTable({});
    m_count->clear();
    const QString text = m_text->text().trimmed();
    if (text.isEmpty() || !view().run || !hasContent(view())) {
        Q_EMIT matchesChanged(nullptr, nullptr);
        return;
    }
    using Found = std::pair<std::shared_ptr<const SearchResult>, Table>;
    m_job.start(
        [run = view().run, text](const std::stop_token &) {
            auto result = std::make_shared<const SearchResult>(searchSlices(*run->trace(), text));
            return Found(result, listMatches(*run->trace(), *result));
        },
        [this, run = view().run](Found found) {
            const SearchResult &result = *found.first;
            m_count->setText(
                result.count > result.earliest.size()
                    ? Tr::tr("First %1 of %2").arg(formatCount(result.earliest.size()), formatCount(result.count))
                    : Tr::tr("%1 found").arg(formatCount(result.count)));
            m_table->setTable(std::move(found.second));
            Q_EMIT matchesChanged(run, found.first);
        });
}

void SearchPanel::keyPressEvent(QKeyEvent *event)
{
    const int count = m_table->model()->rowCount();
    if (event->key() == Qt::Key_Escape) {
        m_text->clear();
        Q_EMIT dismissed();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && count > 0) {
        const int current = m_table->currentIndex().row();
        const Place place =
            m_table
                ->rowAt(event->modifiers().testFlag(Qt::ShiftModifier) ? (std::max(current, 0) + count - 1) % count
                                                                       : (current + 1) % count)
                .place;
        m_table->showPlace(place);
        Q_EMIT picked(place, Reveal::Yes);
    } else {
        Panel::keyPressEvent(event);
    }
}

} // namespace opscope
