#pragma once

#include "core/analysis/health/healthfindings.h"
#include "core/report/document.h"

namespace opscope {

/// The overview of all reports, the graph files, and the findings.
void describeHealth(Description &description, const Run &run, const std::vector<JudgedReport> &reports);

/// Every figure of one report, with ids as links. Long lists of ties are cut unless `withAllTies`.
Document describeHealthReport(const HealthReport &report, bool withAllTies, bool withExplanations);
std::vector<Chart> chartHealthReport(const HealthReport &report);

QString stageName(Stage stage);

} // namespace opscope
