#pragma once

#include "widgets/timeline/lanelayout.h"
#include "widgets/timeline/slicecolours.h"
#include "widgets/timeline/viewport.h"

#include <QRect>

namespace opscope {

/// One picture of a timeline: what is shown and where. Screen, PDF and hit testing share it.
struct Scene {
    static constexpr int rulerHeight = 20;

    Scene(RunPtr shown, const Theme &look, ColourMode mode, const Trace *other = nullptr);

    RunPtr run;
    const Trace *trace;
    const Theme *theme;
    SliceColours colours;
    LaneLayout layout;
    Viewport view;
    QSize size;
    int scroll = 0;
    bool showsGaps = true;
    bool showsPath = false;
    bool showsCycles; ///< only where the input is in cycles, or the clock is known
    IdVector<LaneId, CoreId> coreOfLane;

    /// Lays the lanes out and makes room for their names.
    void resize(QSize newSize, const LaneArrangement &arrangement);
    int topOf(const Band &band) const { return rulerHeight + band.top - (band.top < layout.pinnedHeight ? 0 : scroll); }
    /// The part of the picture that a band may draw in.
    QRect clipOf(const Band &band) const;
    const Band *bandAt(int y) const;
    /// Empty if its lane is not shown.
    QRectF rectOf(SliceId slice) const;
    /// The slice under a point, or else one within two pixels.
    SliceId sliceAt(QPointF point) const;
    std::optional<GapPart> gapAt(QPointF point) const;
    /// The execution that ends a gap before the slice `next`, which may be a set-up slice. None after the last.
    ExecutionId executionAfterGap(const Lane &lane, std::uint32_t next) const;

    double ticksPerUnit() const;
    Unit unit() const { return showsCycles ? Unit::Cycles : Unit::Microseconds; }
    QString formatDuration(Ticks duration) const
    {
        return formatValue(static_cast<double>(duration) / ticksPerUnit(), unit());
    }
    /// The lane colours and, if they are shown, the causes of gaps.
    std::vector<LegendEntry> legend() const;
};

} // namespace opscope
