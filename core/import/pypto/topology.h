#pragma once

#include "core/import/context.h"

namespace opscope {

/// The task graph that CANN PyPTO writes beside its timings.
struct Topology {
    struct Node {
        std::int32_t stitch = 0;
        std::int64_t task = 0; ///< unique within the stitch
        std::int32_t rootIndex = -1;
        std::int32_t subgraph = -1;
        std::uint64_t rootHash = 0;
        std::uint64_t leafHash = 0;
        QString label;
        std::uint32_t firstSuccessor = 0;
        std::uint32_t lastSuccessor = 0; ///< one past the end
    };

    QString path;
    std::vector<Node> nodes;
    std::vector<std::int64_t> successors;
};

/// From `dyn_topo.txt` or `topo.json`; absent if the run has neither or it is damaged, which is reported.
std::optional<Topology> readTopology(const RunRef &run, ImportContext &context);

/// Finds tasks by their stitch and id.
class TaskLookup
{
public:
    void add(std::int32_t stitch, std::int64_t task, TaskId id) { m_ids.insert({stitch, task}, id); }
    TaskId find(std::int32_t stitch, std::int64_t task) const { return m_ids.value({stitch, task}); }
    void reserve(std::size_t count) { m_ids.reserve(static_cast<qsizetype>(count)); }

    /// The topology's edges, if all of its tasks are known.
    std::optional<std::vector<Link<TaskId>>> edgesOf(const Topology &topology) const;

private:
    QHash<std::pair<std::int32_t, std::int64_t>, TaskId> m_ids;
};

} // namespace opscope
