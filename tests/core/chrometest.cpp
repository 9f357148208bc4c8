#include "core/analysis/trace/rangestatistics.h"
#include "core/analysis/trace/search.h"
#include "tests/core/helpers.h"
#include "tests/support/random.h"

namespace opscope::test {

class ChromeTest : public QObject
{
    Q_OBJECT

    struct Event {
        QByteArray name;
        std::int64_t start = 0;
        std::int64_t duration = 0;
        std::int64_t thread = 1;
    };

    static QByteArray listOf(const std::vector<Event> &events)
    {
        QByteArrayList lines;
        for (const Event &event : events)
            lines.append("{'ph':'X','pid':1,'tid':" + QByteArray::number(event.thread) + ",'name':'" + event.name +
                         "','ts':" + QByteArray::number(event.start) + ",'dur':" + QByteArray::number(event.duration) +
                         '}');
        return json(lines.join(",\n"));
    }

    /// Each slice as `name start+duration`, in microseconds of the file's own time.
    static QString slicesOf(const RunPtr &run)
    {
        const Trace &trace = *run->trace();
        QStringList slices;
        for (const SliceId id : trace.slices.ids())
            slices.append(u"%1 %2+%3"_s.arg(trace.nameOf(id))
                              .arg(trace.time.fileTime(trace.slices[id].start).toDouble())
                              .arg(trace.time.micros(trace.slices[id].duration)));
        slices.sort();
        return slices.join(u", ");
    }

    /// Overlapping slices on three threads, within 0 to 1100 us. The first starts at 0.
    static std::vector<Event> randomEvents()
    {
        const QByteArrayList names{"MatMul", "matmul_tail", "Softmax", "copy"};
        Random random(5);
        std::vector<Event> events{{"copy", 0, 1, 0}};
        while (events.size() < 200)
            events.push_back({names[random.below(4)], random.below(1000), 1 + random.below(40), random.below(3)});
        return events;
    }

private slots:
    void spellingsGiveTheSameSlices_data()
    {
        const QByteArray events = listOf({{"outer", 10, 20}, {"inner", 12, 5}});
        const QByteArray object = json("{'traceEvents':[\n") + events + "\n]}\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("object") << object;
        QTest::newRow("array") << QByteArray('[' + events + ']');
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbf" + object);
        QTest::newRow("CRLF") << QByteArray(object).replace("\n", "\r\n");
        QTest::newRow("other keys first") << QByteArray(json("{'other':{'a':[1,']']},'traceEvents':[") + events + "]}");
        QTest::newRow("out of order") << QByteArray('[' + listOf({{"inner", 12, 5}, {"outer", 10, 20}}) + ']');
        QTest::newRow("begin and end") << json(
            "[{'ph':'B','pid':1,'tid':1,'ts':10,'name':'outer'},{'ph':'B','pid':1,'tid':1,'ts':12,'name':'inner'},"
            "{'ph':'E','pid':1,'tid':1,'ts':17},{'ph':'E','pid':1,'tid':1,'ts':30}]");
        QTest::newRow("strings and exponents")
            << json("[{'ph':'X','pid':1,'tid':1,'ts':'10','dur':2e1,'name':'outer'},"
                    "{'ph':'X','pid':1,'tid':1,'ts':1.2E1,'dur':'5.0','name':'inner'}]");
    }

    void spellingsGiveTheSameSlices()
    {
        QFETCH(const QByteArray, bytes);
        const RunPtr run = openBytes(bytes);
        QCOMPARE(problemsOf(run), QString());
        QCOMPARE(slicesOf(run), u"inner 12+5, outer 10+20"_s);
    }

    void keepsNanosecondsOfEpochTimes()
    {
        // A double cannot tell these two starts apart.
        const RunPtr run =
            openBytes(json("[{'ph':'X','pid':1,'tid':1,'name':'a','ts':1700000000000000.001,'dur':0.001},"
                           "{'ph':'X','pid':1,'tid':1,'name':'b','ts':1700000000000000.003,'dur':0.004}]"));
        const Trace &trace = *run->trace();
        QCOMPARE(trace.slices.size(), 2U);
        QCOMPARE(trace.time.fileTime(trace.slices.back().start), u"1700000000000000.003"_s);
        QCOMPARE(trace.time.micros(trace.slices.back().start - trace.slices.front().start), 0.002);
        QCOMPARE(trace.time.micros(trace.extent.length()), 0.006);
    }

