#pragma once

#include "core/model/graph.h"

#include <map>
#include <memory>
#include <optional>

namespace opscope {

enum class Stage : std::uint8_t { Tensor, Tile, Execute, Block };

struct HealthValue {
    std::optional<double> number;
    QString text;
    std::vector<std::int64_t> ids;
    bool isComputed = false; ///< from the graph, because the report lacks it
};

/// By the producer's keys, with dots for nesting. Unknown keys are kept.
using HealthValues = std::map<QString, HealthValue>;

struct HealthReport {
    QString path; ///< the graph's own, where reports were switched off
    Stage stage = Stage::Tensor;
    QString function;
    QString leafHash; ///< of a Block report; tasks carry the same
    QString graphPath;
    HealthValues values;
    std::vector<HealthValues> spills;
    std::shared_ptr<const Graph> graph; ///< only where figures must be computed from it

    std::optional<double> number(const QString &key) const
    {
        const auto found = values.find(key);
        return found == values.end() ? std::nullopt : found->second.number;
    }
};

/// The compiler's side of a PyPTO run. Graph files are many and large, so they are only listed.
struct Health {
    std::vector<HealthReport> reports;
    std::vector<QString> graphFiles;
    std::vector<Graph> graphs; ///< where the run is a single graph file
};

} // namespace opscope
