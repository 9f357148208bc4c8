#pragma once

#include "core/base/bytesource.h"
#include "core/base/ids.h"
#include "core/model/timeindex.h"

#include <QString>

#include <array>

namespace opscope {

using GroupId = Id<struct GroupTag>;
using LaneId = Id<struct LaneTag>;
using SliceId = Id<struct SliceTag>;
using SliceKindId = Id<struct SliceKindTag>;

/// How a slice's unique name was split into a shared label and numbers.
enum class NameForm : std::uint8_t {
    Plain,
    CannTask,    ///< `<stitch>-<function>-<operation>-<root>-<subgraph>(<label>)`
    SimplerTask, ///< `<label>(r<ring>t<number>)`
};

enum class Activity : std::uint8_t {
    Work,
    Wait,     ///< flags and barriers: the lane is occupied but idle
    Signal,   ///< a set flag, which only queues behind earlier work
    Overhead, ///< set-up, hubs and cache misses
};

/// What many slices have in common: one kernel, one instruction or one name.
struct SliceKind {
    QString label;
    QString hash; ///< a kernel's leaf hash or an instruction's address; empty when there is no identity
    QString rootHash;
    QString hints; ///< merge hints, or an instruction's operands
    QString code;  ///< `path:line` entries, innermost first, one a line
    int rootIndex = -1;
    int subgraph = -1;
    NameForm form = NameForm::Plain;
    Activity activity = Activity::Work;
    bool unfinished = false;

    /// Names this kind across reloads and runs.
    QString key() const;
    /// The label, with as much of the identity as tells it from others of that label.
    QString title() const;
};

struct Slice {
    Ticks start = 0;
    Ticks duration = 0;
    SliceKindId kind;
    LaneId lane;

    Ticks end() const { return start + duration; }
    TimeRange range() const { return {start, end()}; }
};

/// What only details, search and colouring need of a slice.
struct SliceOrigin {
    static constexpr std::uint16_t noFile = 0xffff;

    std::uint64_t offset : 48 = 0;
    std::uint64_t file : 16 = noFile;
    /// Stitch, function and operation; or ring, 0 and task number.
    std::array<std::int32_t, 3> numbers{};
};

enum class LaneRole : std::uint8_t {
    Thread,
    Cube,
    Vector,
    HostTasks, ///< tasks of the graph that ran on an AI CPU
    Hubs,
    Launch, ///< phases of the AI CPU trace
    Pipe,
};

struct LaneGroup {
    QString name;
    bool startsFolded = false;
};

/// Slices in order of start, none overlapping the next.
using SliceRow = IdRange<SliceId>;

struct Lane {
    QString name;
    GroupId group;
    LaneRole role = LaneRole::Thread;
    bool startsFolded = false; ///< shows only its first row
    std::vector<SliceRow> rows;
    std::vector<TimeIndex> startIndexes; ///< one for each row

    bool isCore() const { return role == LaneRole::Cube || role == LaneRole::Vector; }
    IdRange<SliceId> slices() const
    {
        return rows.empty() ? SliceRow() : SliceRow{rows.front().first, rows.back().last};
    }
};

struct Arrow {
    SliceId from;
    SliceId to;
};

struct Counter {
    struct Sample {
        Ticks time = 0;
        double value = 0;
    };

    QString name;
    std::vector<Sample> samples; ///< in order of time; each value holds until the next
};

/// Everything that is drawn on a timeline, whichever producer wrote it.
struct Trace {
    TimeBase time;
    IdVector<GroupId, LaneGroup> groups;
    IdVector<LaneId, Lane> lanes;
    IdVector<SliceKindId, SliceKind> kinds;
    IdVector<SliceId, Slice> slices;        ///< by lane, then row, then start
    IdVector<SliceId, SliceOrigin> origins; ///< empty unless the slices come from events
    /// Sum of the durations of all earlier slices, wrapping around; one more entry than `slices`.
    std::vector<std::uint64_t> durationBefore;
    std::vector<Arrow> arrows; ///< besides a Schedule's dependencies
    std::vector<Counter> counters;
    std::vector<ByteSource> files;
    std::size_t flowCount = 0; ///< complete arrows in the input

    TimeRange extent;
    TimeRange focus; ///< the extent without stray timestamps
    Ticks zero = 0;  ///< the time shown as 0

    const SliceKind &kindOf(SliceId slice) const { return kinds[slices[slice].kind]; }
    SliceOrigin originOf(SliceId slice) const { return origins.empty() ? SliceOrigin() : origins[slice]; }
    QString nameOf(SliceId slice) const;
    /// Names a lane across reloads and runs; for a core it is just the core's name.
    QString laneKey(LaneId lane) const;
    LaneId findLane(const QString &key) const;
    /// The slices of a row that touch a range.
    SliceRow slicesIn(SliceRow row, TimeRange range) const;
    /// The union of a lane's slices, cut to a range.
    Ticks busyTime(LaneId lane, TimeRange range) const;
};

} // namespace opscope
