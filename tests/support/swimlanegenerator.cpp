#include "tests/support/swimlanegenerator.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "tests/support/random.h"

#include <QDir>

#include <array>
#include <queue>

namespace opscope::test {
namespace {

struct Stage {
    const char *label;
    const char *hash;
    const char *hint;
    bool isCube;
    std::int64_t ticks;
};

constexpr int hubStage = 2;
constexpr std::array<Stage, 5> stages{{
    {"QK-MatMul", "11400714819323198485", "l1ReuseInfo hashOrder: func3_0, subGraphCount: 2", true, 370},
    {"Softmax", "13787848793156543929", "vecMergeInfo hashOrder: func3_1, subGraphCount: 4", false, 260},
    {"fake", "0", "", false, 0},
    {"PV-MatMul", "10723151780598845931", "l1ReuseInfo hashOrder: func3_2, subGraphCount: 2", true, 240},
    {"Rescale", "7046029254386353131", "vecMergeInfo hashOrder: func3_3, subGraphCount: 4", false, 170},
}};
constexpr std::int64_t uptimeTicks = 31'415'926'535'000;
constexpr std::int64_t stitchPause = 600;

void addRoot(std::vector<GeneratedTask> &tasks, const SwimlaneSpec &spec, int stitch, int root)
{
    std::vector<int> before;
    int operation = 0;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        if (stage == hubStage && spec.isSimpler)
            continue;
        std::vector<int> added;
        for (int copy = 0; copy < (stage == hubStage      ? 1
                                   : stages[stage].isCube ? std::max(1, spec.width / 2)
                                                          : spec.width);
             ++copy) {
            added.push_back(static_cast<int>(tasks.size()));
            tasks.push_back({stitch, root, operation++, stage, -1, 0, 0, before});
        }
        before = added;
    }
}

/// First ready, first served, on the core that has been free longest.
std::int64_t scheduleStitch(std::vector<GeneratedTask> &tasks, int first, std::int64_t opening,
                            const SwimlaneSpec &spec, Random &random)
{
    using Queue =
        std::priority_queue<std::pair<std::int64_t, int>, std::vector<std::pair<std::int64_t, int>>, std::greater<>>;
    std::array<Queue, 2> cores;
    for (int core = 0; core < spec.cubeCores + spec.vectorCores; ++core)
        cores[core < spec.cubeCores ? 1 : 0].emplace(opening, core);
    std::vector<std::vector<int>> successors(tasks.size() - first);
    std::vector<std::size_t> unfinished(successors.size());
    Queue ready;
    for (int index = first; index < std::ssize(tasks); ++index) {
        tasks[index].start = opening;
        unfinished[index - first] = tasks[index].predecessors.size();
        for (const int predecessor : tasks[index].predecessors)
            successors[predecessor - first].push_back(index);
        if (tasks[index].predecessors.empty())
            ready.emplace(opening, index);
    }
    std::int64_t last = opening;
    while (!ready.empty()) {
        const int index = ready.top().second;
        ready.pop();
        GeneratedTask &task = tasks[index];
        task.end = task.start;
        if (const Stage &stage = stages[task.stage]; task.stage != hubStage) {
            Queue &pool = cores[stage.isCube ? 1 : 0];
            task.core = pool.top().second;
            task.start = std::max(task.start, pool.top().first) + 15 + random.below(45);
            task.end = task.start + (stage.ticks + random.below(stage.ticks / 4)) * spec.durationPercent / 100;
            pool.pop();
            pool.emplace(task.end, task.core);
        }
        last = std::max(last, task.end);
        for (const int successor : successors[index - first]) {
            tasks[successor].start = std::max(tasks[successor].start, task.end);
            if (--unfinished[successor - first] == 0)
                ready.emplace(tasks[successor].start, successor);
        }
    }
    // The producer shows a hub as 1 us long, ending when its first consumer starts.
    for (int index = first; index < std::ssize(tasks); ++index) {
        if (GeneratedTask &hub = tasks[index]; hub.stage == hubStage) {
            hub.end = tasks[std::ranges::min(successors[index - first], {}, [&](int successor) {
                          return tasks[successor].start;
                      })].start;
            hub.start = hub.end - 50;
        }
    }
    return last;
}

class EventWriter
{
public:
    using Fields = std::vector<std::pair<const char *, std::string>>;

    EventWriter(QIODevice &device, bool isIndented) : m_device(device), m_isIndented(isIndented)
    {
        m_text = "{" + newLine(1) + R"("traceEvents": [)";
    }

