#pragma once

#include "core/import/chrome/eventrecorder.h"

#include <memory>

namespace opscope {

/// Parses a run of whole events with simdjson On-Demand. Each thread has its own, and reuses its buffers.
class EventParser
{
public:
    EventParser();
    ~EventParser();
    Q_DISABLE_COPY_MOVE(EventParser)

    /// Room for `size` bytes of events with commas between them. One more comma at the end is fine.
    char *prepare(qint64 size);
    /// False unless all that was prepared is well-formed; the recorder may have been given some events by then.
    bool parse(qint64 fileOffset, EventRecorder &recorder);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace opscope
