#include "tests/core/helpers.h"

#include "core/base/failure.h"

namespace opscope::test {

RunPtr openRun(const QString &path, const Options &options)
{
    const Discovery found = findRuns(path);
    if (found.runs.size() != 1)
        throw Failure(path, u"holds %1 runs, and the test expects one"_s.arg(found.runs.size()));
    return analyseRun(std::make_shared<const Run>(loadRun(found.runs.front(), {options})), options);
}

RunPtr openBytes(const QByteArray &bytes, const char *name)
{
    const Scratch scratch;
    const Discovery found = findRuns(scratch.write(name, bytes));
    return analyseRun(std::make_shared<const Run>(loadRun(found.runs.front(), {.keepSmallFiles = true})), {});
}

QString problemsOf(const RunPtr &run)
{
    QStringList lines;
    for (const Problem &problem : run->run->problems)
        lines.append(fileNameOf(problem.file) + u": "_s + problem.message);
    return lines.join(u'\n');
}

QString failureOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Failure &failure) {
        return failure.text();
    }
    return {};
}

QByteArray tinySwimlane(const std::vector<TinyTask> &tasks)
{
    QStringList events{u"{'ph':'M','name':'process_name','pid':1,'args':{'name':'Machine View'}}"_s};
    QByteArrayList cores;
    for (const TinyTask &task : tasks) {
        if (cores.contains(task.core))
            continue;
        events.append(u"{'ph':'M','name':'thread_name','pid':1,'tid':%1,'args':{'name':'%2'}}"_s.arg(cores.size())
                          .arg(QString::fromUtf8(task.core)));
        cores.append(task.core);
    }
    int number = 0;
    for (const TinyTask &task : tasks) {
        events.append(
            u"{'ph':'X','pid':1,'tid':%1,'ts':%2,'dur':%3,'name':'%4-0-%5-0-0(%6)'}"_s.arg(cores.indexOf(task.core))
                .arg(task.start)
                .arg(task.end - task.start)
                .arg(task.stitch)
                .arg(number++)
                .arg(QString::fromUtf8(task.label)));
    }
    const QString flow = u"{'ph':'%1','name':'machine-view-last-dep','id':%2,'pid':1,'tid':%3,'ts':%4,'bp':'e'}"_s;
    for (const TinyTask &task : tasks) {
        for (const int index : task.predecessors) {
            // The producer starts an arrow just inside the task that it leaves.
            const TinyTask &before = tasks[index];
            events.append(
                flow.arg(u"s"_s).arg(number).arg(cores.indexOf(before.core)).arg(before.end - 0.0001, 0, 'f', 4));
            events.append(flow.arg(u"f"_s).arg(number++).arg(cores.indexOf(task.core)).arg(task.start));
        }
    }
    return json("{'traceEvents':[" + events.join(u",\n").toUtf8() + "]}");
}

} // namespace opscope::test
