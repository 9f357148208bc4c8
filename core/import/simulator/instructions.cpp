#include "core/import/simulator/instructions.h"

#include "core/base/parallel.h"
#include "core/model/pipeline.h"

#include <QRegularExpression>

namespace opscope {
namespace {

Activity activityOf(const SliceKind &kind)
{
    static const QRegularExpression waits(uR"(^(H?WAIT_(FLAG|EVENT|INTRA)|BAR$|BARRIER))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sets(uR"(^H?SET_(FLAG|EVENT|INTRA|CROSS))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    if (kind.activity == Activity::Overhead || kind.label.startsWith(u"0x") || kind.label.startsWith(u"Mark 0x") ||
        kind.label == u"cache_time" || kind.label == u"ccu_time")
        return Activity::Overhead;
    return kind.label.contains(waits) ? Activity::Wait : kind.label.contains(sets) ? Activity::Signal : Activity::Work;
}

/// Kinds of one flag share a number; -1 for other kinds.
IdVector<SliceKindId, int> numberFlags(const Trace &trace, int &count)
{
    static const QRegularExpression flag(
        uR"((?:PIPE:|pipe_type:)\s*(\w+),\s*(?:TRIGGER\s*PIPE:|tigger_pipe:)\s*(\w+),\s*(?:FLAG\s*ID:|event_id:)\s*(\w+))"_s);
    QHash<QStringList, int> numbers;
    IdVector<SliceKindId, int> flags;
    for (const SliceKind &kind : trace.kinds) {
        const QStringList parts = kind.activity == Activity::Wait || kind.activity == Activity::Signal
                                      ? flag.match(kind.hints).capturedTexts().mid(1)
                                      : QStringList();
        if (!parts.isEmpty() && !numbers.contains(parts))
            numbers.insert(parts, count++);
        flags.push_back(numbers.value(parts, -1));
    }
    return flags;
}

} // namespace

QString canonicalPipe(QString pipe)
{
    static const QHash<QString, QString> spellings{{u"VEC"_s, u"VECTOR"_s},        {u"VEC0"_s, u"VECTOR"_s},
                                                   {u"VECTOR0"_s, u"VECTOR"_s},    {u"FC"_s, u"FLOWCTRL"_s},
                                                   {u"FIX_PIPE"_s, u"FIXP"_s},     {u"SCALARLDST"_s, u"SCALAR"_s},
                                                   {u"CACHEMISS"_s, cacheMissLane}};
    pipe = pipe.trimmed().section(u' ', 0, 0);
    return spellings.value(pipe, pipe);
}

bool pipeStartsFolded(const QString &pipe)
{
    return pipe == u"SCALAR" || pipe == cacheMissLane;
}

LanePlacement placePipe(const RawTrack &track)
{
    return {.group = {track.processName},
            .name = track.threadName,
            .role = LaneRole::Pipe,
            .laneOrder = static_cast<double>(pipeRank(track.threadName)),
            .startsFolded = pipeStartsFolded(track.threadName)};
}

void interpretInstructions(Trace &trace)
{
    for (SliceKind &kind : trace.kinds)
        kind.activity = activityOf(kind);
    int count = 0;
    const IdVector<SliceKindId, int> flags = numberFlags(trace, count);
    std::vector<std::vector<Arrow>> arrows(trace.groups.size());
    parallelFor(arrows.size(), [&](std::size_t group, std::size_t) {
        std::vector<std::array<std::vector<SliceId>, 2>> sides(count);
        for (const Lane &lane : trace.lanes) {
            for (const SliceId id : lane.group == GroupId(group) ? lane.slices() : SliceRow()) {
                if (const SliceKindId kind = trace.slices[id].kind; flags[kind] >= 0 && !trace.kinds[kind].unfinished)
                    sides[flags[kind]][trace.kinds[kind].activity == Activity::Wait ? 1 : 0].push_back(id);
            }
        }
        // The k-th set to end releases the k-th wait to end.
        for (auto &[sets, waits] : sides) {
            for (std::vector<SliceId> *side : {&sets, &waits})
                std::ranges::stable_sort(*side, {}, [&](SliceId id) { return trace.slices[id].end(); });
            for (std::size_t index = 0; index < std::min(sets.size(), waits.size()); ++index)
                arrows[group].push_back({sets[index], waits[index]});
        }
    });
    for (const std::vector<Arrow> &own : arrows)
        trace.arrows.insert(trace.arrows.end(), own.begin(), own.end());
    trace.flowCount = std::max(trace.flowCount, trace.arrows.size());
}

} // namespace opscope
