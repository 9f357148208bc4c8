#include "app/window/reportexport.h"

#include "app/session/notestore.h"
#include "core/base/files.h"
#include "core/report/comparisonreport.h"
#include "core/report/write/markdownwriter.h"

namespace opscope {
namespace {

Document reportOn(const View &view, const ReportStyle &style, std::optional<TimeRange> zoom)
{
    Document document = view.comparison
                            ? reportOnComparison(*view.comparison, style, true)
                            : reportOnRun(view.run, style, Notes{view.notes}.noteFor(view.run->run->ref.path));
    for (Document::Block &block : document.blocks) {
        if (auto *timeline = std::get_if<Document::Timeline>(&block); timeline != nullptr && !view.comparison)
            timeline->range = zoom;
    }
    if (view.history && view.history->rounds.size() > 1)
        document.append(reportOnHistory(*view.history, view.notes));
    return document;
}

} // namespace

void ReportExport::start(const QString &path, bool asMarkdown, const View &view, std::optional<TimeRange> zoom)
{
    if (asMarkdown)
        return save(path, [view] { return writeMarkdown(reportOn(view, ReportStyle::markdown(), {})).toUtf8(); });
    m_job.start(
        [=](const std::stop_token &) { return std::make_shared<PdfDraft>(reportOn(view, ReportStyle::pages(), zoom)); },
        [this, path](const std::shared_ptr<PdfDraft> &draft) { drawCharts(path, draft); },
        [this](const QString &message) { Q_EMIT failed(message); });
}

void ReportExport::drawCharts(const QString &path, const std::shared_ptr<PdfDraft> &draft)
{
    if (!draft->drawNextChart())
        return save(path, [draft] { return draft->write(); });
    // An empty job gives the window a turn between two charts.
    m_job.start([draft](const std::stop_token &) { return draft; },
                [this, path](const std::shared_ptr<PdfDraft> &same) { drawCharts(path, same); });
}

void ReportExport::save(const QString &path, const std::function<QByteArray()> &write)
{
    m_job.start(
        [path, write](const std::stop_token &) {
            writeAtomically(path, write());
            return path;
        },
        [this](const QString &written) { Q_EMIT saved(written); },
        [this](const QString &message) { Q_EMIT failed(message); });
}

} // namespace opscope
