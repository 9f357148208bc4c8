#include "core/analysis/compare/pairing.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace opscope {
namespace {

struct Traits {
    const Measurement *measurement = nullptr;
    const RunSummary *run = nullptr;
    QString inner;
    QString chosenName;
};

std::vector<Traits> traitsOf(const Round &round, const ShapeNames &names)
{
    std::vector<Traits> all;
    all.reserve(round.measurements.size());
    for (const Measurement &measurement : round.measurements)
        all.push_back({&measurement, &measurement.launches.front(), round.innerPath(measurement),
                       names.value(measurement.path())});
    return all;
}

bool sameKernel(const Traits &a, const Traits &b)
{
    return !a.run->kernelName.isEmpty() && a.run->kernelName == b.run->kernelName;
}

bool sameWork(const Traits &a, const Traits &b)
{
    return a.run->blockDim == b.run->blockDim && !differsInBytes(a.run->bytesRead(), b.run->bytesRead());
}

using Likeness = bool (*)(const Traits &, const Traits &);

/// Tried in order; each pairs those that it leaves with exactly one candidate on both sides.
constexpr std::array<Likeness, 8> likenesses{
    [](const Traits &a, const Traits &b) { return !a.chosenName.isEmpty() && a.chosenName == b.chosenName; },
    [](const Traits &a, const Traits &b) { return a.inner == b.inner; },
    [](const Traits &a, const Traits &b) { return a.inner == b.inner && sameKernel(a, b); },
    [](const Traits &a, const Traits &b) {
        return a.inner == b.inner && sameKernel(a, b) && a.measurement->device == b.measurement->device;
    },
    [](const Traits &a, const Traits &b) {
        return a.inner == b.inner && sameKernel(a, b) && a.run->blockDim == b.run->blockDim;
    },
    [](const Traits &a, const Traits &b) { return a.inner == b.inner && sameKernel(a, b) && sameWork(a, b); },
    sameKernel,
    [](const Traits &a, const Traits &b) { return sameKernel(a, b) && sameWork(a, b); },
};

QString shapeName(const Traits &traits, bool sharesInnerPath)
{
    if (!traits.chosenName.isEmpty())
        return traits.chosenName;
    const RunSummary &run = *traits.run;
    if (!traits.inner.isEmpty() && !sharesInnerPath)
        return fileNameOf(traits.inner);
    if (run.blockDim)
        return Tr::tr("%1, Block Dim %2").arg(run.kernelName, formatValue(*run.blockDim, Unit::Count));
    return runKindName(run.ref.kind);
}

} // namespace

