#include "tests/core/helpers.h"
#include "tests/support/swimlanegenerator.h"

#include <QBuffer>
#include <numeric>
#include <rapidcheck.h>
#include <sstream>

namespace opscope::test {

class PropertyTest : public QObject
{
    Q_OBJECT

    /// A generated run, and the generator's own record of it.
    struct Generated {
        SwimlaneSpec spec;
        std::vector<GeneratedTask> tasks;
        RunPtr run;
        Ticks span = 0;
        Ticks busy = 0;
    };

    static constexpr Ticks timerTick = 20000; // 50 MHz, in picoseconds

    static int between(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

    static Generated generate()
    {
        const int stitches = between(1, 3);
        Generated made{{.roots = stitches * between(1, 3),
                        .stitches = stitches,
                        .width = between(1, 4),
                        .cubeCores = between(1, 4),
                        .vectorCores = between(1, 6),
                        .isIndented = between(0, 1) == 1,
                        .seed = static_cast<std::uint64_t>(between(1, 100000))}};
        made.tasks = generateTasks(made.spec);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeSwimlane(buffer, made.spec, made.tasks);
        made.run = openBytes(buffer.data(), "merged_swimlane.json");
        TimeRange span = TimeRange::nothing();
        for (const GeneratedTask &task : made.tasks) {
            if (task.core >= 0) {
                span.include({task.start, task.end});
                made.busy += (task.end - task.start) * timerTick;
            }
        }
        made.span = span.length() * timerTick;
        return made;
    }

    /// The seed is fixed, so that a failure comes back on the next run.
    static void holds(const std::function<void(const Generated &)> &property)
    {
        rc::detail::TestParams parameters;
        parameters.seed = 1;
        parameters.maxSuccess = 25;
        const rc::detail::TestResult result =
            rc::detail::checkTestable([&] { property(generate()); }, rc::detail::TestMetadata(), parameters);
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), message.str().c_str());
    }

private slots:
    void everyTaskAndEdgeIsRead()
    {
        holds([](const Generated &made) {
            std::size_t edges = 0;
            for (const GeneratedTask &task : made.tasks)
                edges += task.predecessors.size();
            RC_ASSERT(made.run->run->problems.empty());
            RC_ASSERT(made.run->trace()->slices.size() == made.tasks.size());
            RC_ASSERT(made.run->tasks()->dependencyCount == edges);
            RC_ASSERT(made.run->tasks()->span.length() == made.span);
        });
    }

    void idleCausesSumToIdleTime()
    {
        holds([](const Generated &made) {
            Ticks idle = 0;
            for (const CoreId core : made.run->tasks()->cores.ids()) {
                const TimeByCause &causes = made.run->gaps()->totalsOf(core);
                idle += std::accumulate(causes.begin(), causes.end(), Ticks(0));
            }
            RC_ASSERT(idle == made.span * (made.spec.cubeCores + made.spec.vectorCores) - made.busy);
        });
    }

    void criticalPathSumsToTheSpan()
    {
        holds([](const Generated &made) {
            const CriticalPath &path = made.run->schedule->path.value();
            Ticks total = 0;
            for (const CriticalPath::Step &step : path.steps)
                total += step.wait + step.work;
            RC_ASSERT(total == made.span);
            RC_ASSERT(path.work + path.wait == made.span);
        });
    }

    void unchangedReplayIsTheSpan()
    {
        holds([](const Generated &made) { RC_ASSERT(replay(*made.run->tasks(), *made.run->gaps(), {}) == made.span); });
    }

    void noChangeBeatsTheLongestChain()
    {
        holds([](const Generated &made) {
            const Schedule &schedule = *made.run->tasks();
            const Change change{.kind = TaskKindId(between(0, static_cast<int>(schedule.kinds.size()) - 1)),
                                .durationFactor = between(1, 10) / 10.0,
                                .noDispatchDelay = between(0, 1) == 1,
                                .mergeStitches = between(0, 1) == 1};
            const Ticks predicted = replay(schedule, *made.run->gaps(), change);
            RC_ASSERT(predicted >= longestChain(schedule, change.kind, change.durationFactor));
            // Placing tasks afresh can lose time; keeping their order cannot.
            RC_ASSERT(change.mergeStitches || predicted <= made.span);
        });
    }
};

std::unique_ptr<QObject> propertySuite()
{
    return std::make_unique<PropertyTest>();
}

} // namespace opscope::test

#include "propertytest.moc"
