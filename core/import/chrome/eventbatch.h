#pragma once

#include "core/base/keytable.h"
#include "core/import/chrome/rawtrace.h"

#include <mutex>

namespace opscope {

/// Stands in for the duration of a `B` or `E` event until the two are paired.
constexpr Ticks beginMark = -1;
constexpr Ticks endMark = -2;

/// A flow event whose partner was not the very next event.
struct LooseFlowEnd {
    Ticks time = 0;
    std::uint64_t key = 0; ///< a hash of file, category and id
    std::uint32_t event = SliceTag::noEvent;
    TrackIndex track = 0;
    char phase = 's';
    bool isDependency : 1 = false;
    bool endsInsideSlice : 1 = false;
};

struct MetadataRecord {
    enum Field : std::uint8_t { ProcessName, ThreadName, ProcessOrder, ThreadOrder };

    TrackIndex track = 0;
    Field field = ProcessName;
    QString value;
};

enum class EventFault : std::uint8_t { NoPhase, NoTime, BadDuration, OutOfRange, UnknownPhase, NoValue };

/// What one piece of a file held.
struct EventBatch {
    std::vector<SliceDraft> slices;
    std::vector<RawFlow> flows;
    std::vector<LooseFlowEnd> looseEnds;
    std::vector<Counter::Sample> samples;
    std::vector<std::uint32_t> sampleSeries; ///< one for each sample
    std::vector<MetadataRecord> metadata;
    std::vector<std::pair<qint64, EventFault>> faults;

    void clear()
    {
        slices.clear();
        flows.clear();
        looseEnds.clear();
        samples.clear();
        sampleSeries.clear();
        metadata.clear();
        faults.clear();
    }
};

/// Values that all threads number alike. A thread asks only about keys that its own cache has not seen.
template <typename Value>
class SharedNumbering
{
public:
    class Cache
    {
    public:
        explicit Cache(SharedNumbering &shared) : m_shared(shared) {}

        std::uint32_t numberOf(std::string_view key, const auto &makeValue)
        {
            const std::uint32_t local = m_keys.intern(key);
            if (local == m_numbers.size()) {
                const std::scoped_lock lock(m_shared.m_mutex);
                m_numbers.push_back(m_shared.m_keys.intern(key));
                if (m_numbers.back() == m_shared.values.size())
                    m_shared.values.push_back(makeValue());
            }
            return m_numbers[local];
        }

    private:
        SharedNumbering &m_shared;
        KeyTable m_keys;
        std::vector<std::uint32_t> m_numbers;
    };

    std::vector<Value> values;

private:
    std::mutex m_mutex;
    KeyTable m_keys;
};

struct CounterSeries {
    std::uint16_t file = 0;
    QString pid;
    QString name;
    QString key;
};

struct SharedNames {
    SharedNumbering<RawTrack> tracks;
    SharedNumbering<RawKind> kinds;
    SharedNumbering<CounterSeries> series;
};

} // namespace opscope
