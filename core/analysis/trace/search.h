#pragma once

#include "core/model/trace.h"

namespace opscope {

struct SearchResult {
    static constexpr std::size_t listLimit = 2000;

    std::size_t count = 0;
    std::vector<SliceId> earliest; ///< in order of time, up to the limit
    IdVector<SliceId, char> isMatch;
};

/// Slices whose name, label or hash holds the text, in any letter case.
SearchResult searchSlices(const Trace &trace, const QString &text);

} // namespace opscope
