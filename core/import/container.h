#pragma once

#include "core/base/json.h"
#include "core/import/producer.h"

namespace opscope {

/// A `visualize_data.bin`: a plain chain of typed blocks.
class Container
{
public:
    enum class Type : std::uint8_t {
        Source = 1,
        Trace,
        Lines,
        Instructions,
        Summary,
        ComputeChart,
        ComputeTable,
        MemoryPaths,
        MemoryTables
    };

    struct Block {
        Type type = Type::Source;
        ByteSource bytes;
        QString sourcePath;
    };

    /// Reads the headers only. A broken chain is reported, and the blocks before the break are kept.
    Container(const ByteSource &file, ImportContext &context);

    const std::vector<Block> &blocks() const { return m_blocks; }
    const Block *find(Type type) const;
    /// Absent if there is no such block, or it is damaged, which is reported.
    std::optional<JsonDocument> json(Type type) const;

private:
    ImportContext &m_context;
    std::vector<Block> m_blocks;
};

bool looksLikeContainer(const FileSample &sample);
/// Otherwise it comes from the simulator.
bool isBoardContainer(const FileSample &sample);

} // namespace opscope
