#pragma once

#include "core/import/chrome/decimaltime.h"
#include "core/import/chrome/eventbatch.h"
#include "core/import/chrome/eventfields.h"

namespace opscope {

constexpr std::uint32_t trackLimit = 65'535;

/// Turns parsed events into compact records, allocating nothing for an event whose names it has seen. One a thread.
class EventRecorder
{
public:
    EventRecorder(SharedNames &names, TickScale scale);

    void startBatch(std::uint16_t file);
    void record(const EventFields &event);
    /// A copy of just the right size; the recorder keeps its buffers for the next batch.
    EventBatch finishBatch() const { return m_batch; }

    /// Runs `parse`, and forgets what it recorded if it returns false.
    bool tentatively(const std::function<bool()> &parse);

private:
    TrackIndex trackOf(const EventFields &event);
    void recordSlice(const EventFields &event, char phase, Ticks time);
    void recordFlow(const EventFields &event, char phase, Ticks time);
    void recordCounter(const EventFields &event, Ticks time);
    void recordMetadata(const EventFields &event);
    void fault(const EventFields &event, EventFault cause) { m_batch.faults.emplace_back(event.offset, cause); }
    std::string_view joinKey(std::initializer_list<std::string_view> parts);

    TickScale m_scale;
    SharedNumbering<RawTrack>::Cache m_tracks;
    SharedNumbering<RawKind>::Cache m_kinds;
    SharedNumbering<CounterSeries>::Cache m_series;
    EventBatch m_batch;
    std::uint16_t m_file = 0;
    std::string m_key;
};

} // namespace opscope
