#pragma once

#include "core/report/document.h"

namespace opscope {

/// How much a medium has room for, and what it leads with.
struct ReportStyle {
    std::size_t rowLimit = 100;
    bool withExplanations = true;
    bool findingsFirst = true; ///< otherwise sections are numbered as in the vendor's template, with findings last

    static ReportStyle text() { return {10, false, true}; }
    static ReportStyle markdown() { return {200, true, false}; }
    static ReportStyle pages() { return {80, true, true}; }
};

/// False where no rule applies, so that having no findings says nothing.
bool isJudged(const AnalysedRun &run);

Document reportOnRun(const RunPtr &run, const ReportStyle &style, const QString &note = {});

/// The sections of a description: figures, charts and tables, with their changes if there is a baseline.
void addSections(Document &document, const Description &description, const ReportStyle &style,
                 const Description *baseline = nullptr);
void addProblems(Document &document, const std::vector<Problem> &problems);

} // namespace opscope
