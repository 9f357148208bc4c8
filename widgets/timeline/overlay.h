#pragma once

#include "core/analysis/trace/neighbours.h"
#include "widgets/timeline/scene.h"

class QPainter;

namespace opscope {

/// What the user has put on top of a scene. Changing it does not draw the slices again.
struct Overlay {
    Place selection;
    SliceId hovered;
    ArrowSet arrows;
    std::optional<TimeRange> dragged;
    std::optional<TimeRange> temporaryMark;
    std::vector<TimeRange> marks;
    std::vector<SliceId> measured; ///< up to two
};

void paintOverlay(const Scene &scene, const Overlay &overlay, QPainter &painter);

/// From the earlier one's end to the later one's start or, if they overlap, between their starts.
TimeRange distanceBetween(const Slice &first, const Slice &second);

/// What a tooltip says about a point; empty for nothing.
QString describePoint(const Scene &scene, QPointF point);

} // namespace opscope
