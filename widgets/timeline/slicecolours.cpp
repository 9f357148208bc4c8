#include "widgets/timeline/slicecolours.h"

#include "core/analysis/trace/rangestatistics.h"
#include "core/base/tr.h"
#include "core/report/describe/pipelinedescription.h"

namespace opscope {
namespace {

constexpr std::size_t stitchColours = 12;
constexpr std::size_t namesListed = 2000;

/// Calls `visit` for an even sample of the slices on the lanes that matter most.
void sampleSlices(const Trace &trace, const auto &visit)
{
    const auto step = static_cast<std::uint32_t>(trace.slices.size() / 20'000 + 1);
    for (const LaneId lane : primaryLanes(trace)) {
        for (std::uint32_t index = trace.lanes[lane].slices().first; index < trace.lanes[lane].slices().last;
             index += step)
            visit(trace.slices[SliceId(index)]);
    }
}

QString entryName(const SliceKind &kind, ColourMode mode)
{
    if (mode == ColourMode::Kernel || (kind.label.isEmpty() && kind.form == NameForm::CannTask))
        return kind.title();
    // Scheduler phases and launch steps carry a count in brackets.
    return kind.form == NameForm::Plain && kind.label.endsWith(u')')
               ? kind.label.left(std::max<qsizetype>(kind.label.indexOf(u'('), 1))
               : kind.label;
}

} // namespace

std::vector<std::pair<QString, ColourMode>> colourModesFor(const AnalysedRun &run)
{
    const std::pair byLabel(Tr::tr("By label"), ColourMode::Label);
    const std::pair byDuration(Tr::tr("By duration"), ColourMode::Duration);
    if (run.run->ref.kind == RunKind::Simulation)
        return {{Tr::tr("By pipe"), ColourMode::CoreType}, byLabel, byDuration};
    if (run.tasks() == nullptr)
        return {byLabel, byDuration};
    if (run.tasks()->runtime == Runtime::Simpler)
        return {byLabel, {Tr::tr("By core type"), ColourMode::CoreType}, byDuration};
    return {byLabel,
            {Tr::tr("By kernel"), ColourMode::Kernel},
            {Tr::tr("By stitch"), ColourMode::Stitch},
            {Tr::tr("By core type"), ColourMode::CoreType},
            byDuration};
}

SliceColours::SliceColours(const Trace &trace, ColourMode mode, const Theme &theme, const Trace *other)
    : m_trace(&trace), m_mode(mode), m_background(theme.base.rgb()), m_waiting(theme.ink(Ink::Dispatch).rgb()),
      m_overhead(theme.ink(Ink::Neutral).rgb())
{
    for (const SliceKind &kind : trace.kinds)
        m_kinds.push_back({.activity = kind.activity,
                           .isThin = kind.activity == Activity::Wait || kind.activity == Activity::Signal});
    if (mode == ColourMode::Stitch) {
        std::int32_t highest = 0;
        for (const SliceOrigin &origin : trace.origins)
            highest = std::max(highest, origin.numbers[0]);
        for (std::size_t stitch = 0; stitch < std::min(stitchColours, static_cast<std::size_t>(highest) + 1);
             ++stitch) {
            const bool repeats = stitch + stitchColours <= static_cast<std::size_t>(highest);
            m_legend.push_back(
                {QString::number(stitch) + (repeats ? u", %1…"_s.arg(stitch + stitchColours) : QString()),
                 theme.category(stitch)});
        }
    } else if (mode == ColourMode::CoreType) {
        listLaneTypes(theme);
    } else if (mode == ColourMode::Duration) {
        listDurations(theme);
    } else {
        listNames(theme, other);
    }
}

/// The names with the most time come first, and get the colours that differ most.
void SliceColours::listNames(const Theme &theme, const Trace *other)
{
    QHash<QString, double> weights;
    for (const Trace *trace : {m_trace, other}) {
        IdVector<SliceKindId, double> totals(trace != nullptr ? trace->kinds.size() : 0);
        if (trace != nullptr)
            sampleSlices(*trace,
                         [&](const Slice &slice) { totals[slice.kind] += trace->time.micros(slice.duration + 1); });
        for (const SliceKindId kind : totals.ids()) {
            if (trace->kinds[kind].activity == Activity::Work && (totals[kind] > 0 || totals.size() < namesListed))
                weights[entryName(trace->kinds[kind], m_mode)] += totals[kind];
        }
    }
    QStringList names = weights.keys();
    std::ranges::sort(names, {}, [&](const QString &name) { return std::pair(-weights.value(name), name); });
    names.resize(std::min<qsizetype>(names.size(), namesListed));
    QHash<QString, std::uint32_t> entries;
    for (const QString &name : names) {
        entries.insert(name, static_cast<std::uint32_t>(m_legend.size()));
        m_legend.push_back({name, theme.category(m_legend.size())});
    }
    const auto rest = static_cast<std::uint32_t>(m_legend.size());
    for (const SliceKindId kind : m_kinds.ids())
        m_kinds[kind].entry = entries.value(entryName(m_trace->kinds[kind], m_mode), rest);
    const bool hasRest = std::ranges::any_of(
        m_kinds, [&](const KindLook &look) { return look.entry == rest && look.activity == Activity::Work; });
    m_legend.push_back({hasRest ? Tr::tr("Other") : QString(), theme.ink(Ink::Neutral)});
}

void SliceColours::listLaneTypes(const Theme &theme)
{
    for (const Lane &lane : m_trace->lanes) {
        const QString type = lane.role == LaneRole::Cube     ? u"AIC"_s
                             : lane.role == LaneRole::Vector ? u"AIV"_s
                             : lane.role == LaneRole::Pipe   ? lane.name
                                                             : Tr::tr("Other");
        m_entryOfLane.push_back(
            static_cast<std::uint32_t>(std::ranges::find(m_legend, type, &LegendEntry::name) - m_legend.begin()));
        if (m_entryOfLane.back() == m_legend.size())
            m_legend.push_back({type, theme.ink(lane.role == LaneRole::Cube     ? Ink::Cube
                                                : lane.role == LaneRole::Vector ? Ink::Vector
                                                                                : inkOfPipe(type))});
    }
}

void SliceColours::listDurations(const Theme &theme)
{
    constexpr int steps = 6;
    std::vector<Ticks> durations;
    sampleSlices(*m_trace, [&](const Slice &slice) { durations.push_back(slice.duration); });
    const auto shortest = static_cast<double>(std::max<Ticks>(quantile(durations, 0.05), 1));
    const double longest = std::max(static_cast<double>(quantile(durations, 1.0)), shortest);
    for (int step = 0; step < steps; ++step) {
        const auto from =
            static_cast<Ticks>(shortest * std::pow(longest / shortest, step / static_cast<double>(steps)));
        if (step != 0)
            m_durationSteps.push_back(from);
        m_legend.push_back({step == 0 ? Tr::tr("Shortest") : u"≥ "_s + m_trace->time.format(from),
                            theme.ramp(0.25 + 0.75 * step / (steps - 1))});
    }
}

std::size_t SliceColours::entryOf(SliceId id, const Slice &slice) const
{
    if (m_mode == ColourMode::Stitch)
        return static_cast<std::size_t>(std::max(0, m_trace->originOf(id).numbers[0])) % stitchColours;
    if (m_mode == ColourMode::CoreType)
        return m_entryOfLane[slice.lane];
    return static_cast<std::size_t>(std::ranges::upper_bound(m_durationSteps, slice.duration) -
                                    m_durationSteps.begin());
}

void SliceColours::toggleEntry(const QString &name)
{
    const bool wasUnfiltered = std::ranges::none_of(m_legend, &LegendEntry::isOff);
    for (LegendEntry &entry : m_legend)
        entry.isOff = wasUnfiltered ? entry.name != name : entry.isOff != (entry.name == name);
    if (std::ranges::all_of(m_legend, &LegendEntry::isOff))
        std::ranges::for_each(m_legend, [](LegendEntry &entry) { entry.isOff = false; });
}

void SliceColours::highlightKind(const QString &key)
{
    for (const SliceKindId kind : m_kinds.ids())
        m_kinds[kind].isFaded = !key.isEmpty() && m_trace->kinds[kind].key() != key;
}

void SliceColours::highlightCode(const QString &line)
{
    for (const SliceKindId kind : m_kinds.ids())
        m_kinds[kind].isFaded = !QStringView(m_trace->kinds[kind].code).split(u'\n').contains(line);
}

} // namespace opscope
