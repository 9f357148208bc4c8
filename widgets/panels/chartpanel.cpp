#include "widgets/panels/chartpanel.h"

#include "core/base/tr.h"
#include "core/report/comparecharts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace opscope {
namespace {

std::vector<const Chart *> chartsFor(const RunPtr &run, Slot slot)
{
    std::vector<const Chart *> charts = run ? run->description.charts() : std::vector<const Chart *>();
    std::erase_if(charts, [&](const Chart *chart) { return chart->slot != slot; });
    return charts;
}

} // namespace

ChartPanel::ChartPanel(const QString &name, const QString &title, Slot slot)
    : Panel(name, title), m_slot(slot), m_chooser(addChooser(Tr::tr("Chart"))), m_explanation(new QLabel)
{
    m_explanation->setObjectName(u"muted"_s);
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setFont(pixelFont(11));
    m_explanation->setContentsMargins(8, 3, 4, 0);
    m_explanation->setWordWrap(true);
    content()->addWidget(m_explanation);
    auto *row = new QHBoxLayout;
    content()->addLayout(row, 1);
    for (ChartView *&chart : m_views) {
        row->addWidget(chart = new ChartView, 1);
        connect(chart, &ChartView::picked, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
    }
    m_mainView = m_views.front();
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ChartPanel::showChosen);
}

bool ChartPanel::hasContent(const View &candidate) const
{
    return !chartsFor(candidate.run, m_slot).empty();
}

void ChartPanel::refresh()
{
    std::vector<std::pair<QString, QString>> choices;
    for (const Chart *chart : chartsFor(view().run, m_slot))
        choices.emplace_back(chart->title, chart->key);
    fillChooser(*m_chooser, choices);
    showChosen();
}

void ChartPanel::showChosen()
{
    const std::vector<const Chart *> charts = chartsFor(view().run, m_slot);
    std::vector<Chart> shown = charts.empty()
                                   ? std::vector<Chart>()
                                   : chartsAgainst(*charts[m_chooser->currentIndex()], view().baselineDescription());
    const std::array captions{Tr::tr("Baseline"), Tr::tr("This run"), Tr::tr("Difference")};
    m_explanation->setText(shown.empty() ? QString() : shown.back().explanation);
    m_explanation->setVisible(!m_explanation->text().isEmpty());
    m_mainView = m_views[shown.size() > 1 ? 1 : 0];
    for (std::size_t index = 0; index < m_views.size(); ++index) {
        m_views[index]->setVisible(index < shown.size());
        m_views[index]->setCaption(shown.size() > 1 ? captions[index] : QString());
        m_views[index]->setChart(index < shown.size() ? std::move(shown[index]) : Chart());
    }
}

void ChartPanel::showSelection(Reveal)
{
    for (ChartView *chart : m_views)
        chart->setSelection(selection());
}

void ChartPanel::paintPicture(QPainter &painter, const QRect &area)
{
    const auto count =
        static_cast<int>(std::ranges::count_if(m_views, [](const ChartView *chart) { return !chart->isHidden(); }));
    for (int index = 0; index < count; ++index)
        m_views[index]->paintInto(painter, QRect(area.left() + index * area.width() / count, area.top(),
                                                 area.width() / count + 1, area.height()));
}

} // namespace opscope
