#pragma once

#include "core/analysis/compare/measurement.h"

namespace opscope {

/// A folder or file with the measurements in it.
struct Round {
    QString path;
    std::vector<Measurement> measurements;

    /// A measurement's path inside the round, without the names that producers make from the time of day.
    QString innerPath(const Measurement &measurement) const;
};

struct Pairing {
    std::vector<std::pair<const Measurement *, const Measurement *>> pairs; ///< base, then new
    std::vector<const Measurement *> unpaired;
};

/// The user's name for the shape of a measurement, by its path. Measurements with one name are partners.
using ShapeNames = QHash<QString, QString>;

Pairing pairRounds(const Round &base, const Round &next, const ShapeNames &names = {});

/// The rounds in a folder, with each measurement in the column of its shape.
struct History {
    struct Shape {
        QString name;
        std::vector<const Measurement *> byRound; ///< null where a round lacks it
        std::size_t bestRound = 0;

        bool isRepeated() const { return std::ranges::count(byRound, nullptr) + 1 < std::ssize(byRound); }
        /// The latest measurement before a round.
        const Measurement *before(std::size_t round) const;
    };

    QString folder;
    std::vector<Round> rounds;
    std::vector<Shape> shapes;

    History(std::vector<Measurement> measurements, const ShapeNames &names);
    History(History &&) = default;
    History &operator=(History &&) = default;
    ~History() = default;
    // Shapes point into the rounds.
    Q_DISABLE_COPY(History)

    /// Each measurement with the one before it in its column.
    Pairing steps() const;

    /// These are null for a run that is not in the history.
    const Measurement *measurementOf(const QString &runPath) const;
    const Shape *shapeOf(const QString &runPath) const;
    const Round *roundOf(const QString &runPath) const;
    /// The measurement of a run's shape in another run's round.
    const Measurement *partnerOf(const QString &runPath, const QString &inRoundOf) const;
    /// The latest earlier measurement of its shape.
    const Measurement *previousOf(const QString &runPath) const;
};

} // namespace opscope
