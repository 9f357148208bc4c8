#pragma once

#include "widgets/timeline/scene.h"

class QPainter;

namespace opscope {

/// All of a scene but its slices: the ruler, names, group headings, counters and the critical path.
void paintDecorations(const Scene &scene, QPainter &painter);

/// The counter's value at a time; absent before its first sample.
std::optional<double> counterValueAt(const Counter &counter, Ticks time);

} // namespace opscope
