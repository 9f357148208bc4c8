// The real views, painted into the offscreen platform's backing store.

#include "tests/bench/frames.h"

#include "core/base/tr.h"
#include "core/import/health/graphreader.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "widgets/graph/graphview.h"
#include "widgets/timeline/timelineview.h"

#include <QKeyEvent>

namespace opscope::bench {
namespace {

constexpr int framesTimed = 15;

void showAtFullHd(QWidget &view)
{
    view.resize(1920, 1080);
    view.show();
    QCoreApplication::processEvents();
}

void pressKey(QWidget &view, Qt::Key key)
{
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    QCoreApplication::sendEvent(&view, &press);
}

} // namespace

void timeTimelineFrames(const QString &name, const RunPtr &run)
{
    LaneArrangement arrangement;
    TimelineView view(arrangement);
    view.setScene(std::make_unique<Scene>(run, Theme::current(), ColourMode::Label));
    showAtFullHd(view);

    const Trace &trace = *run->trace();
    const Ticks whole = trace.extent.length();
    const Ticks perSlice = whole / (std::ssize(trace.slices) / std::ssize(trace.lanes));
    std::vector<std::pair<Timing, Ticks>> zooms;
    for (Ticks length = whole; length > 4 * perSlice; length /= 2) {
        Ticks start = trace.extent.start + (whole - length) / 2;
        const auto frame = [&] {
            start += length / 1000;
            view.setTimeRange({start, start + length});
            view.viewport()->repaint();
        };
        zooms.emplace_back(timeCall(frame, framesTimed), whole / length);
    }
    const auto [slowest, zoom] = std::ranges::max(zooms, {}, [](const auto &each) { return each.first.wallMs; });
    printTiming(u"timeline frame: "_s + name, slowest,
                u"slowest at %1x zoom; whole run %2 ms"_s.arg(zoom).arg(zooms.front().first.wallMs, 0, 'f', 1));
}

void timeGraphFrames(const QString &name, const QString &path)
{
    const auto graph = std::make_shared<const Graph>(readGraphs(path).front());
    GraphLayout layout;
    const Timing layingOut = timeCall([&] { layout = layOutGraph(*graph, 0, true, {}); }, 1);
    printTiming(name + u": layout"_s, layingOut, layout.isWhole ? u"whole"_s : u"only a neighbourhood"_s);

    GraphView view;
    showAtFullHd(view);
    view.setGraph(graph, std::move(layout));
    bool goesRight = false;
    const auto frame = [&] {
        goesRight = !goesRight;
        pressKey(view, goesRight ? Qt::Key_Right : Qt::Key_Left);
        view.repaint();
    };
    printTiming(name + u": frame at reading size"_s, timeCall(frame, framesTimed));
    pressKey(view, Qt::Key_0);
    printTiming(name + u": frame with all in view"_s, timeCall(frame, framesTimed));
}

void benchTimeline(const QString &)
{
    timeTimelineFrames(u"10 thousand slices"_s, runOfSlices(10'000));
    timeTimelineFrames(u"10 million slices"_s, runOfSlices(10'000'000));
}

} // namespace opscope::bench