    void packsOverlapsIntoRows()
    {
        const RunPtr run = openBytes('[' + listOf({{"a", 0, 10}, {"b", 5, 10}, {"c", 10, 2}, {"d", 20, 5}}) + ']');
        const Trace &trace = *run->trace();
        QCOMPARE(trace.lanes.size(), 1U);
        QCOMPARE(trace.lanes.front().rows.size(), 2U);
        for (const SliceRow row : trace.lanes.front().rows) {
            for (std::size_t index = row.first + 1; index < row.last; ++index)
                QVERIFY(trace.slices[SliceId(index - 1)].end() <= trace.slices[SliceId(index)].start);
        }
        QCOMPARE(trace.time.micros(trace.busyTime(LaneId(0), trace.extent)), 20.0);
    }

    void keepsWhatPrecedesACut()
    {
        const RunPtr run =
            openBytes(json("{'traceEvents':[") + listOf({{"a", 1, 2}, {"b", 4, 2}, {"c", 7, 2}}).chopped(9));
        QCOMPARE(slicesOf(run), u"a 1+2, b 4+2"_s);
        QVERIFY(run->run->isPartial());
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"trace.json: line 3,");
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"ends in the middle");
    }

    void reportsACutBetweenTwoEvents()
    {
        const QByteArray events = listOf({{"a", 1, 2}, {"b", 4, 2}});
        for (const char *ending : {"", ",", ",\n"}) {
            OPSCOPE_VERIFY_CONTAINS(problemsOf(openBytes(json("{'traceEvents':[") + events + ending)), u"ends before");
            QCOMPARE(problemsOf(openBytes('[' + events + ending)), QString());
        }
    }

    void resumesAfterDamageWhateverKeyComesFirst()
    {
        const RunPtr run = openBytes(json("[{'x':1,'ph':'X','ts':oops},"
                                          "{'x':1,'ph':'X','pid':1,'tid':1,'name':'a','ts':1,'dur':2}]"));
        QCOMPARE(slicesOf(run), u"a 1+2"_s);
        QCOMPARE(run->run->problems.size(), 1U);
    }

    void findsEventsAfterLongMetadata()
    {
        const QByteArray head = json("{'about':'" + QByteArray(9000, 'x') + "','traceEvents':[");
        QCOMPARE(slicesOf(openBytes(head + listOf({{"a", 1, 2}}) + "]}")), u"a 1+2"_s);
    }

    void countsSamplesWithoutANumber()
    {
        const RunPtr run =
            openBytes('[' + listOf({{"a", 1, 2}}) + json(",{'ph':'C','pid':1,'name':'c','ts':1,'args':{'v':NaN}}]"));
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"without a number were skipped: 1");
    }

    void listsEachDamagedEvent()
    {
        const RunPtr run =
            openBytes('[' + listOf({{"a", 1, 2}, {"negative", 3, -1}}) +
                      json(",\n{'ph':'X','pid':1,'tid':1,'name':'timeless','dur':1},\n{'ph':'X','ts':oops},\n") +
                      listOf({{"b", 7, 2}}) + ']');
        QCOMPARE(slicesOf(run), u"a 1+2, b 7+2"_s);
        QCOMPARE(run->run->problems.size(), 3U);
        for (const QStringView line : {u"line 2,", u"line 3,", u"line 4,"})
            OPSCOPE_VERIFY_CONTAINS(problemsOf(run), line);
    }

    void countsDamageBeyondTheFirstTen()
    {
        std::vector<Event> events(25, {"negative", 3, -1});
        events.push_back({"a", 1, 2});
        const RunPtr run = openBytes('[' + listOf(events) + ']');
        QCOMPARE(slicesOf(run), u"a 1+2"_s);
        QCOMPARE(run->run->problems.size(), 11U);
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"not listed: 15");
    }

    void refusesDeepNesting()
    {
        const QByteArray deep = json("{'ph':'X','pid':1,'tid':1,'name':'deep','ts':1,'dur':1,'args':{'a':") +
                                QByteArray(100000, '[') + QByteArray(100000, ']') + "}}";
        const QString failure = failureOf([&] { openBytes('[' + deep + ']'); });
        OPSCOPE_VERIFY_CONTAINS(failure, u"limit of 64 levels");
        const RunPtr run = openBytes('[' + deep + ",\n" + listOf({{"a", 1, 2}}) + ']');
        QCOMPARE(slicesOf(run), u"a 1+2"_s);
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"limit of 64 levels");
    }

    void refusesWhatHoldsNoEvents()
    {
        OPSCOPE_VERIFY_CONTAINS(failureOf([] { openBytes(""); }), u"trace.json: is empty");
        OPSCOPE_VERIFY_CONTAINS(failureOf([] { openBytes(json("{'traceEvents':[]}")); }), u"holds no events");
        OPSCOPE_VERIFY_CONTAINS(failureOf([] { openBytes(json("{'name':'package'}")); }), u"is not a profile");
    }

    void rangeStatisticsMatchBruteForce()
    {
        const std::vector<Event> events = randomEvents();
        const RunPtr run = openBytes('[' + listOf(events) + ']');
        const Trace &trace = *run->trace();
        const auto ticksAt = [&](std::int64_t micros) { return trace.extent.start + micros * 1000000; };
        Random random(9);
        for (int round = 0; round < 40; ++round) {
            const std::int64_t from = random.below(900);
            const std::int64_t to = from + 1 + random.below(200);
            const QByteArray only = round % 2 == 0 ? "" : "Softmax";
            std::size_t count = 0;
            qint64 sum = 0;
            QSet<std::pair<std::int64_t, std::int64_t>> busy; // thread and microsecond
            for (const Event &event : events) {
                const std::int64_t first = std::max(from, event.start);
                const std::int64_t last = std::min(to, event.start + event.duration);
                if (first >= last || (!only.isEmpty() && event.name != only))
                    continue;
                ++count;
                sum += last - first;
                for (std::int64_t micro = first; micro < last; ++micro)
                    busy.insert({event.thread, micro});
            }
            const RangeStatistics measured =
                measureRange(trace, {ticksAt(from), ticksAt(to)}, primaryLanes(trace), QString::fromUtf8(only));
            QCOMPARE(measured.slices, count);
            QCOMPARE(measured.sum, static_cast<double>(sum));
            QCOMPARE(measured.busy, static_cast<double>(busy.size()));
            std::size_t binned = 0;
            for (const DurationHistogram::Bin &bin : measured.histogram.bins)
                binned += bin.count;
            QCOMPARE(binned, count);
        }
    }

    void searchMatchesBruteForce()
    {
        const std::vector<Event> events = randomEvents();
        const RunPtr run = openBytes('[' + listOf(events) + ']');
        const Trace &trace = *run->trace();
        for (const QByteArray &text : QByteArrayList{"MATMUL", "_tail", "o", "absent"}) {
            std::vector<double> expected;
            for (const Event &event : events) {
                if (event.name.toLower().contains(text.toLower()))
                    expected.push_back(static_cast<double>(event.start));
            }
            std::ranges::sort(expected);
            const SearchResult result = searchSlices(trace, QString::fromUtf8(text));
            std::vector<double> found;
            std::ranges::transform(result.earliest, std::back_inserter(found),
                                   [&](SliceId id) { return trace.time.fileTime(trace.slices[id].start).toDouble(); });
            QCOMPARE(result.count, expected.size());
            QCOMPARE(found, expected);
        }
    }

    void searchSeesTheNumbersInTaskNames()
    {
        const RunPtr run =
            openBytes(tinySwimlane({{"add", "AIC_1", 0, 1}, {"add", "AIC_1", 2, 3}, {"mul", "AIC_1", 4, 5}}));
        const SearchResult result = searchSlices(*run->trace(), u"0-1-0-0(ADD"_s);
        QCOMPARE(result.count, 1U);
        QCOMPARE(run->trace()->nameOf(result.earliest.front()), u"0-0-1-0-0(add)"_s);
    }
};

std::unique_ptr<QObject> chromeSuite()
{
    return std::make_unique<ChromeTest>();
}

} // namespace opscope::test

#include "chrometest.moc"
