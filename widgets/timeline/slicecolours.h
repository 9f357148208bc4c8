#pragma once

#include "core/analysis/trace/search.h"
#include "core/report/analysedrun.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"

namespace opscope {

enum class ColourMode : std::uint8_t { Label, Kernel, Stitch, CoreType, Duration };

/// The modes that mean something for a trace, the default first.
std::vector<std::pair<QString, ColourMode>> colourModesFor(const AnalysedRun &run);

/// Each slice's colour, faded where a filter leaves it out.
class SliceColours
{
public:
    /// With a baseline, both runs give one name one colour.
    SliceColours(const Trace &trace, ColourMode mode, const Theme &theme, const Trace *other = nullptr);

    /// From a state with all shown, the first click shows that entry alone; later ones add and remove.
    void toggleEntry(const QString &name);
    void highlightKind(const QString &key);
    void highlightCode(const QString &line);
    void highlightMatches(std::shared_ptr<const SearchResult> matches) { m_matches = std::move(matches); }
    const std::vector<LegendEntry> &legend() const { return m_legend; }

    QRgb colourOf(SliceId id) const
    {
        const Slice &slice = m_trace->slices[id];
        const KindLook &look = m_kinds[slice.kind];
        const LegendEntry &entry =
            m_legend[m_mode == ColourMode::Label || m_mode == ColourMode::Kernel ? look.entry : entryOf(id, slice)];
        const QRgb colour = look.activity == Activity::Work   ? entry.colour.rgb()
                            : look.activity == Activity::Wait ? m_waiting
                                                              : m_overhead;
        const bool isFaded = entry.isOff || look.isFaded || (m_matches && m_matches->isMatch[id] == 0);
        return isFaded ? mix(m_background, colour, 0.16) : colour;
    }
    /// Waiting is drawn as a line, so that it never looks like work.
    bool isThin(SliceId id) const { return m_kinds[m_trace->slices[id].kind].isThin; }

private:
    struct KindLook {
        std::uint32_t entry = 0;
        Activity activity = Activity::Work;
        bool isFaded = false;
        bool isThin = false;
    };

    std::size_t entryOf(SliceId id, const Slice &slice) const;
    void listNames(const Theme &theme, const Trace *other);
    void listLaneTypes(const Theme &theme);
    void listDurations(const Theme &theme);

    const Trace *m_trace;
    ColourMode m_mode;
    QRgb m_background;
    QRgb m_waiting;
    QRgb m_overhead;
    std::vector<LegendEntry> m_legend;
    IdVector<SliceKindId, KindLook> m_kinds;
    IdVector<LaneId, std::uint32_t> m_entryOfLane;
    std::vector<Ticks> m_durationSteps;
    std::shared_ptr<const SearchResult> m_matches;
};

} // namespace opscope
