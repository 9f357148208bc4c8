#pragma once

#include "core/import/chrome/rawtrace.h"
#include "core/import/context.h"

namespace opscope {

struct ScanOptions {
    bool timesAreCycles = false;
    qint64 pieceSize = qint64(256) << 10; ///< small enough to stay in a core's cache beside simdjson's index
};

/// Streams Chrome trace files through all cores, onto one time axis. A damaged event costs only itself. Throws a
/// Failure if no file holds an event list.
RawTrace scanChromeTraces(std::vector<ByteSource> files, ImportContext &context, ScanOptions options = {});

/// The JSON text of the event that a slice came from. Throws a Failure if the file has changed.
QByteArray readEventText(const ByteSource &file, qint64 offset);

} // namespace opscope
