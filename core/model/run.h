#pragma once

#include "core/model/kernel.h"
#include "core/model/schedule.h"

#include <memory>

namespace opscope {

struct Health;
struct Pipeline;

enum class RunKind : std::uint8_t { Pypto, Kernel, Simulation, Trace };

/// What a file is for, such as "pypto/swimlane". Each producer declares its own.
using FileRole = std::string_view;

struct FileRef {
    QString path;
    FileRole role;
    qint64 size = 0;
    qint64 modifiedMs = 0;

    bool operator==(const FileRef &) const = default;
};

/// A run that has been found but not read.
struct RunRef {
    QString path; ///< its folder, or its file where a folder holds several runs
    RunKind kind = RunKind::Trace;
    std::vector<FileRef> files;
    std::shared_ptr<const void> unpacked; ///< keeps the files of an archive on disk while the run is in use

    std::vector<FileRef> filesOf(FileRole role) const;
    const FileRef *fileOf(FileRole role) const;
    qint64 modifiedMs() const;
    qint64 size() const;
    bool operator==(const RunRef &other) const { return path == other.path && files == other.files; }
};

struct Problem {
    QString file;
    QString message;
    bool isDamage = true; ///< figures are partial; otherwise it is only worth knowing
};

/// What the user may choose about how runs are read and judged.
struct Options {
    QString chip;
    std::optional<double> memoryPeakTbps; ///< replaces the chip's figure
    std::optional<double> cachePeakTbps;
    std::optional<double> clockMhz;
    QString operatorType;
    QString sourceFolder;
    QString objectFile;
    QString core; ///< of a simulation: only "core0" or "core0.veccore1" is read

    bool operator==(const Options &) const = default;
};

/// One measurement, read. Whatever its files could not give is absent.
struct Run {
    RunRef ref;
    std::vector<Problem> problems;
    std::optional<Trace> trace;
    std::optional<Schedule> schedule;
    std::optional<BubbleFigures> bubbleLog;
    std::optional<Kernel> kernel;
    std::shared_ptr<const Health> health;
    std::shared_ptr<const Pipeline> pipeline;

    bool isPartial() const { return std::ranges::any_of(problems, &Problem::isDamage); }
};

QString runKindName(RunKind kind);

} // namespace opscope
