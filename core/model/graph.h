#pragma once

#include "core/model/adjacency.h"

#include <QString>

namespace opscope {

using OperationId = Id<struct OperationTag>;
using TensorId = Id<struct TensorTag>;

/// One function of a PyPTO program: operations that read and write tensors.
struct Graph {
    struct Operation {
        std::int64_t magic = 0;
        QString opcode;
        std::vector<TensorId> inputs; ///< may repeat
        std::vector<TensorId> outputs;
        std::int64_t subgraph = -1;
        double latency = 0;
        bool isCube = false;
        QString callee; ///< a hash
        QString source; ///< `path:line`
        QString label;
    };
    struct Tensor {
        std::int64_t magic = 0; ///< may equal an operation's
        QString shape;
        QString dataType;
        QString memory;
        QString symbol;
    };

    QString name;
    IdVector<OperationId, Operation> operations;
    IdVector<TensorId, Tensor> tensors;
};

} // namespace opscope
