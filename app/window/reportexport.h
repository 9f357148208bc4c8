#pragma once

#include "widgets/common/job.h"
#include "widgets/common/panel.h"
#include "widgets/export/pdfwriter.h"

namespace opscope {

/// Writes the report on what the window shows, without holding the window up.
class ReportExport : public QObject
{
    Q_OBJECT

public:
    /// `zoom` is the part of a single run's timeline to draw.
    void start(const QString &path, bool asMarkdown, const View &view, std::optional<TimeRange> zoom);
    void finish() const { m_job.finish(); }

Q_SIGNALS:
    void saved(const QString &path);
    void failed(const QString &message);

private:
    void drawCharts(const QString &path, const std::shared_ptr<PdfDraft> &draft);
    void save(const QString &path, const std::function<QByteArray()> &write);

    Job m_job{Job::Pool::Loads};
};

} // namespace opscope
