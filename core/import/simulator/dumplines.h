#pragma once

#include "core/import/context.h"

namespace opscope {

/// One line of an instruction log, pointing into its text.
struct InstructionLine {
    Ticks tick = 0;
    std::uint64_t pc = 0;
    std::optional<std::uint64_t> serial; ///< `(ID: n)`
    std::string_view pipe;
    std::string_view name;
    std::string_view detail;
};

std::optional<InstructionLine> parseInstructionLine(std::string_view line);

struct CacheLine {
    Ticks tick = 0;
    bool isRequest = false; ///< otherwise the refill's acknowledgement
    std::uint64_t id = 0;
    std::uint64_t address = 0;
};

std::optional<CacheLine> parseCacheLine(std::string_view line);

/// Streams a file in blocks of whole lines. Throws a Failure for a line of over 1 MiB.
void forEachBlockOfLines(const QString &path, const ImportContext &context,
                         const std::function<void(std::string_view)> &visit);

} // namespace opscope
