#pragma once

#include "core/model/run.h"

namespace opscope {

enum class Direction : std::uint8_t { Backward, Forward };

/// The slices that one step of dependency leads to, looking through hubs, nearest in time first. A multi-core task
/// is stood for by its slice that ends last (backward) or starts first (forward).
std::vector<SliceId> neighboursOf(const Run &run, SliceId slice, Direction direction);

struct ArrowSet {
    static constexpr std::size_t drawLimit = 400;

    std::vector<Arrow> shown;
    std::size_t hidden = 0;
};

/// The arrows within `levels` steps of a slice, both ways. The nearest are shown and the rest counted.
ArrowSet arrowsAround(const Run &run, SliceId slice, int levels);

} // namespace opscope
