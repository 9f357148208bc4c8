#pragma once

#include "core/model/trace.h"

#include <QHash>

namespace opscope {

/// A row of one of the producer's own tables: an instruction or a source line.
struct CostRow {
    QString key; ///< the address in hex, or `path:line`
    QString name;
    QString pipe;
    QString detail;
    double calls = 0;
    double cycles = 0;
    std::optional<double> runningUs;
};

/// What a simulation has besides its Trace, in which each sub-core is a lane group and each pipe a lane.
struct Pipeline {
    struct SubCore {
        QString name;  ///< such as "core0.veccore0"
        GroupId group; ///< none if it left tables but no trace
        std::vector<CostRow> instructions;
        std::vector<CostRow> lines;
    };

    std::vector<SubCore> cores;
    QHash<QString, QString> sources; ///< text by path
};

/// Pipes in the order in which data flows through them; others come after.
int pipeRank(const QString &pipe);
QString explainPipe(const QString &pipe);

inline const QString cacheMissLane = QStringLiteral("ICmiss");

} // namespace opscope
