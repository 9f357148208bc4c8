#pragma once

#include "core/model/chips.h"
#include "core/model/run.h"

namespace opscope {

enum class ChipSource : std::uint8_t { Chosen, Named, Assumed };

struct ChipChoice {
    Chip chip; ///< with the user's own peaks, if any
    ChipSource source = ChipSource::Assumed;
};

ChipChoice chooseChip(const Kernel &kernel, const Options &options);

} // namespace opscope
