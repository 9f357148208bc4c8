#include "tests/bench/measure.h"

#include "core/base/failure.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>
#include <ctime>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace opscope::bench {
namespace {

#ifdef Q_OS_MACOS
constexpr double bytesPerResidentUnit = 1;
#else
constexpr double bytesPerResidentUnit = 1024;
#endif

double millisecondsOf(const timeval &time)
{
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

double millisecondsOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace

Timing medianOf(int runs, const std::function<Timing()> &measure)
{
    std::vector<Timing> timings(runs);
    std::ranges::generate(timings, measure);
    std::ranges::sort(timings, {}, &Timing::wallMs);
    return timings[timings.size() / 2];
}

Timing timeCall(const std::function<void()> &work, int runs)
{
    return medianOf(runs, [&] {
        const std::clock_t before = std::clock();
        QElapsedTimer timer;
        timer.start();
        work();
        return Timing{millisecondsOf(timer), static_cast<double>(std::clock() - before) * 1e3 / CLOCKS_PER_SEC};
    });
}

Timing timeProcess(const QStringList &command, int runs)
{
    return medianOf(runs, [&] {
        QProcess launcher;
        launcher.start(QCoreApplication::applicationFilePath(), QStringList{u"--time"_s} + command);
        if (!launcher.waitForFinished(-1) || launcher.exitStatus() != QProcess::NormalExit || launcher.exitCode() != 0)
            throw Failure(command.join(u' '), u"failed. "_s + QString::fromUtf8(launcher.readAllStandardError()));
        const QList<QByteArray> words = launcher.readAllStandardOutput().split(' ');
        return Timing{words.value(0).toDouble(), words.value(2).toDouble(), words.value(4).toDouble()};
    });
}

Timing timeOpscope(const QStringList &arguments, int runs)
{
    return timeProcess(QStringList{QCoreApplication::applicationDirPath() + u"/opscope"_s} + arguments, runs);
}

int launchAndMeasure(char **command)
{
    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        if (std::freopen("/dev/null", "w", stdout) != nullptr)
            execvp(command[0], command);
        std::perror(command[0]);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        return 1;
    std::printf("%.2f wall-ms %.2f cpu-ms %.1f peak-MB\n", millisecondsOf(timer),
                millisecondsOf(usage.ru_utime) + millisecondsOf(usage.ru_stime),
                static_cast<double>(usage.ru_maxrss) * bytesPerResidentUnit / 1e6);
    return status == 0 ? 0 : 1;
}

void printTiming(const QString &name, const Timing &timing, const QString &remark)
{
    const QString peak = timing.peakMb > 0 ? u"%1 MB"_s.arg(qRound(timing.peakMb)) : QString();
    std::printf("%-58s %8.1f ms %8.1f ms CPU %8s  %s\n", qPrintable(name), timing.wallMs, timing.cpuMs,
                qPrintable(peak), qPrintable(remark));
    std::fflush(stdout);
}

void require(bool condition, const char *expectation)
{
    if (!condition)
        throw Failure({}, u"expected "_s + QString::fromUtf8(expectation));
}

} // namespace opscope::bench
