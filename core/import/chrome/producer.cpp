#include "core/import/chrome/producer.h"

#include "core/base/text.h"
#include "core/import/chrome/traceassembly.h"
#include "core/import/chrome/tracescan.h"

namespace opscope {
namespace {

constexpr FileRole traceRole = "chrome/trace";

FileRole recogniseTrace(const FileSample &sample)
{
    // Long metadata may come first, and then only the end shows events.
    const auto endsWithEvents = [&] {
        return contains(sample.tail(), R"("ph")") && contains(sample.tail(), R"("pid")");
    };
    return looksLikeChromeTrace(sample) || (sample.head().starts_with('{') && endsWithEvents()) ? traceRole
                                                                                                : FileRole();
}

} // namespace

bool looksLikeChromeTrace(const FileSample &sample)
{
    return sample.isJson() &&
           (sample.hasKey("traceEvents") || (sample.hasKey("ph") && (sample.hasKey("ts") || sample.hasKey("pid"))));
}

Producer chromeProducer()
{
    return {
        .rolePrefix = "chrome/",
        .recognise = recogniseTrace,
        .guessFromName = [](const QString &name) { return name == u"trace_view.json" ? traceRole : FileRole(); },
        .neighbourhood = [](const FileRef &) { return Neighbourhood(); },
        .group =
            [](const std::vector<FileRef> &files) {
                std::vector<RunRef> runs;
                runs.reserve(files.size());
                for (const FileRef &file : files)
                    runs.push_back({file.path, RunKind::Trace, {file}});
                return runs;
            },
        .load =
            [](Run &run, ImportContext &context) {
                const ByteSource file = context.open(run.ref.files.front().path);
                run.trace = assembleGenericTrace(scanChromeTraces({file}, context), context);
            },
    };
}

} // namespace opscope
