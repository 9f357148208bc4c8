#include "tests/core/helpers.h"
#include "tests/support/kernelgenerator.h"

namespace opscope::test {

class KernelTest : public QObject
{
    Q_OBJECT

    static QByteArray basicInfo()
    {
        return "Op Name,Op Type,Task Duration(us),Block Dim,Mix Block Dim,Device Id,Pid,Current Freq,Rated Freq,\n"
               "Add,vector,102.5,2,NA,0,NA,1800,1800,\n";
    }

    /// MTE2 is busy for 90 % of one block and 70 % of the other.
    static QByteArray pipes()
    {
        return "block_id,sub_block_id,aiv_time(us),aiv_vec_time(us),aiv_scalar_time(us),aiv_mte2_time(us),\n"
               "0,vector0,100.0,20.0,5.5,90.0,\n"
               "1,vector0,80.0,24.0,NA,56.0,\n";
    }

    static RunPtr open(const QByteArray &basicBytes, const QByteArray &pipeBytes)
    {
        const Scratch scratch;
        scratch.write("OpBasicInfo.csv", basicBytes);
        scratch.write("PipeUtilization.csv", pipeBytes);
        return openRun(scratch.path());
    }

    static QByteArray respelled(QByteArray table, const QByteArray &how)
    {
        if (how == "byte order mark")
            table.prepend("\xef\xbb\xbf");
        else if (how == "CRLF")
            table.replace("\n", "\r\n");
        else if (how == "semicolons")
            table.replace(',', ';');
        else if (how == "decimal commas")
            table.replace(',', ';').replace('.', ',');
        else if (how == "tabs")
            table.replace(',', '\t');
        else if (how == "upper case")
            table = table.toUpper();
        else if (how == "title rows")
            table.prepend("Measured on Monday, by block_id and Op Name\n\n");
        else if (how == "no final comma")
            table.replace(",\n", "\n");
        return table;
    }

private slots:
    void blockWithoutATimeHasNoRatio()
    {
        const Scratch scratch;
        const RunPtr run = openRun(
            scratch.write("PipeUtilization.csv",
                          "block_id,sub_block_id,aiv_time(us),aiv_mte2_time(us)\n0,vector0,NA,1\n1,vector0,4,2\n"));
        QCOMPARE(run->kernel->sides.front().percentOf(Pipe::Mte2), 50.0);
    }

    void spellingsGiveTheSameFigures_data()
    {
        QTest::addColumn<QByteArray>("how");
        for (const char *how : {"as written", "byte order mark", "CRLF", "semicolons", "decimal commas", "tabs",
                                "upper case", "title rows", "no final comma"})
            QTest::newRow(how) << QByteArray(how);
    }

    void spellingsGiveTheSameFigures()
    {
        QFETCH(const QByteArray, how);
        const RunPtr run = open(respelled(basicInfo(), how), respelled(pipes(), how));
        QCOMPARE(problemsOf(run), QString());
        const KernelAnalysis &kernel = run->kernel.value();
        QCOMPARE(kernel.timeUs.value_or(0), 102.5);
        QCOMPARE(kernel.headOverheadUs.value_or(0), 2.5);
        QCOMPARE(kernel.limit.value().stem(), u"aiv_mte2"_s);
        QCOMPARE(kernel.sides.size(), 1U);
        const SideFigures &side = kernel.sides.front();
        QCOMPARE(side.timeOf(Pipe::Mte2), 73.0);
        QCOMPARE(side.percentOf(Pipe::Mte2), 80.0);
        QCOMPARE(side.percentOf(Pipe::Vector), 25.0);
        QCOMPARE(side.imbalance(), 20.0);
        // NA is no measurement; counted as 0 it would halve this.
        QCOMPARE(side.timeOf(Pipe::Scalar), 5.5);
    }

    void findsTheLimitAndTheTraffic()
    {
        const Scratch scratch;
        writeKernelRun(scratch.path(), {.blocks = 4, .vectorShare = 0.95, .mte2Share = 0.3});
        const RunPtr run = openRun(scratch.path());
        const KernelAnalysis &kernel = run->kernel.value();
        QCOMPARE(kernel.limit.value().pipe, Pipe::Vector);
        QCOMPARE(kernel.traffic.busReadBytes.value_or(0), 4.0 * 2048 * 1024);
        QCOMPARE(kernel.traffic.busWriteBytes.value_or(0), 4.0 * 1024 * 1024);
        QCOMPARE(kernel.meanCopyBytes(*run->run->kernel, Pipe::Mte2).value_or(0), 32.0 * 1024);
        // 95 + 30 us fit in 100 only if 25 of the 30 overlap.
        QCOMPARE(kernel.overlapPercent().value_or(0), 100.0 * 25 / 30);
        QCOMPARE(kernel.clockMhz.value_or(0), 1800.0);
    }

    void locatesABadNumber()
    {
        const RunPtr run = open(basicInfo(), pipes().replace("56.0", "5x.0"));
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"PipeUtilization.csv: line 3, column aiv_mte2_time(us)");
        QVERIFY(run->run->isPartial());
        QCOMPARE(run->kernel->sides.front().timeOf(Pipe::Mte2), 90.0);
        QCOMPARE(run->kernel->sides.front().timeOf(Pipe::Vector), 22.0);
    }

    void skipsARowCutInsideANumber()
    {
        const RunPtr run = open(basicInfo(), pipes().chopped(5));
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"PipeUtilization.csv: line 3");
        OPSCOPE_VERIFY_CONTAINS(problemsOf(run), u"1 of the kernel's 2 blocks");
        QCOMPARE(run->kernel->sides.front().timeOf(Pipe::Mte2), 90.0);
    }

    void oneBadFileLeavesTheRest()
    {
        const RunPtr noPipes = open(basicInfo(), QByteArray("\x01\x02 rubbish"));
        OPSCOPE_VERIFY_CONTAINS(problemsOf(noPipes), u"PipeUtilization.csv: has no header row");
        QCOMPARE(noPipes->timeUs().value_or(0), 102.5);
        QVERIFY(!noPipes->kernel->limit);

        const RunPtr noBasics = open({}, pipes());
        QCOMPARE(problemsOf(noBasics), u"OpBasicInfo.csv: is empty"_s);
        QCOMPARE(noBasics->timeUs().value_or(0), 100.0);
    }

    void refusesARunWithNoReadableFile()
    {
        const QString failure = failureOf([] { open({}, {}); });
        OPSCOPE_VERIFY_CONTAINS(failure, u"OpBasicInfo.csv: is empty");
        OPSCOPE_VERIFY_CONTAINS(failure, u"PipeUtilization.csv: is empty");
    }
};

std::unique_ptr<QObject> kernelSuite()
{
    return std::make_unique<KernelTest>();
}

} // namespace opscope::test

#include "kerneltest.moc"
