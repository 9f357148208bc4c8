#include "widgets/panels/whatifpanel.h"

#include "core/base/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace opscope {
namespace {

Document describePrediction(const AnalysedRun &run, const Change &change)
{
    const Schedule &schedule = *run.tasks();
    const double measured = schedule.time.micros(schedule.span.length());
    const double predicted = schedule.time.micros(replay(schedule, *run.gaps(), change));
    const bool isChange = change.durationFactor != 1 || change.noDispatchDelay || change.mergeStitches;
    const bool helps = judgeChange({measured}, {predicted}) == Outcome::Faster;
    Document document;
    document.add(Document::Paragraph{!isChange ? Tr::tr("No change: the replay gives the measured time.")
                                     : helps   ? Tr::tr("saves up to %1").arg(formatMicros(measured - predicted))
                                               : Tr::tr("Will not help"),
                                     Tr::tr("Estimate: %1").arg(formatFromTo(measured, predicted, Unit::Microseconds)),
                                     helps ? Tone::Good : Tone::Plain});
    document.add(Document::Paragraph{replayAssumptions(change), {}, Tone::Muted});
    Table tried = *run.description.table(u"what_if"_s);
    tried.explanation.clear();
    document.addTable(tried, tried.rows.size());
    return document;
}

} // namespace

WhatIfPanel::WhatIfPanel()
    : Panel(u"what-if"_s, Tr::tr("What if")), m_kind(new QComboBox), m_gain(new QSpinBox),
      m_noDelay(new QCheckBox(Tr::tr("No dispatch delay"))),
      m_merge(new QCheckBox(Tr::tr("All stitches merged into one"))), m_result(new DocumentView)
{
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setAccessibleName(Tr::tr("Kinds of task"));
    m_gain->setRange(0, 100);
    m_gain->setSingleStep(10);
    m_gain->setSuffix(Tr::tr(" % faster"));
    auto *controls = new QGridLayout;
    controls->setContentsMargins(8, 6, 8, 0);
    controls->setSpacing(4);
    controls->setColumnStretch(0, 1);
    controls->addWidget(m_kind, 0, 0);
    controls->addWidget(m_gain, 0, 1);
    controls->addWidget(m_noDelay, 1, 0, 1, 2);
    controls->addWidget(m_merge, 2, 0, 1, 2);
    content()->addLayout(controls);
    content()->addWidget(m_result, 1);
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WhatIfPanel::predict);
    connect(m_gain, &QSpinBox::valueChanged, this, &WhatIfPanel::predict);
    connect(m_noDelay, &QCheckBox::toggled, this, &WhatIfPanel::predict);
    connect(m_merge, &QCheckBox::toggled, this, &WhatIfPanel::predict);
    connect(m_result, &DocumentView::followed, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

void WhatIfPanel::refresh()
{
    m_job.cancel();
    m_kinds.clear();
    if (!view().run || !view().run->schedule || !hasContent(view()))
        return m_result->setContent({});
    const Schedule &schedule = *view().run->tasks();
    m_kinds = kindsByWeight(*view().run->schedule);
    std::vector<std::pair<QString, QString>> choices;
    choices.reserve(m_kinds.size());
    for (const TaskKindId kind : m_kinds)
        choices.emplace_back(schedule.kinds[kind].name, schedule.kinds[kind].key);
    fillChooser(*m_kind, choices);
    m_kind->show();
    m_merge->setVisible(schedule.stitches.size() > 1);
    predict();
}

void WhatIfPanel::showSelection(Reveal)
{
    if (const int index = m_kind->findData(selection().kind); index >= 0)
        m_kind->setCurrentIndex(index);
}

void WhatIfPanel::predict()
{
    if (m_kinds.empty())
        return;
    const Change change{.kind = m_kinds[m_kind->currentIndex()],
                        .durationFactor = 1 - m_gain->value() / 100.0,
                        .noDispatchDelay = m_noDelay->isChecked(),
                        .mergeStitches = m_merge->isChecked() && !m_merge->isHidden()};
    m_job.start([run = view().run, change](const std::stop_token &) { return describePrediction(*run, change); },
                [this](const Document &document) { m_result->setContent(document); });
}

} // namespace opscope
