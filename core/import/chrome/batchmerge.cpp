#include "core/import/chrome/batchmerge.h"

#include "core/base/log.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <map>

namespace opscope {
namespace {

void applyMetadata(RawTrace &raw, const std::vector<EventBatch> &batches)
{
    std::map<std::pair<std::uint16_t, QString>, RawTrack> processes;
    for (const EventBatch &batch : batches) {
        for (const MetadataRecord &record : batch.metadata) {
            RawTrack &track = raw.tracks[record.track];
            switch (record.field) {
            case MetadataRecord::ProcessName: processes[{track.file, track.pid}].processName = record.value; break;
            case MetadataRecord::ProcessOrder:
                processes[{track.file, track.pid}].processOrder = record.value.toDouble();
                break;
            case MetadataRecord::ThreadOrder: track.threadOrder = record.value.toDouble(); break;
            case MetadataRecord::ThreadName: track.threadName = record.value; track.isDeclared = true;
            }
        }
    }
    for (RawTrack &track : raw.tracks) {
        const RawTrack &process = processes[{track.file, track.pid}];
        track.processName = process.processName;
        track.processOrder = process.processOrder;
    }
}

/// Threads numbered the kinds as they met them; here they get the file's order, so that results repeat.
void distributeSlices(RawTrace &raw, std::vector<RawKind> &kinds, std::vector<EventBatch> &batches)
{
    std::vector<std::size_t> counts(raw.tracks.size());
    for (const EventBatch &batch : batches) {
        for (const SliceDraft &slice : batch.slices)
            ++counts[slice.tag.track];
    }
    for (std::size_t track = 0; track < counts.size(); ++track)
        reserveLarge(raw.tracks[track].slices, counts[track]);
    IdVector<SliceKindId, SliceKindId> renumbered(kinds.size());
    for (EventBatch &batch : batches) {
        for (SliceDraft &slice : std::exchange(batch.slices, {})) {
            SliceKindId &kind = renumbered[slice.kind];
            if (!kind)
                kind = raw.kinds.add(std::move(kinds[slice.kind.value]));
            slice.kind = kind;
            raw.tracks[slice.tag.track].slices.push_back(slice);
        }
    }
}

/// An end closes the latest open begin with its id, if it has one, or else the latest of all.
void pairBeginsWithEnds(RawTrace &raw, RawTrack &track, ImportContext &context)
{
    std::vector<SliceDraft> &slices = track.slices;
    if (std::ranges::all_of(slices, [](const SliceDraft &slice) { return slice.duration >= 0; }))
        return;
    const auto marks =
        std::ranges::stable_partition(slices, [](const SliceDraft &slice) { return slice.duration >= 0; });
    std::vector<SliceDraft> pending(marks.begin(), marks.end());
    slices.erase(marks.begin(), marks.end());
    std::ranges::stable_sort(pending, {}, &SliceDraft::start);

    QHash<std::uint32_t, std::vector<SliceDraft>> open;
    std::size_t unmatchedEnds = 0;
    for (const SliceDraft &mark : pending) {
        std::vector<SliceDraft> &begins = open[mark.tag.event];
        if (mark.duration == beginMark) {
            begins.push_back(mark);
        } else if (begins.empty()) {
            ++unmatchedEnds;
        } else {
            slices.push_back(begins.back());
            slices.back().duration = mark.start - begins.back().start;
            begins.pop_back();
        }
    }

    // A begin that never ended is drawn up to the thread's last event.
    Ticks last = pending.back().start;
    for (const SliceDraft &slice : slices)
        last = std::max(last, slice.start + slice.duration);
    std::size_t unmatchedBegins = 0;
    QHash<std::uint32_t, SliceKindId> unfinishedKinds;
    for (std::vector<SliceDraft> &begins : open) {
        for (SliceDraft &begin : begins) {
            SliceKindId &kind = unfinishedKinds[begin.kind.value];
            if (!kind) {
                kind = raw.kinds.add(raw.kinds[begin.kind]);
                raw.kinds[kind].kind.unfinished = true;
            }
            slices.push_back({begin.start, last - begin.start, begin.origin, kind, begin.tag});
            ++unmatchedBegins;
        }
    }
    if (unmatchedBegins + unmatchedEnds != 0) {
        context.note(
            raw.files[track.file].path(),
            Tr::tr(
                "thread %1: begin events without an end, shown as unfinished: %2; end events without a begin, skipped: %3")
                .arg(track.tid, formatCount(unmatchedBegins), formatCount(unmatchedEnds)));
    }
}

void pairFlowEnds(RawTrace &raw, std::vector<EventBatch> &batches)
{
    std::vector<LooseFlowEnd> ends;
    for (EventBatch &batch : batches) {
        raw.flows.push_back(std::move(batch.flows));
        std::ranges::copy(std::exchange(batch.looseEnds, {}), std::back_inserter(ends));
    }
    std::ranges::stable_sort(ends, {}, &LooseFlowEnd::key);
    const auto rankOf = [](char phase) { return phase == 's' ? 0 : phase == 't' ? 1 : 2; };
    std::vector<RawFlow> &flows = raw.flows.emplace_back();
    for (auto first = ends.begin(); first != ends.end();) {
        const auto last =
            std::find_if(first, ends.end(), [&](const LooseFlowEnd &end) { return end.key != first->key; });
        // An id used once makes an arrow even if it points back in time; one that is reused goes by time.
        const bool reused = std::count_if(first, last, [](const LooseFlowEnd &end) { return end.phase == 's'; }) > 1;
        std::sort(first, last, [&](const LooseFlowEnd &a, const LooseFlowEnd &b) {
            return std::tuple(reused ? a.time : 0, rankOf(a.phase), a.time) <
                   std::tuple(reused ? b.time : 0, rankOf(b.phase), b.time);
        });
        const LooseFlowEnd *from = nullptr;
        for (; first != last; ++first) {
            const LooseFlowEnd &to = *first;
            if (to.phase != 's' && from != nullptr) {
                flows.push_back({from->time, to.time, from->event, to.event, from->track, to.track, from->isDependency,
                                 to.endsInsideSlice});
            } else if (to.phase != 's' || first + 1 == last || (first + 1)->phase == 's') {
                ++raw.looseFlowEnds;
            }
            from = to.phase == 'f' ? nullptr : &to;
        }
    }
}

void collectCounters(RawTrace &raw, const std::vector<CounterSeries> &series, std::vector<EventBatch> &batches)
{
    std::vector<std::size_t> counts(series.size());
    for (const EventBatch &batch : batches) {
        for (const std::uint32_t index : batch.sampleSeries)
            ++counts[index];
    }
    QHash<QString, int> uses;
    QHash<std::pair<QString, QString>, int> usesWithKey;
    for (const CounterSeries &entry : series) {
        ++uses[entry.name];
        ++usesWithKey[{entry.name, entry.key}];
    }
    raw.counters.resize(series.size());
    for (std::size_t index = 0; index < series.size(); ++index) {
        const CounterSeries &entry = series[index];
        Counter &counter = raw.counters[index];
        counter.name = uses[entry.name] > 1 ? entry.name + u' ' + entry.key : entry.name;
        if (usesWithKey[{entry.name, entry.key}] > 1)
            counter.name += u" ["_s + entry.pid + u']';
        counter.samples.reserve(counts[index]);
    }
    for (EventBatch &batch : batches) {
        for (std::size_t index = 0; index < batch.samples.size(); ++index)
            raw.counters[batch.sampleSeries[index]].samples.push_back(batch.samples[index]);
        std::exchange(batch.samples, {});
        std::exchange(batch.sampleSeries, {});
    }
    std::erase_if(raw.counters, [](const Counter &counter) { return counter.samples.empty(); });
    std::ranges::sort(raw.counters, naturalLess, &Counter::name);
    for (Counter &counter : raw.counters) {
        if (!std::ranges::is_sorted(counter.samples, {}, &Counter::Sample::time))
            std::ranges::stable_sort(counter.samples, {}, &Counter::Sample::time);
    }
}

} // namespace

void mergeBatches(RawTrace &raw, SharedNames &names, std::vector<EventBatch> batches, ImportContext &context)
{
    const StepTimer timer("merge batches");
    raw.tracks = std::move(names.tracks.values);
    applyMetadata(raw, batches);
    inParallel(
        [&] {
            distributeSlices(raw, names.kinds.values, batches);
            for (RawTrack &track : raw.tracks)
                pairBeginsWithEnds(raw, track, context);
        },
        [&] {
            pairFlowEnds(raw, batches);
            collectCounters(raw, names.series.values, batches);
        });
}

} // namespace opscope
