#pragma once

#include "core/import/discovery.h"
#include "core/report/analysedrun.h"
#include "tests/core/suites.h"
#include "tests/support/jsonliteral.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace opscope::test {

/// The only run at a path, read and analysed as the command line does it.
RunPtr openRun(const QString &path, const Options &options = {});
/// The same for one file with these contents.
RunPtr openBytes(const QByteArray &bytes, const char *name = "trace.json");

/// A run's problems, each as `file name: message` on a line.
QString problemsOf(const RunPtr &run);
/// The text of the Failure that `action` throws; empty if it throws none.
QString failureOf(const std::function<void()> &action);

/// A task of a CANN swimlane, in whole microseconds.
struct TinyTask {
    QByteArray label;
    QByteArray core;
    int start = 0;
    int end = 0;
    std::vector<int> predecessors; ///< by place in the list
    int stitch = 0;
};
QByteArray tinySwimlane(const std::vector<TinyTask> &tasks);

} // namespace opscope::test

#define OPSCOPE_VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
