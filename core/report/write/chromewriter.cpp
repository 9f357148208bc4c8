#include "core/report/write/chromewriter.h"

#include "core/base/tr.h"

#include <QIODevice>

#include <nlohmann/json.hpp>

#include <charconv>

namespace opscope {
namespace {

std::string jsonString(const QString &text)
{
    return nlohmann::json(text.toStdString()).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class ChromeWriter
{
public:
    ChromeWriter(QIODevice &device, const Trace &trace) : m_device(device), m_trace(trace)
    {
        for (const Lane &lane : trace.lanes) {
            const QString &group = trace.groups[lane.group].name;
            m_places.push_back(R"("pid":)" + jsonString(group) + R"(,"tid":)" + jsonString(lane.name));
        }
        m_buffer = trace.time.ticksAreCycles ? R"({"schemaVersion":1,"displayTimeUnit":"ms","traceEvents":[)"
                                             : R"({"displayTimeUnit":"ns","traceEvents":[)";
    }

    void writeSlices()
    {
        IdVector<SliceKindId, std::pair<std::string, std::string>> kinds;
        for (const SliceKind &kind : m_trace.kinds) {
            std::string arguments;
            if (!kind.hash.isEmpty())
                arguments = (kind.form == NameForm::Plain ? R"("addr":)" : R"("leafHash":)") + jsonString(kind.hash) +
                            R"(,"detail":)" + jsonString(kind.hints);
            if (!kind.code.isEmpty())
                arguments += R"(,"code":)" + jsonString(kind.code);
            if (kind.unfinished)
                arguments += arguments.empty() ? R"("unfinished":true)" : R"(,"unfinished":true)";
            kinds.emplace_back(jsonString(kind.label),
                               arguments.empty() ? arguments : R"(,"args":{)" + arguments + '}');
        }
        for (const SliceId id : m_trace.slices.ids()) {
            const Slice &slice = m_trace.slices[id];
            const auto &[name, arguments] = kinds[slice.kind];
            write(R"("name":)" +
                  (m_trace.kinds[slice.kind].form == NameForm::Plain ? name : jsonString(m_trace.nameOf(id))) +
                  R"(,"ph":"X",)" + m_places[slice.lane] + R"(,"ts":)" + timeText(slice.start) + R"(,"dur":)" +
                  numberText(m_trace.time.native(slice.duration)) + arguments);
        }
    }

    void writeArrow(SliceId from, SliceId to)
    {
        if (!from || !to)
            return;
        const std::string id = R"("name":"flow","cat":"flow","id":)" + std::to_string(m_arrows++);
        for (const auto &[slice, phase] :
             {std::pair(m_trace.slices[from], R"(,"ph":"s",)"), {m_trace.slices[to], R"(,"ph":"f","bp":"e",)"}})
            write(id + phase + m_places[slice.lane] + R"(,"ts":)" + timeText(slice.start));
    }

    void writeCounters()
    {
        for (const Counter &counter : m_trace.counters) {
            const std::string head = R"("name":)" + jsonString(counter.name) + R"(,"ph":"C","pid":"Counters","ts":)";
            for (const Counter::Sample &sample : counter.samples)
                write(head + timeText(sample.time) + R"(,"args":{"value":)" + numberText(sample.value) + '}');
        }
    }

    void finish() { m_device.write(QByteArray::fromStdString(m_buffer + "\n]}\n")); }

private:
    static std::string numberText(double value)
    {
        std::array<char, 32> digits{};
        return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
    }
    std::string timeText(Ticks time) const
    {
        return m_trace.time.ticksAreCycles ? std::to_string(m_trace.time.origin + time)
                                           : numberText(m_trace.time.micros(time - m_trace.zero));
    }
    void write(const std::string &fields)
    {
        m_buffer.append(std::exchange(m_isFirst, false) ? "\n{" : ",\n{").append(fields).push_back('}');
        if (m_buffer.size() > (1 << 20)) {
            m_device.write(m_buffer.data(), std::ssize(m_buffer));
            m_buffer.clear();
        }
    }

    QIODevice &m_device;
    const Trace &m_trace;
    IdVector<LaneId, std::string> m_places;
    std::string m_buffer;
    bool m_isFirst = true;
    std::size_t m_arrows = 0;
};

} // namespace

void writeChromeTrace(QIODevice &device, const Run &run, const Trace &trace)
{
    ChromeWriter writer(device, trace);
    writer.writeSlices();
    for (const Arrow &arrow : trace.arrows)
        writer.writeArrow(arrow.from, arrow.to);
    if (run.schedule) {
        for (const TaskId task : run.schedule->tasks.ids()) {
            for (const TaskId successor : run.schedule->successors[task])
                writer.writeArrow(run.schedule->tasks[task].slice, run.schedule->tasks[successor].slice);
        }
    }
    writer.writeCounters();
    writer.finish();
}

} // namespace opscope
