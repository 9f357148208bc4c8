#include "app/window/mainwindow.h"
#include "app/window/runwindow.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "widgets/timeline/timelineview.h"

#include <QTimer>

namespace opscope::bench {
namespace {

class ExitWhenPainted : public QObject
{
protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *view = event->type() == QEvent::Paint ? qobject_cast<TimelineView *>(watched->parent()) : nullptr;
        // Queued, so that the rest of this frame is painted first.
        if (view != nullptr && view->scene() != nullptr)
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        return false;
    }
};

/// The longest turn of the event loop from opening a path until every panel is filled.
Timing longestStallOpening(const QString &path)
{
    Workspace workspace;
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    QCoreApplication::processEvents();

    Timing longest;
    workspace.open({path});
    for (int quietTurns = 0; quietTurns < 5; quietTurns = Job::anyRunning() ? 0 : quietTurns + 1) {
        const Timing turn = timeCall([] { QCoreApplication::processEvents(); }, 1);
        longest = std::ranges::max(longest, turn, {}, &Timing::wallMs);
        QThread::msleep(1);
    }
    require(workspace.view().run != nullptr, "a run in the window");
    return longest;
}

} // namespace

int paintWindowOnce(const QString &path)
{
    ExitWhenPainted filter;
    QCoreApplication::instance()->installEventFilter(&filter);
    QTimer::singleShot(std::chrono::minutes(1), &filter, [] { std::_Exit(1); });
    return runWindow({path}, {}, {});
}

void benchWindow(const QString &folder)
{
    const QString small = test::writeSwimlaneRun(folder + u"/small"_s, typicalSwimlane(rootsIn10Mb));
    const QString large = test::writeSwimlaneRun(folder + u"/large"_s, typicalSwimlane(rootsIn100Mb));
    for (const auto &[name, path] : {std::pair(u"the sample"_s, samplePath()), std::pair(u"10 MB"_s, small)})
        printTiming(u"launch to a painted timeline: "_s + name,
                    timeProcess({QCoreApplication::applicationFilePath(), u"--paint"_s, path}));
    for (const auto &input : {std::pair(u"10 MB"_s, small), std::pair(u"100 MB"_s, large)})
        printTiming(u"longest stall of the window while opening "_s + input.first,
                    medianOf(5, [&] { return longestStallOpening(input.second); }));
}

} // namespace opscope::bench
