#include "widgets/panels/roundspanel.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>

namespace opscope {

RoundsPanel::RoundsPanel()
    : Panel(u"rounds"_s, Tr::tr("Rounds")), m_highlights(new DocumentView), m_table(new TableView),
      m_trend(new ChartView), m_split(new QSplitter(Qt::Vertical))
{
    auto *below = new QSplitter;
    below->addWidget(m_highlights);
    below->addWidget(m_trend);
    below->setSizes({1000, 1000});
    m_highlights->setMinimumHeight(40);
    m_split->addWidget(m_table);
    m_split->addWidget(below);
    content()->addWidget(m_split);
    setFocusProxy(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);

    const auto pick = [this](const Place &place) { Q_EMIT picked(place, Reveal::No); };
    connect(m_highlights, &DocumentView::followed, this, pick);
    connect(m_trend, &ChartView::picked, this, pick);
    connect(m_table, &TableView::picked, this, pick);
    connect(m_table, &QTableView::clicked, this, &RoundsPanel::open);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (index.isValid() && m_table->table().slot == Slot::Rounds &&
            index.column() == m_table->model()->columnCount() - 1)
            Q_EMIT noteRequested(m_table->rowAt(index.row()).key);
        else
            open(index);
    });
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (const Measurement *measurement = measurementAt(m_table->indexAt(at)))
            Q_EMIT menuRequested(measurement->typical().ref.path, m_table->viewport()->mapToGlobal(at));
    });
}

const Measurement *RoundsPanel::measurementAt(const QModelIndex &index) const
{
    const History *history = view().history.get();
    if (history == nullptr || index.column() < 1 || index.column() > std::ssize(history->shapes))
        return nullptr;
    const auto round = std::ranges::find(history->rounds, m_table->rowAt(index.row()).key, &Round::path);
    return round == history->rounds.end()
               ? nullptr
               : history->shapes[index.column() - 1].byRound[round - history->rounds.begin()];
}

void RoundsPanel::open(const QModelIndex &index)
{
    if (const Measurement *measurement = measurementAt(index))
        Q_EMIT picked({.run = measurement->typical().ref.path}, Reveal::No);
}

void RoundsPanel::refresh()
{
    const History *history = view().history.get();
    const bool hasRounds = history != nullptr && history->rounds.size() > 1;

    Document text;
    if (!hasRounds) {
        const Table launches = history != nullptr && !history->rounds.empty()
                                   ? describeLaunches(history->rounds.front().measurements)
                                   : Table();
        text.add(Document::Paragraph{launches.explanation, {}, Tone::Warn});
        m_table->setTable(launches);
    } else {
        m_table->setTable(describeRounds(*history, view().notes));
        m_trend->setChart(chartTrend(*history));
        m_trend->setCaption(m_trend->chart().title);
        for (const Document::Paragraph &line : historyHighlights(*history))
            text.add(line);
        text.add(Document::Paragraph{joinSentences({m_table->table().explanation,
                                                    Tr::tr("Right-click a time for the baseline, notes and pairing.")}),
                                     {},
                                     Tone::Muted});
        for (int row = 0; view().run && row < m_table->model()->rowCount(); ++row) {
            for (int column = 1; column <= std::ssize(history->shapes); ++column) {
                const Measurement *measurement = measurementAt(m_table->model()->index(row, column));
                if (measurement != nullptr && measurement->typical().ref.path == view().run->run->ref.path)
                    m_table->setCurrentIndex(m_table->model()->index(row, column));
            }
        }
    }
    m_highlights->setContent(text);
    fitTable();
}

void RoundsPanel::resizeEvent(QResizeEvent *)
{
    fitTable();
}

void RoundsPanel::fitTable()
{
    if (m_table->table().slot == Slot::Rounds) {
        const int changes = m_table->model()->columnCount() - 2;
        const int others = m_table->horizontalHeader()->length() - m_table->columnWidth(changes);
        m_table->setColumnWidth(changes, std::max(140, width() - others - 12));
    }
    const int wanted = m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() + 12;
    const History *history = view().history.get();
    const bool hasRoom = height() - wanted >= m_trend->minimumHeight() || height() >= 3 * m_trend->minimumHeight();
    m_trend->setVisible(history != nullptr && hasRoom &&
                        std::ranges::any_of(history->shapes, &History::Shape::isRepeated));
    m_split->setSizes({wanted, std::max(1, height() - wanted - m_split->handleWidth())});
}

} // namespace opscope
