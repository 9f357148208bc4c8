#include "core/report/runreport.h"
#include "core/report/write/chromewriter.h"
#include "core/report/write/csvwriter.h"
#include "core/report/write/htmlwriter.h"
#include "core/report/write/jsonwriter.h"
#include "core/report/write/markdownwriter.h"
#include "core/report/write/textwriter.h"
#include "tests/core/helpers.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>

namespace opscope::test {

class WriterTest : public QObject
{
    Q_OBJECT

    /// `label` is spelled as inside a JSON string.
    static RunPtr runLabelled(const QByteArray &label)
    {
        return openBytes(tinySwimlane({{label, "AIC_1", 0, 100}, {label, "AIC_1", 150, 200, {0}}}));
    }

    static Document reportWith(const QByteArray &label)
    {
        return reportOnRun(runLabelled(label), ReportStyle::markdown());
    }

private slots:
    void terminalEscapesDoNotReachText()
    {
        const Document report = reportWith("red\\u001b[31m\\u009b2J\\u0007\\u202eend");
        for (const QString &text : {writeText(report), writeMarkdown(report)}) {
            OPSCOPE_VERIFY_CONTAINS(text, u"31m");
            for (const int control : {0x1b, 0x9b, 0x07, 0x202e})
                QVERIFY(!text.contains(QChar(control)));
        }
    }

    void markupStaysTextInMarkdown()
    {
        const QString markdown = writeMarkdown(reportWith("<b>x</b>|*y*[z]`w`"));
        OPSCOPE_VERIFY_CONTAINS(markdown, u"\\<b\\>x\\</b\\>\\|\\*y\\*\\[z\\]\\`w\\`");
        // A snippet is shown as it is, so only what lies outside fences counts.
        const QStringList parts = markdown.split(u"```"_s);
        for (qsizetype index = 0; index < parts.size(); index += 2)
            QVERIFY2(!parts[index].contains(u"<b>"), qPrintable(parts[index]));
    }

    void aSnippetCannotCloseItsFence()
    {
        Document document;
        document.add(Document::Code{u"a\n```\nb"_s});
        QCOMPARE(writeMarkdown(document).trimmed(), u"````\na\n```\nb\n````"_s);
    }

    void markupStaysTextInHtml()
    {
        for (const bool isInteractive : {false, true}) {
            const QString html = writeHtml(reportWith("<blink>a&b"), {}, isInteractive).text;
            OPSCOPE_VERIFY_CONTAINS(html, u"&lt;blink&gt;a&amp;b");
            QVERIFY(!html.contains(u"<blink"));
        }
        OPSCOPE_VERIFY_CONTAINS(asRichText(u"<blink>"_s), u"&lt;blink&gt;");
    }

    void placeholdersInLabelsStayAsTheyAre()
    {
        const RunPtr run =
            openBytes(tinySwimlane({{"AB", "AIC_1", 0, 100}, {"AB", "AIC_1", 150, 200, {0}}}).replace("AB", "%1%2"));
        QCOMPARE(run->schedule->predictions.back().label, u"%1%2 faster by 30 %"_s);
    }

    void formulasStayTextInCsv()
    {
        Table table{u"t"_s, {}, {{u"name"_s}, {u"value"_s}}};
        table.rows = {
            {{}, {u"=1+1"_s, -2.5}}, {{}, {u" @x"_s, Value()}}, {{}, {u"a,\"b\""_s, 1234567}}, {{}, {u"-1"_s, 0.125}}};
        QCOMPARE(writeCsv(table), QByteArray("name,value\n'=1+1,-2.5\n' @x,\n\"a,\"\"b\"\"\",1234567\n'-1,0.125\n"));
    }

    void jsonNestsKeysAndOmitsWhatIsAbsent()
    {
        JsonObject object;
        object.set(u"a.label"_s, u"\"\x1b\n"_s);
        object.set(u"a.number"_s, 2.5);
        object.set(u"a.absent"_s, Value());
        object.set(u"a.infinite"_s, std::numeric_limits<double>::infinity());
        const QJsonObject inner = QJsonDocument::fromJson(object.toBytes()).object().value(u"a").toObject();
        QCOMPARE(inner, (QJsonObject{{u"label"_s, u"\"\x1b\n"_s}, {u"number"_s, 2.5}}));
    }

    void anExportedTraceOpensAgain()
    {
        const RunPtr run = runLabelled("a\\\\b");
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeChromeTrace(buffer, *run->run, *run->trace());
        const RunPtr again = openBytes(buffer.data());
        QCOMPARE(problemsOf(again), QString());
        QCOMPARE(again->timeUs().value_or(0), 200.0);
        QCOMPARE(again->trace()->slices.size(), 2U);
        QCOMPARE(again->trace()->flowCount, 1U);
        QCOMPARE(again->trace()->nameOf(SliceId(1)), u"0-0-1-0-0(a\\b)"_s);
    }
};

std::unique_ptr<QObject> writerSuite()
{
    return std::make_unique<WriterTest>();
}

} // namespace opscope::test

#include "writertest.moc"
