#pragma once

#include "core/import/chrome/eventfields.h"
#include "core/import/chrome/rawtrace.h"

namespace opscope {

/// What an event says about its kind, still as raw text. PyPTO's names are unique, and interning them would double
/// the time of a load, so they are split into numbers and a label that many tasks share.
struct SliceTraits {
    NameForm form = NameForm::Plain;
    std::array<std::int32_t, 3> numbers{};
    std::int32_t rootIndex = -1;
    std::int32_t subgraph = -1;
    std::string_view label;
    std::string_view hash;
    std::string_view rootHash;
    std::string_view hints;
    std::string_view code;
    std::string_view colourName;

    explicit SliceTraits(const EventFields &event);

    /// Replaces `key` with bytes that are equal for events of one kind.
    void writeKey(std::string &key) const;
    RawKind toKind() const;
};

} // namespace opscope
