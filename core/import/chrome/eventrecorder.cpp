#include "core/import/chrome/eventrecorder.h"

#include "core/base/failure.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/chrome/slicenames.h"

#include <cstring>

namespace opscope {
namespace {

/// A table library saves the id 7 as 7.0.
std::string_view idText(std::string_view token)
{
    return token.ends_with(".0") ? token.substr(0, token.size() - 2) : unquoted(token);
}

std::uint32_t eventNumber(std::string_view token)
{
    std::uint32_t number = 0;
    return consumeNumber(token, number) && token.empty() ? number : SliceTag::noEvent;
}

std::string_view keyText(const char *key)
{
    const char *end = key;
    while (*end != '"')
        end += *end == '\\' ? 2 : 1;
    return {key, end};
}

std::optional<double> sampleValue(std::string_view token)
{
    token = unquoted(trimmed(token));
    std::string_view digits = token;
    if (std::int64_t whole = 0; consumeNumber(digits, whole) && digits.empty())
        return static_cast<double>(whole);
    return parseReal(token);
}

} // namespace

EventRecorder::EventRecorder(SharedNames &names, TickScale scale)
    : m_scale(scale), m_tracks(names.tracks), m_kinds(names.kinds), m_series(names.series)
{
}

void EventRecorder::startBatch(std::uint16_t file)
{
    m_file = file;
    m_batch.clear();
}

bool EventRecorder::tentatively(const std::function<bool()> &parse)
{
    EventBatch &batch = m_batch;
    auto lists = std::tie(batch.slices, batch.flows, batch.looseEnds, batch.samples, batch.sampleSeries, batch.metadata,
                          batch.faults);
    const auto sizes = std::apply([](const auto &...list) { return std::array{list.size()...}; }, lists);
    if (parse())
        return true;
    std::size_t index = 0;
    std::apply([&](auto &...list) { (list.resize(std::min(list.size(), sizes[index++])), ...); }, lists);
    return false;
}

std::string_view EventRecorder::joinKey(std::initializer_list<std::string_view> parts)
{
    std::size_t size = sizeof(m_file);
    for (const std::string_view part : parts)
        size += part.size() + 1;
    if (m_key.size() < size)
        m_key.resize(size);
    char *out = m_key.data();
    std::memcpy(out, &m_file, sizeof(m_file));
    out += sizeof(m_file);
    for (const std::string_view part : parts) {
        out = std::copy(part.begin(), part.end(), out);
        *out++ = '\0';
    }
    return {m_key.data(), size};
}

TrackIndex EventRecorder::trackOf(const EventFields &event)
{
    // The same thread may be 40 in one event and "40" in the next.
    const std::string_view pid = idText(event.tokens.pid);
    const std::string_view tid = idText(event.tokens.tid);
    const std::uint32_t track = m_tracks.numberOf(joinKey({pid, tid}), [&] {
        return RawTrack{.file = m_file, .pid = unescapeJson(pid), .tid = unescapeJson(tid)};
    });
    if (track >= trackLimit)
        throw Failure({}, Tr::tr("has more than the limit of %1 threads").arg(formatCount(trackLimit)));
    return static_cast<TrackIndex>(track);
}

void EventRecorder::record(const EventFields &event)
{
    const EventFields::Tokens &tokens = event.tokens;
    if (tokens.phase.size() != 3) {
        const bool isEmpty = tokens.phase.empty() && tokens.name.empty() && tokens.time.empty();
        return isEmpty ? void() : fault(event, EventFault::NoPhase);
    }
    const char phase = tokens.phase[1];
    if (phase == 'M')
        return recordMetadata(event);

    const std::optional<DecimalTime> stamp = DecimalTime::parse(tokens.time);
    const std::optional<Ticks> time = stamp ? m_scale.time(*stamp) : std::nullopt;
    if (!time)
        return fault(event, stamp ? EventFault::OutOfRange : EventFault::NoTime);
    switch (phase) {
    case 'X':
    case 'B':
    case 'E':
    case 'b':
    case 'e':
    case 'i':
    case 'I':
    case 'n': return recordSlice(event, phase, *time);
    case 's':
    case 't':
    case 'f': return recordFlow(event, phase, *time);
    case 'C': return recordCounter(event, *time);
    default: return fault(event, EventFault::UnknownPhase);
    }
}

void EventRecorder::recordSlice(const EventFields &event, char phase, Ticks time)
{
    Ticks duration = phase == 'B' || phase == 'b' ? beginMark : phase == 'E' || phase == 'e' ? endMark : 0;
    if (phase == 'X') {
        const std::optional<DecimalTime> length = DecimalTime::parse(event.tokens.duration);
        const std::optional<Ticks> ticks = length ? m_scale.duration(*length) : std::nullopt;
        if (!ticks || *ticks < 0 || time + *ticks > tickLimit)
            return fault(event, length && length->whole > 0 ? EventFault::OutOfRange : EventFault::BadDuration);
        duration = *ticks;
    }
    const SliceTraits traits(event);
    traits.writeKey(m_key);
    const SliceKindId kind(m_kinds.numberOf(m_key, [&] { return traits.toKind(); }));
    // A begin and its end share their id, which may be any text.
    const std::string_view id = event.tokens.id;
    const std::uint32_t number =
        duration >= 0 || id.empty() ? eventNumber(id) : static_cast<std::uint32_t>(qHashBits(id.data(), id.size(), 1));
    SliceDraft &slice = m_batch.slices.emplace_back(SliceDraft{time, duration, {}, kind, {number, trackOf(event)}});
    slice.origin.offset = static_cast<std::uint64_t>(event.offset) & 0xffff'ffff'ffff;
    slice.origin.file = m_file;
    slice.origin.numbers = traits.numbers;
}

void EventRecorder::recordFlow(const EventFields &event, char phase, Ticks time)
{
    const EventFields::Tokens &tokens = event.tokens;
    // Ids stay text: real ones exceed 2^64.
    const std::string_view id = idText(tokens.id);
    const std::uint64_t key = std::hash<std::string_view>()(joinKey({tokens.category, id}));
    const TrackIndex track = trackOf(event);
    const std::uint32_t bound = eventNumber(tokens.boundId);
    const bool inside = phase != 'f' || tokens.bindingPoint == R"("e")";

    // Producers write most arrows as two events in a row, which then need no sorting.
    std::vector<LooseFlowEnd> &loose = m_batch.looseEnds;
    if (phase == 'f' && !loose.empty() && loose.back().phase == 's' && loose.back().key == key) {
        const LooseFlowEnd &start = loose.back();
        m_batch.flows.push_back({start.time, time, start.event, bound, start.track, track, start.isDependency, inside});
        loose.pop_back();
        return;
    }
    const std::string_view name = unquoted(tokens.name);
    const bool isDependency = name == "machine-view-last-dep" || name == "dependency" || name == "hb_violation";
    loose.push_back({time, key, bound, track, phase, isDependency, inside});
}

void EventRecorder::recordCounter(const EventFields &event, Ticks time)
{
    const std::string_view pid = idText(event.tokens.pid);
    const std::string_view name = unquoted(event.tokens.name);
    const std::size_t earlier = m_batch.samples.size();
    for (const EventFields::Argument &argument : event.arguments) {
        if (const std::optional<double> value = sampleValue(argument.token)) {
            const std::string_view key = keyText(argument.key);
            m_batch.sampleSeries.push_back(m_series.numberOf(joinKey({pid, name, key}), [&] {
                return CounterSeries{m_file, unescapeJson(pid), unescapeJson(name), unescapeJson(key)};
            }));
            m_batch.samples.push_back({time, *value});
        }
    }
    if (m_batch.samples.size() == earlier)
        m_batch.faults.emplace_back(event.offset, EventFault::NoValue);
}

void EventRecorder::recordMetadata(const EventFields &event)
{
    static constexpr std::array<std::string_view, 4> names{"process_name", "thread_name", "process_sort_index",
                                                           "thread_sort_index"};
    const auto *const name = std::ranges::find(names, unquoted(event.tokens.name));
    if (name == names.end())
        return;
    for (const EventFields::Argument &argument : event.arguments) {
        if (keyIs(argument.key, "name") || keyIs(argument.key, "sort_index")) {
            m_batch.metadata.push_back({trackOf(event), static_cast<MetadataRecord::Field>(name - names.begin()),
                                        unescapeJson(unquoted(trimmed(argument.token)))});
        }
    }
}

} // namespace opscope
