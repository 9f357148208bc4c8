#include "widgets/panels/chartpanel.h"

#include "core/base/tr.h"
#include "core/report/comparecharts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScreen>

#include <ranges>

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
    : Panel(name, title), m_slot(slot), m_chooser(addChooser(Tr::tr("Chart"))),
      m_side(addChooser(Tr::tr("Comparison"))), m_explanation(new QLabel)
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
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ChartPanel::showChosen);
    connect(m_side, &QComboBox::currentIndexChanged, this, &ChartPanel::showChosen);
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
    const std::optional<std::size_t> only = offerSides(std::span(captions).first(shown.size()));
    m_explanation->setText(shown.empty() ? QString() : shown[only.value_or(shown.size() - 1)].explanation);
    m_explanation->setVisible(!m_explanation->text().isEmpty());
    setFocusProxy(m_views[only.value_or(1)]);
    for (std::size_t index = 0; index < m_views.size(); ++index) {
        m_views[index]->setVisible(only ? index == *only : index < shown.size());
        m_views[index]->setCaption(only ? QString() : captions[index]);
        m_views[index]->setChart(index < shown.size() ? std::move(shown[index]) : Chart());
    }
}

std::optional<std::size_t> ChartPanel::offerSides(std::span<const QString> captions)
{
    if (captions.size() <= 1) {
        fillChooser(*m_side, {});
        return 0;
    }
    std::vector<std::pair<QString, QString>> sides;
    for (const QString &caption : captions | std::views::reverse)
        sides.emplace_back(caption, caption);
    // The first is the default, and a small screen has no room for charts side by side.
    constexpr int wideScreen = 1800;
    sides.insert(screen()->size().width() >= wideScreen ? sides.begin() : sides.end(),
                 {Tr::tr("Side by side"), u"all"_s});
    fillChooser(*m_side, sides);
    const auto chosen = std::ranges::find(captions, m_side->currentData().toString());
    return chosen == captions.end() ? std::nullopt : std::optional<std::size_t>(chosen - captions.begin());
}

void ChartPanel::showSelection(Reveal)
{
    for (ChartView *chart : m_views)
        chart->setSelection(selection());
}

void ChartPanel::paintPicture(QPainter &painter, const QRect &area)
{
    std::vector<ChartView *> visible;
    std::ranges::copy_if(m_views, std::back_inserter(visible),
                         [](const ChartView *chart) { return !chart->isHidden(); });
    const auto count = static_cast<int>(visible.size());
    for (int index = 0; index < count; ++index)
        visible[index]->paintInto(painter, QRect(area.left() + index * area.width() / count, area.top(),
                                                 area.width() / count + 1, area.height()));
}

} // namespace opscope
