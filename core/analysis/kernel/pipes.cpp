#include "core/analysis/kernel/pipes.h"

#include "core/analysis/thresholds.h"
#include "core/base/tr.h"

namespace opscope {

QString stemOf(Pipe pipe)
{
    static const std::array stems{u"mte2"_s, u"mte1"_s, u"cube"_s, u"fixpipe"_s, u"vec"_s, u"mte3"_s, u"scalar"_s};
    return stems[static_cast<std::size_t>(pipe)];
}

QString pipeName(Pipe pipe)
{
    static const std::array names{u"MTE2"_s, u"MTE1"_s, u"Cube"_s, u"FixPipe"_s, u"Vector"_s, u"MTE3"_s, u"Scalar"_s};
    return names[static_cast<std::size_t>(pipe)];
}

QString PipeFigures::name() const
{
    return prefixOf(side).toUpper() + u' ' + pipeName(pipe);
}

double SideFigures::timeOf(Pipe pipe) const
{
    const auto found = std::ranges::find(pipes, pipe, &PipeFigures::pipe);
    return found == pipes.end() ? 0 : found->timeUs.mean();
}

double SideFigures::percentOf(Pipe pipe) const
{
    const auto found = std::ranges::find(pipes, pipe, &PipeFigures::pipe);
    return found == pipes.end() ? 0 : found->percent.mean();
}

std::vector<SideFigures> measureSides(const Kernel &kernel)
{
    std::vector<SideFigures> sides;
    for (const Side side : bothSides) {
        SideFigures figures{.side = side};
        const QString timeColumn = prefixOf(side) + u"_time(us)"_s;
        std::vector<double> times(kernel.rows.size());
        for (std::size_t row = 0; row < kernel.rows.size(); ++row) {
            if (const std::optional<double> time = kernel.value(timeColumn, row);
                time && kernel.rows[row].side == side) {
                figures.slowestRow = *time > figures.timeUs.max ? row : figures.slowestRow;
                figures.timeUs.add(times[row] = *time);
            }
        }
        for (const Pipe pipe : allPipes) {
            PipeFigures busy{.side = side, .pipe = pipe};
            const MetricColumn *column = kernel.column(busy.stem() + u"_time(us)"_s);
            for (std::size_t row = 0; column != nullptr && row < kernel.rows.size(); ++row) {
                if (const std::optional<double> time = column->values[row]; time && kernel.rows[row].side == side) {
                    busy.timeUs.add(*time);
                    if (times[row] > 0)
                        busy.percent.add(percentOf(*time, times[row]));
                }
            }
            if (busy.timeUs.count != 0)
                figures.pipes.push_back(busy);
        }
        if (figures.timeUs.count != 0)
            sides.push_back(std::move(figures));
    }

    // An idle side may still last long, waiting for the other; what tells is that only its scalar pipe moves.
    const auto workOf = [](const SideFigures &side) {
        double most = side.pipes.empty() ? side.timeUs.mean() : 0;
        for (const PipeFigures &pipe : side.pipes)
            most = std::max(most, pipe.pipe == Pipe::Scalar && pipe.percent.mean() < 90 ? 0 : pipe.timeUs.mean());
        return most;
    };
    if (sides.size() == 2) {
        SideFigures &lesser = workOf(sides[0]) < workOf(sides[1]) ? sides[0] : sides[1];
        lesser.isIdle =
            percentOf(workOf(lesser), std::max(workOf(sides[0]), workOf(sides[1]))) < threshold("idle_side_pct");
    }
    return sides;
}

QString sideName(const Kernel &kernel, Side side)
{
    return kernel.hasOnlyTotals() ? Tr::tr("AI cores")
           : side == Side::Cube   ? Tr::tr("AIC (cube)")
                                  : Tr::tr("AIV (vector)");
}

} // namespace opscope