    void write(const Fields &fields, const Fields &arguments = {})
    {
        Fields all = fields;
        if (!arguments.empty())
            all.insert(all.begin(), {"args", object(arguments, 3)});
        m_text += (std::exchange(m_isFirst, false) ? "" : ",") + newLine(2) + object(all, 2);
        if (m_text.size() > (1 << 20)) {
            m_device.write(m_text.data(), std::ssize(m_text));
            m_text.clear();
        }
    }
    void finish() { m_device.write(QByteArray::fromStdString(m_text + newLine(1) + "]" + newLine(0) + "}")); }

private:
    std::string newLine(std::size_t depth) const { return m_isIndented ? "\n" + std::string(4 * depth, ' ') : ""; }
    std::string object(const Fields &fields, std::size_t depth) const
    {
        std::string text = "{";
        for (const auto &[key, value] : fields)
            text.append(text.size() > 1 ? "," : "")
                .append(newLine(depth + 1))
                .append("\"")
                .append(key)
                .append("\": ")
                .append(value);
        return text + newLine(depth) + "}";
    }

    QIODevice &m_device;
    bool m_isIndented;
    bool m_isFirst = true;
    std::string m_text;
};

std::string quote(const std::string &text)
{
    return '"' + text + '"';
}

std::string microseconds(std::int64_t ticks, std::int64_t tenThousandthsEarlier = 0)
{
    const std::int64_t fine = ticks * 200 - tenThousandthsEarlier;
    std::string fraction = std::to_string(10'000 + fine % 10'000).substr(1);
    while (fraction.size() > 1 && fraction.back() == '0')
        fraction.pop_back();
    return std::to_string(fine / 10'000) + '.' + fraction;
}

class SwimlaneWriter
{
public:
    SwimlaneWriter(QIODevice &device, const SwimlaneSpec &spec, const std::vector<GeneratedTask> &tasks)
        : m_out(device, spec.isIndented), m_spec(spec), m_tasks(tasks), m_origin(spec.isSimpler ? 100 : uptimeTicks),
          m_pid(spec.isSimpler ? "4" : "1")
    {
    }

    void write()
    {
        m_out.write({{"name", quote("process_name")}, {"ph", quote("M")}, {"pid", m_pid}},
                    {{"name", quote(m_spec.isSimpler ? "Worker View" : "Machine View")}});
        std::vector<std::vector<int>> byCore(m_spec.cubeCores + m_spec.vectorCores + 1);
        for (int index = 0; index < std::ssize(m_tasks); ++index)
            byCore[m_tasks[index].core + 1].push_back(index);
        for (int core = m_spec.isSimpler ? 0 : -1; core + 1 < std::ssize(byCore); ++core) {
            const std::string name = core < 0 ? "Fake Core_0"
                                              : (core < m_spec.cubeCores ? "AIC_" : "AIV_") +
                                                    std::to_string(core + (m_spec.isSimpler ? 0 : 1));
            m_out.write({{"name", quote("thread_name")}, {"ph", quote("M")}, {"pid", m_pid}, {"tid", threadOf(core)}},
                        {{"name", quote(name)}});
        }
        for (std::vector<int> &own : byCore) {
            std::ranges::stable_sort(own, {}, [&](int index) { return m_tasks[index].start; });
            std::ranges::for_each(own, [&](int index) { writeTask(index); });
        }
        for (const std::vector<int> &own : m_spec.hasFlows ? byCore : std::vector<std::vector<int>>())
            std::ranges::for_each(own, [&](int index) { writeFlows(index); });
        const std::int64_t end = std::ranges::max_element(m_tasks, {}, &GeneratedTask::end)->end;
        for (int counter = 0; counter < m_spec.countersPerTask; ++counter) {
            for (std::int64_t sample = 0; sample < std::ssize(m_tasks); ++sample) {
                m_out.write({{"name", quote("ReadyCount_" + std::to_string(counter))},
                             {"pid", m_pid},
                             {"tid", "1"},
                             {"ph", quote("C")},
                             {"ts", microseconds(m_origin + end * sample / std::ssize(m_tasks))}},
                            {{"size", std::to_string(sample * 7 % 23)}});
            }
        }
        m_out.finish();
    }

private:
    std::string threadOf(int core) const
    {
        return std::to_string(m_spec.isSimpler ? 10'000 + 10 * core : 1002 + 2 * core);
    }

    void writeTask(int index)
    {
        const GeneratedTask &task = m_tasks[index];
        const Stage &stage = stages[task.stage];
        const std::string ids =
            std::to_string(task.stitch) + '-' + std::to_string(task.root) + '-' + std::to_string(task.operation);
        const std::string name = m_spec.isSimpler ? stage.label + ("(r2t" + std::to_string(index) + ')')
                                                  : ids + "-5-" + std::to_string(task.stage) + '(' + stage.label + ')';
        EventWriter::Fields arguments{
            {"event-hint", quote("Task:[" + ids + "], rootHash:1442695040888963407, callOpMagic:" +
                                 std::to_string(10'000 + task.operation) + ", leafHash:" + stage.hash +
                                 ", TaskId:" + std::to_string(task.root << 16 | task.operation))}};
        if (m_spec.hasOperands && task.core >= 0) {
            arguments.emplace_back(
                "ioperand-hint",
                quote(
                    "[{18: {'shape': [128, 512], 'dtype': 8, 'rawmagic': 130}}, {22: {'shape': [512, 128], 'dtype': 8, 'rawmagic': 134}}]"));
            arguments.emplace_back("ooperand-hint",
                                   quote("[{58: {'shape': [128, 128], 'dtype': 7, 'rawmagic': 161}}]"));
        }
        if (!m_spec.isSimpler && m_spec.hasOperands)
            arguments.emplace_back("hashOrder-hint", quote(stage.hint));
        m_out.write({{"id", std::to_string(index)},
                     {"name", quote(name)},
                     {"ph", quote("X")},
                     {"pid", m_pid},
                     {"tid", threadOf(task.core)},
                     {"ts", microseconds(m_origin + task.start)},
                     {"dur", microseconds(task.end - task.start)}},
                    arguments);
    }

    void writeFlows(int index)
    {
        const std::string name = quote(m_spec.isSimpler ? "dependency" : "machine-view-last-dep");
        for (const int predecessor : m_tasks[index].predecessors) {
            const std::string id = std::to_string(m_flows++);
            for (const int end : {predecessor, index}) {
                const GeneratedTask &task = m_tasks[end];
                EventWriter::Fields fields{
                    {"cat", m_spec.isSimpler ? quote("flow") : name},
                    {"id", id},
                    {"name", name},
                    {"ph", quote(end == index ? "f" : "s")},
                    {"pid", m_pid},
                    {"tid", threadOf(task.core)},
                    {"ts", end == index ? microseconds(m_origin + task.start) : microseconds(m_origin + task.end, 1)}};
                if (end == index)
                    fields.emplace_back("bp", quote("e"));
                if (m_spec.isSimpler)
                    fields.emplace_back("bind_id", std::to_string(end));
                m_out.write(fields);
            }
        }
    }

    EventWriter m_out;
    const SwimlaneSpec &m_spec;
    const std::vector<GeneratedTask> &m_tasks;
    std::int64_t m_origin;
    std::string m_pid;
    std::size_t m_flows = 0;
};

} // namespace

std::vector<GeneratedTask> generateTasks(const SwimlaneSpec &spec)
{
    std::vector<GeneratedTask> tasks;
    Random random(spec.seed);
    std::int64_t opening = 0;
    for (int stitch = 0; stitch < spec.stitches; ++stitch) {
        const auto first = static_cast<int>(tasks.size());
        for (int root = 0; root < spec.roots / spec.stitches; ++root)
            addRoot(tasks, spec, stitch, root);
        opening = scheduleStitch(tasks, first, opening, spec, random) + stitchPause;
    }
    return tasks;
}

void writeSwimlane(QIODevice &device, const SwimlaneSpec &spec, const std::vector<GeneratedTask> &tasks)
{
    SwimlaneWriter(device, spec, tasks).write();
}

QString writeSwimlaneRun(const QString &folder, const SwimlaneSpec &spec)
{
    QDir().mkpath(folder);
    QString path = folder + u"/merged_swimlane.json"_s;
    writeAtomically(path, [&](QIODevice &device) { writeSwimlane(device, spec, generateTasks(spec)); });
    return path;
}

void writeSample(const QString &folder)
{
    int round = 0;
    for (const int stitches : {6, 2})
        writeSwimlaneRun(folder + u"/generated_round_%1"_s.arg(++round),
                         {.roots = 24, .stitches = stitches, .cubeCores = 20, .vectorCores = 40, .seed = 7});
}

} // namespace opscope::test
