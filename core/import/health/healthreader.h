#pragma once

#include "core/import/producer.h"
#include "core/model/health.h"

namespace opscope {

constexpr FileRole healthReportRole = "pypto/health-report";
constexpr FileRole graphRole = "pypto/graph";

FileRole recogniseHealthFile(const FileSample &sample);

/// The run's folder, above the folders of passes and strategies.
QString runFolderOfHealthFile(const QString &path);

/// Null if the run has neither reports nor graphs.
std::shared_ptr<const Health> readHealth(const RunRef &run, ImportContext &context);

} // namespace opscope
