#pragma once

#include "core/analysis/compare/changes.h"
#include "core/report/document.h"

namespace opscope {

/// A run that stands for one or more launches.
struct Sampled {
    RunPtr run;
    std::vector<double> timesUs; ///< empty: just the run's own
    QString path;
    bool isGone = false; ///< its files have changed or gone since it was read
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
    /// What figures, tables and findings are set against; null where that would mislead.
    const Description *baseline() const { return isOtherInput ? nullptr : &base.run->description; }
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

} // namespace opscope
