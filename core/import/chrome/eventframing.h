#pragma once

#include "core/base/bytesource.h"

#include <string>
#include <string_view>

namespace opscope {

constexpr qint64 eventSizeLimit = qint64(16) << 20;
constexpr int eventNestingLimit = 64;

/// Finds where the events of a Chrome trace begin and end, without parsing them. One thread's view of the file.
class EventFraming
{
public:
    explicit EventFraming(const ByteSource &source) : m_source(source), m_reader(source) {}

    /// The offset just after the `[` of the event array. Throws a Failure if there is none.
    qint64 findEventArray();
    bool isBareArray() const { return m_isBareArray; }
    /// Whether the `]` at `offset` is followed by what may follow the event array.
    bool closesEventArray(qint64 offset);

    /// The first place in [from, to) that looks like the `{` of an event after another. It is only a guess: labels
    /// and nested arguments can look the same.
    std::optional<qint64> guessEventStart(qint64 from, qint64 to);

    enum class Outcome : std::uint8_t { Whole, CutShort, Broken, TooLarge, TooDeep };
    struct Extent {
        Outcome outcome = Outcome::Whole;
        qint64 end = 0;
    };
    /// Where the JSON value at `offset` ends, going by quotes and brackets alone.
    Extent measureValue(qint64 offset, qint64 sizeLimit = eventSizeLimit);

    /// The next event after a damaged one at `offset`, which measured `extent`.
    std::optional<qint64> resumeAfterDamage(qint64 offset, Extent extent);

    qint64 skipSpace(qint64 offset);
    /// 0 past the end.
    char at(qint64 offset)
    {
        if (offset < m_windowStart || offset >= m_windowStart + std::ssize(m_window))
            return load(offset);
        return m_window[static_cast<std::size_t>(offset - m_windowStart)];
    }
    void copy(qint64 offset, qint64 size, char *into);
    /// Counted from 1. Quick for offsets that come in order.
    qint64 lineOf(qint64 offset);

private:
    char load(qint64 offset);
    bool matches(qint64 offset, std::string_view text);

    const ByteSource &m_source;
    ByteSource::Reader m_reader;
    std::string m_window;
    qint64 m_windowStart = 0;
    bool m_isBareArray = false;
    qint64 m_countedTo = 0;
    qint64 m_lineEnds = 0;
};

} // namespace opscope
