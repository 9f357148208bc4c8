#include "widgets/panels/documentpanels.h"

#include "core/base/failure.h"
#include "core/import/chrome/tracescan.h"
#include "core/report/comparisonreport.h"
#include "core/report/runreport.h"
#include "core/report/selection.h"

#include <QBoxLayout>

namespace opscope {

DocumentPanel::DocumentPanel(const QString &name, const QString &title, Writer write, Condition applies)
    : Panel(name, title), m_write(std::move(write)), m_applies(std::move(applies)), m_text(new DocumentView)
{
    content()->addWidget(m_text);
    setFocusProxy(m_text);
    connect(m_text, &DocumentView::followed, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

Panel *makeFindingsPanel()
{
    const auto write = [](const View &view) {
        const Description &description = view.run->description;
        Document document;
        if (!description.verdict.isEmpty() && !view.comparison)
            document.add(Document::Paragraph{description.verdict + u'\n'});
        for (Document::FindingCard &card : findingCards(description, view.baselineDescription()))
            document.add(std::move(card));
        if (description.findings.empty() && isJudged(*view.run))
            document.add(
                Document::Paragraph{Tr::tr("No rule found anything to change in these files."), {}, Tone::Muted});
        addProblems(document, view.run->run->problems);
        return document;
    };
    return new DocumentPanel(u"findings"_s, Tr::tr("Findings"), write, [](const View &view) {
        return view.run->run->ref.kind != RunKind::Trace || !view.run->run->problems.empty();
    });
}

Panel *makeFiguresPanel()
{
    const auto write = [](const View &view) {
        Document document;
        for (const Section &section : view.run->description.sections) {
            if (!section.figures.empty())
                document.add(Document::Heading{4, section.title});
            document.addFigures(section, true, view.baselineDescription());
        }
        return document;
    };
    return new DocumentPanel(u"figures"_s, Tr::tr("Figures"), write, [](const View &) { return true; });
}

Panel *makeComparisonPanel()
{
    return new DocumentPanel(
        u"comparison"_s, Tr::tr("Comparison"),
        [](const View &view) { return view.comparison ? summariseComparison(*view.comparison) : Document(); },
        [](const View &view) { return view.comparison != nullptr; });
}

DetailsPanel::DetailsPanel()
    : DocumentPanel(u"details"_s, Tr::tr("Details"), {}, [](const View &view) {
          return view.run->trace() != nullptr || !view.run->description.charts().empty();
      })
{
}

void DetailsPanel::refresh()
{
    m_job.cancel();
    text().setContent({});
}

void DetailsPanel::showSelection(Reveal)
{
    m_job.start(
        [run = view().run, place = selection()](const std::stop_token &) {
            QByteArray event;
            QString problem;
            try {
                if (const SliceOrigin origin = place.slice ? run->trace()->originOf(place.slice) : SliceOrigin();
                    origin.file != SliceOrigin::noFile)
                    event = readEventText(run->trace()->files[origin.file], static_cast<qint64>(origin.offset));
            } catch (const Failure &failure) {
                problem = failure.text();
            }
            Document document = describeSelection(*run, place, event);
            if (!problem.isEmpty())
                document.add(Document::Paragraph{problem, {}, Tone::Warn});
            return document;
        },
        [this](const Document &document) { text().setContent(document); });
}

} // namespace opscope
