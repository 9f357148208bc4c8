#include "widgets/panels/healthreportpanel.h"

#include "core/base/tr.h"
#include "core/report/describe/healthdescription.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace opscope {

HealthReportPanel::HealthReportPanel()
    : Panel(u"health-report"_s, Tr::tr("Report")),
      m_allTies(addToggle(Tr::tr("All nodes"), Tr::tr("List every node that shares a maximum, not just the first few."),
                          false)),
      m_chooser(addChooser(Tr::tr("Chart"))), m_chart(new ChartView), m_text(new DocumentView)
{
    auto *splitter = new QSplitter(Qt::Vertical);
    m_chart->setMinimumHeight(125);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_text);
    splitter->setSizes({1000, 1300});
    content()->addWidget(splitter);
    setFocusProxy(m_text);
    connect(m_allTies, &QToolButton::toggled, this, &HealthReportPanel::showReport);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &HealthReportPanel::showReport);
    connect(m_text, &DocumentView::followed, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

void HealthReportPanel::refresh()
{
    m_report = 0;
    showReport();
}

void HealthReportPanel::showSelection(Reveal)
{
    const std::vector<JudgedReport> &reports = *view().run->health;
    const auto found =
        std::ranges::find(reports, selection().file, [](const JudgedReport &judged) { return judged.report.path; });
    if (const auto index = static_cast<std::size_t>(found - reports.begin());
        found != reports.end() && std::exchange(m_report, index) != index)
        showReport();
}

void HealthReportPanel::showReport()
{
    if (!view().run)
        return m_text->setContent({});
    const JudgedReport &judged = view().run->health->at(m_report);
    std::vector<Chart> charts = chartHealthReport(judged.report);
    std::vector<std::pair<QString, QString>> choices;
    choices.reserve(charts.size() + 1);
    for (const Chart &chart : charts)
        choices.emplace_back(chart.title, chart.key);
    if (!charts.empty())
        choices.emplace_back(Tr::tr("Figures"), u"figures"_s);
    fillChooser(*m_chooser, choices);
    const bool showsChart = !charts.empty() && m_chooser->currentIndex() < std::ssize(charts);
    m_chart->setVisible(showsChart);
    m_chart->setChart(showsChart ? std::move(charts[m_chooser->currentIndex()]) : Chart());
    Document document = describeHealthReport(judged.report, m_allTies->isChecked(), true);
    if (judged.taskTimeUs) {
        document.blocks.insert(
            document.blocks.begin() + 1,
            Document::Paragraph{Tr::tr("Show its tasks, which take %1 in all").arg(formatMicros(*judged.taskTimeUs)),
                                {},
                                Tone::Plain,
                                {.kind = judged.report.leafHash}});
    }
    m_text->setContent(document);
}

} // namespace opscope
