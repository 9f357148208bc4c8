#pragma once

#include "core/import/container.h"
#include "core/model/pipeline.h"

namespace opscope {

/// Gives instructions their source lines from the DWARF line table of the kernel's object file.
void mapLinesFromObject(Trace &trace, const QString &objectPath, const RunRef &run);

/// The same from the object that msprof leaves beside its dumps, if it is there and was built with -g.
void mapLinesFromObjectBeside(Trace &trace, const RunRef &run);

bool hasSourceLines(const Trace &trace);

/// Takes source files from a container, and the lines of instructions that have none yet.
void takeSourcesFromContainer(const Container &container, Trace *trace, Pipeline &pipeline);

/// Reads the files that instructions or tables name, from below `folder` only.
void findSources(const QString &folder, const Trace *trace, Pipeline &pipeline, ImportContext &context);

} // namespace opscope
