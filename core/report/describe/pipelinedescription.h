#pragma once

#include "core/analysis/pipeline/pipelineanalysis.h"
#include "core/report/description.h"

namespace opscope {

Ink inkOfPipe(const QString &pipe);

void describePipeline(Description &description, const Run &run, const PipelineAnalysis &analysis);

/// The files that lines of cost lie in, costliest first.
QStringList sourceFilesOf(const Run &run, const PipelineAnalysis &analysis);
/// One file with the cost beside each line; without its text, just the lines that have a cost.
Table describeSource(const Run &run, const PipelineAnalysis &analysis, const QString &file);

} // namespace opscope