QString Round::innerPath(const Measurement &measurement) const
{
    static const QRegularExpression stamped(uR"(^(OPPROF_.*|(output|rundata)_\d{8}.*)$)"_s);
    if (!isInside(measurement.location, path))
        return {};
    QStringList parts = measurement.location.sliced(path.size()).split(u'/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString &part) { return part.contains(stamped); });
    return parts.join(u'/');
}

Pairing pairRounds(const Round &base, const Round &next, const ShapeNames &names)
{
    const std::vector<Traits> before = traitsOf(base, names);
    const std::vector<Traits> after = traitsOf(next, names);
    Pairing pairing;
    QSet<const Measurement *> taken;
    for (const Traits &candidate : after) {
        const bool areAlone = before.size() == 1 && after.size() == 1;
        const Measurement *partner = areAlone ? before.front().measurement : nullptr;
        for (const auto *likeness = likenesses.begin(); partner == nullptr && likeness != likenesses.end();
             ++likeness) {
            const auto fits = [&](const Traits &a, const Traits &b) {
                const bool keptApart =
                    !a.chosenName.isEmpty() && !b.chosenName.isEmpty() && a.chosenName != b.chosenName;
                return a.run->ref.kind == b.run->ref.kind && !keptApart && (*likeness)(a, b);
            };
            const auto fitsCandidate = [&](const Traits &other) { return fits(other, candidate); };
            const auto found = std::ranges::find_if(before, fitsCandidate);
            if (std::ranges::count_if(before, fitsCandidate) == 1 && !taken.contains(found->measurement) &&
                std::ranges::count_if(after, [&](const Traits &rival) { return fits(*found, rival); }) == 1)
                partner = found->measurement;
        }
        if (partner != nullptr)
            pairing.pairs.emplace_back(*taken.insert(partner), candidate.measurement);
        else
            pairing.unpaired.push_back(candidate.measurement);
    }
    for (const Traits &traits : before) {
        if (!taken.contains(traits.measurement))
            pairing.unpaired.push_back(traits.measurement);
    }
    return pairing;
}

const Measurement *History::Shape::before(std::size_t round) const
{
    while (round > 0 && byRound[round - 1] == nullptr)
        --round;
    return round > 0 ? byRound[round - 1] : nullptr;
}

History::History(std::vector<Measurement> measurements, const ShapeNames &names)
{
    if (measurements.empty())
        return;
    QStringList locations;
    std::ranges::transform(measurements, std::back_inserter(locations), &Measurement::location);
    folder = commonPathOf(locations);
    for (Measurement &measurement : measurements) {
        const QString path = measurement.location.left(measurement.location.indexOf(u'/', folder.size() + 1));
        if (rounds.empty() || rounds.back().path != path)
            rounds.push_back({path, {}});
        rounds.back().measurements.push_back(std::move(measurement));
    }

    std::vector<Traits> latest;
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        const std::vector<Traits> all = traitsOf(rounds[round], names);
        for (const Traits &now : all) {
            const bool sharesPath = std::ranges::count(all, now.inner, &Traits::inner) > 1;
            const auto fit = [&](std::size_t shape) {
                const Traits &was = latest[shape];
                if (shapes[shape].byRound[round] != nullptr || was.run->ref.kind != now.run->ref.kind)
                    return 0;
                if (!now.chosenName.isEmpty())
                    return shapes[shape].name == now.chosenName ? 1 : 0;
                // Where no folder names the shape, a change in both block count and bytes read means another input.
                const bool isOtherInput = was.run->blockDim != now.run->blockDim &&
                                          differsInBytes(was.run->bytesRead(), now.run->bytesRead());
                if (was.inner != now.inner || (sharesPath && !sameKernel(was, now)) ||
                    (isOtherInput && (sharesPath || now.inner.isEmpty())))
                    return 0;
                return 1 + (sameKernel(was, now) ? 4 : 0) + (sameWork(was, now) ? 2 : 0) +
                       (was.measurement->device == now.measurement->device ? 1 : 0);
            };
            const auto columns = std::views::iota(std::size_t(0), shapes.size());
            std::size_t column = shapes.empty() ? 0 : std::ranges::max(columns, {}, fit);
            if (shapes.empty() || fit(column) == 0) {
                column = shapes.size();
                QString name = shapeName(now, sharesPath);
                if (std::ranges::find(shapes, name, &Shape::name) != shapes.end())
                    name += u" (%1)"_s.arg(column + 1);
                shapes.push_back({name, std::vector<const Measurement *>(rounds.size()), round});
                latest.emplace_back();
            }
            Shape &shape = shapes[column];
            shape.byRound[round] = now.measurement;
            latest[column] = now;
            // A damaged run's time may be cut short with it.
            const auto rank = [&](std::size_t index) {
                return std::pair(shape.byRound[index]->typical().isPartial(), shape.byRound[index]->medianUs());
            };
            shape.bestRound = rank(round) < rank(shape.bestRound) ? round : shape.bestRound;
        }
    }
}

Pairing History::steps() const
{
    Pairing pairing;
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        for (const Shape &shape : shapes) {
            const Measurement *now = shape.byRound[round];
            if (now != nullptr && shape.before(round) != nullptr)
                pairing.pairs.emplace_back(shape.before(round), now);
            else if (now != nullptr && !shape.isRepeated())
                pairing.unpaired.push_back(now);
        }
    }
    return pairing;
}

const Measurement *History::measurementOf(const QString &runPath) const
{
    const auto isRun = [&](const RunSummary &launch) { return launch.ref.path == runPath; };
    for (const Round &round : rounds) {
        for (const Measurement &measurement : round.measurements) {
            if (std::ranges::any_of(measurement.launches, isRun))
                return &measurement;
        }
    }
    return nullptr;
}

const History::Shape *History::shapeOf(const QString &runPath) const
{
    const Measurement *measurement = measurementOf(runPath);
    const auto found = std::ranges::find_if(
        shapes, [&](const Shape &shape) { return std::ranges::count(shape.byRound, measurement) != 0; });
    return measurement == nullptr || found == shapes.end() ? nullptr : &*found;
}

const Round *History::roundOf(const QString &runPath) const
{
    const auto found = std::ranges::find_if(rounds, [&](const Round &round) { return isInside(runPath, round.path); });
    return found == rounds.end() ? nullptr : &*found;
}

const Measurement *History::partnerOf(const QString &runPath, const QString &inRoundOf) const
{
    const Shape *shape = shapeOf(runPath);
    const Round *round = roundOf(inRoundOf);
    return shape != nullptr && round != nullptr ? shape->byRound[static_cast<std::size_t>(round - rounds.data())]
                                                : nullptr;
}

const Measurement *History::previousOf(const QString &runPath) const
{
    const Shape *shape = shapeOf(runPath);
    return shape != nullptr ? shape->before(static_cast<std::size_t>(roundOf(runPath) - rounds.data())) : nullptr;
}

} // namespace opscope
