#include "core/analysis/compare/measurement.h"

#include "core/analysis/thresholds.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope {
namespace {

/// Strips `[device<id>/]<kernel>/<n>` from the path of one of several launches.
Measurement locate(const RunSummary &run)
{
    static const QRegularExpression launchFolder(uR"(^(.*?)(?:/(device\d+))?/([^/]+)/\d+$)"_s);
    static const QRegularExpression stamp(uR"(_\d{17}\.[^./]*$)"_s);
    const QString &path = run.ref.path;
    if (run.ref.kind != RunKind::Kernel)
        return {path};
    const bool isStamped = run.ref.files.front().path.contains(stamp);
    if (const QRegularExpressionMatch match = launchFolder.match(path);
        match.hasMatch() && (isStamped || match.captured(3) == run.kernelName))
        return {match.captured(1), match.captured(2)};
    return {isStamped && path == run.ref.files.front().path ? folderOf(path) : path};
}

} // namespace

RunSummary summariseRun(const Run &run, const Options &options)
{
    RunSummary summary{run.ref, run.problems};
    if (run.kernel) {
        summary.timeUs = summary.kernel.emplace(analyseKernel(*run.kernel, options)).timeUs;
        summary.kernelName = run.kernel->name;
        summary.blockDim = run.kernel->blockDim;
    } else if (run.schedule) {
        summary.timeUs = run.schedule->time.micros(run.schedule->span.length());
    } else if (run.bubbleLog) {
        summary.timeUs = std::ranges::max(run.bubbleLog->cores, {}, &CoreWaits::work).work;
    } else if (run.trace) {
        summary.timeUs = run.trace->time.micros(run.trace->extent.length());
    }
    return summary;
}

std::vector<double> Measurement::timesUs() const
{
    std::vector<double> times;
    times.reserve(launches.size());
    for (const RunSummary &launch : launches)
        times.push_back(launch.timeUs.value_or(0));
    return times;
}

const RunSummary &Measurement::typical() const
{
    const double middle = launches.size() > 1 ? medianUs() : 0;
    return *std::ranges::min_element(
        launches, {}, [&](const RunSummary &launch) { return std::abs(launch.timeUs.value_or(0) - middle); });
}

QString Measurement::path() const
{
    return launches.size() == 1 ? launches.front().ref.path : folderOf(launches.front().ref.path);
}

bool Measurement::startsCold() const
{
    const std::vector<double> times = timesUs();
    if (times.size() < 3)
        return false;
    const std::vector<double> rest(times.begin() + 1, times.end());
    return times.front() > std::ranges::max(rest) &&
           percentOf(times.front(), median(rest)) > 100 + threshold("cold_launch_pct");
}

bool differsInBytes(std::optional<double> first, std::optional<double> second)
{
    // Each core reads a few kilobytes of code and tiling data, which varies from build to build.
    constexpr double noise = 2048;
    if (!first || !second || std::abs(*first - *second) <= noise)
        return false;
    return percentOf(std::abs(*first - *second), std::max(*first, *second)) > threshold("different_bytes_pct");
}

std::vector<Measurement> groupLaunches(const std::vector<RunSummary> &runs)
{
    std::vector<Measurement> measurements;
    QHash<QString, std::vector<std::size_t>> candidates;
    for (const RunSummary &run : runs) {
        if (!run.timeUs)
            continue;
        Measurement place = locate(run);
        std::vector<std::size_t> &others = candidates[place.location + u'\n' + place.device + u'\n' + run.kernelName];
        const auto same = std::ranges::find_if(others, [&](std::size_t index) {
            const RunSummary &first = measurements[index].launches.front();
            return first.ref.kind == run.ref.kind && first.blockDim == run.blockDim &&
                   !differsInBytes(first.bytesRead(), run.bytesRead());
        });
        if (same != others.end()) {
            measurements[*same].launches.push_back(run);
        } else {
            others.push_back(measurements.size());
            place.launches = {run};
            measurements.push_back(std::move(place));
        }
    }
    return measurements;
}

} // namespace opscope
