#pragma once

#include "core/model/trace.h"

#include <QSet>

namespace opscope {

/// How the user has arranged the lanes. It goes by names, so it carries over to the next run.
struct LaneArrangement {
    QStringList pinned;
    QSet<QString> hidden;
    QSet<QString> toggled; ///< groups and lanes that are folded if they start open, and the reverse
    QStringList order;     ///< lanes that have been moved, with their group's others
    bool isTall = false;   ///< otherwise lanes shrink until all fit

    void toggle(const QString &key);
    void togglePin(const QString &key);
    /// Puts a lane where another of its group is.
    void move(const Trace &trace, LaneId lane, LaneId to);
};

/// One horizontal strip of the timeline.
struct Band {
    enum class Type : std::uint8_t { Group, Lane, Counter };

    Type type = Type::Lane;
    std::size_t index = 0; ///< of the lane or the counter; for a group, how many it holds
    QString key;
    QString name;
    int top = 0;
    int height = 0;
    int rowHeight = 0;
    std::size_t rowCount = 1;
    bool isFolded = false;
    bool isPinned = false; ///< stays on top and does not scroll

    LaneId lane() const { return type == Type::Lane ? LaneId(index) : LaneId(); }
};

struct LaneLayout {
    std::vector<Band> bands;
    int height = 0;
    int pinnedHeight = 0;
    IdVector<LaneId, int> bandOfLane; ///< -1 for a lane that is not shown

    const Band *find(LaneId lane) const { return bandOfLane[lane] < 0 ? nullptr : &bands[bandOfLane[lane]]; }
};

LaneLayout layOutLanes(const Trace &trace, const LaneArrangement &arrangement, int availableHeight);

QString groupKey(const LaneGroup &group);

} // namespace opscope
