#pragma once

#include "widgets/timeline/scene.h"

#include <QImage>

namespace opscope {

/// For the screen: slices go straight into the image's rows, which is several times faster than a painter.
void rasteriseScene(const Scene &scene, QImage &image);

/// For PDF and SVG: the same picture as rectangles, whose number is bounded by its size and not by the slices.
void paintScene(const Scene &scene, QPainter &painter);

/// A whole timeline with its legend, fitted into `area`.
void paintTimeline(QPainter &painter, const QRect &area, const Document::Timeline &timeline, const Theme &theme);
/// The height at which that shows all lanes, within reason.
int preferredTimelineHeight(const Trace &trace);

} // namespace opscope
