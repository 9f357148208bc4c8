#pragma once

#include "core/analysis/compare/pairing.h"
#include "core/report/document.h"

namespace opscope {

using RoundNotes = QHash<QString, QString>; ///< by path

/// A row for each round and a column for each shape; then what changed, and the note.
Table describeRounds(const History &history, const RoundNotes &notes);
Chart chartTrend(const History &history);
/// The best round for each shape, and rounds that win on one shape and lose on another.
std::vector<Document::Paragraph> historyHighlights(const History &history);
Document reportOnHistory(const History &history, const RoundNotes &notes);

/// Each kernel's launches with their spread.
Table describeLaunches(const std::vector<Measurement> &measurements);

} // namespace opscope
