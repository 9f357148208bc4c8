#pragma once

#include "core/model/kernel.h"

namespace opscope {

enum class Pipe : std::uint8_t { Mte2, Mte1, Cube, Fixpipe, Vector, Mte3, Scalar };
inline constexpr std::array allPipes{Pipe::Mte2,   Pipe::Mte1, Pipe::Cube,  Pipe::Fixpipe,
                                     Pipe::Vector, Pipe::Mte3, Pipe::Scalar};

/// As in column names: "mte2", "vec".
QString stemOf(Pipe pipe);
QString pipeName(Pipe pipe);

struct PipeFigures {
    Side side = Side::Cube;
    Pipe pipe = Pipe::Scalar;
    Tally timeUs;
    /// Of the row's own time. The file's ratios are no use: for mixed kernels they divide by a truncated duration.
    Tally percent;

    QString stem() const { return prefixOf(side) + u'_' + stemOf(pipe); }
    QString name() const;
};

struct SideFigures {
    Side side = Side::Cube;
    Tally timeUs;
    std::size_t slowestRow = 0;
    bool isIdle = false; ///< the half of a mixed kernel that has next to nothing to do
    std::vector<PipeFigures> pipes;

    /// (max - min) / max of core time.
    double imbalance() const { return timeUs.max > 0 ? 100 * (timeUs.max - timeUs.min) / timeUs.max : 0; }
    /// Mean busy time; 0 for a pipe that the files lack.
    double timeOf(Pipe pipe) const;
    double percentOf(Pipe pipe) const;
};

/// The sides that have rows.
std::vector<SideFigures> measureSides(const Kernel &kernel);

QString sideName(const Kernel &kernel, Side side);

} // namespace opscope
