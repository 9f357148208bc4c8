#pragma once

#include "core/analysis/compare/changes.h"
#include "core/report/runreport.h"

namespace opscope {

/// A run that stands for one or more launches.
struct Sampled {
    RunPtr run;
    std::vector<double> timesUs; ///< empty: just the run's own
    QString path;
};

/// Did the change help, and why? Figures, tables and charts are compared by walking the two descriptions; this holds
/// what needs both runs at once.
struct Comparison {
    struct Caution {
        QString code;
        QString message;
    };

    Sampled base;
    Sampled next;
    double baseUs = 0;
    double newUs = 0;
    Outcome outcome = Outcome::Tie;
    bool isOtherInput = false; ///< so the change says nothing about the code
    QString verdict;
    QString reason;
    QString confidence;
    std::vector<Caution> cautions;
    std::vector<Document::Paragraph> answers;
    std::vector<Table> tables;

    double changePercent() const { return percentOf(newUs - baseUs, baseUs); }
    Tone tone() const
    {
        return isOtherInput                 ? Tone::Warn
               : outcome == Outcome::Faster ? Tone::Good
               : outcome == Outcome::Slower ? Tone::Bad
                                            : Tone::Plain;
    }
};

/// Throws a Failure for runs of different kinds, or without a time.
Comparison compareRuns(Sampled base, Sampled next);

/// The answer, in a few lines and small tables.
Document summariseComparison(const Comparison &comparison);
/// That, and then every figure, chart and table with its change.
Document reportOnComparison(const Comparison &comparison, const ReportStyle &style, bool inFull);

/// The last parts of two paths, as far back as it takes to tell them apart.
std::pair<QString, QString> distinctNames(const QString &first, const QString &second);

} // namespace opscope
