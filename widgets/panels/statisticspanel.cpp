#include "widgets/panels/statisticspanel.h"

#include "core/base/tr.h"
#include "core/report/describe/tracedescription.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace opscope {

StatisticsPanel::StatisticsPanel()
    : Panel(u"statistics"_s, Tr::tr("Statistics")), m_summary(new QLabel), m_table(new TableView),
      m_histogram(new ChartView)
{
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(8, 4, 8, 4);
    m_summary->setToolTip(Tr::tr(
        "Span: first start to last end. Busy: each lane's union of slices, summed. Sum: all durations, so overlaps count twice."));
    auto *splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_histogram);
    splitter->setSizes({1500, 1000});
    content()->addWidget(m_summary);
    content()->addWidget(splitter, 1);
    setFocusProxy(m_table);
    // The range stays selected while the user looks at its kinds and outliers.
    const auto pickWithin = [this](Place place) {
        place.range = selection().range;
        Q_EMIT picked(place, place.slice ? Reveal::Yes : Reveal::No);
    };
    connect(m_table, &TableView::picked, this, pickWithin);
    connect(m_histogram, &ChartView::picked, this, pickWithin);
}

void StatisticsPanel::refresh()
{
    m_job.cancel();
    m_scope.reset();
    m_summary->clear();
    m_table->setTable({});
    m_histogram->setChart({});
}

void StatisticsPanel::showSelection(Reveal)
{
    const Scope scope{selection().range, selection().slice && m_scope ? m_scope->kind : selection().kind};
    m_histogram->setSelection(selection());
    if (!hasContent(view()) || std::exchange(m_scope, scope) == scope)
        return;
    struct Result {
        QString summary;
        Table table;
        Chart histogram;
    };
    m_job.start(
        [run = view().run, scope](const std::stop_token &) {
            const Trace &trace = *run->trace();
            const TimeRange range = scope.range.value_or(trace.extent);
            const RangeStatistics all = measureRange(trace, range, primaryLanes(trace));
            const auto format = [&](double value) { return formatValue(value, trace.time.nativeUnit()); };
            const QString where = scope.range ? trace.time.format(range.start - trace.zero) + u" → "_s +
                                                    trace.time.format(range.end - trace.zero)
                                              : Tr::tr("Whole run");
            Result result{
                Tr::tr("%1: %2 slices; span %3, busy %4, sum %5")
                    .arg(where, formatCount(all.slices), format(all.span), format(all.busy), format(all.sum)),
                describeKindsInRange(trace, all),
                describeHistogram(trace, scope.kind.isEmpty()
                                             ? all.histogram
                                             : measureRange(trace, range, primaryLanes(trace), scope.kind).histogram)};
            if (const auto kind = std::ranges::find(all.kinds, scope.kind, &KindInRange::key); kind != all.kinds.end())
                std::get<Bars>(result.histogram.shape).series.front().name = trace.kinds[kind->example].title();
            return result;
        },
        [this](Result result) {
            m_summary->setText(result.summary);
            m_table->setTable(std::move(result.table));
            m_table->showPlace(selection());
            m_histogram->setChart(std::move(result.histogram));
        });
}

} // namespace opscope
