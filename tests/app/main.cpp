// opscope_app_tests [TOPIC [Qt Test arguments]]

#include "core/base/log.h"
#include "tests/app/topics.h"
#include "tests/support/scratch.h"
#include "widgets/common/job.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

using namespace opscope;
using namespace opscope::test;

int main(int argc, char **argv)
{
    // The user's own settings and notes must neither shape a test nor be changed by one.
    const Scratch home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home / "config"));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home / "data"));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(home / "cache"));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    startLogging();
    QCoreApplication::setOrganizationName(u"opscope"_s);
    QCoreApplication::setApplicationName(u"opscope"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    const QApplication application(argc, argv);
    Theme::light().apply();

    const std::map<QString, std::unique_ptr<QObject> (*)()> topics{
        {u"opening"_s, makeOpeningTests},   {u"timeline"_s, makeTimelineTests},       {u"panels"_s, makePanelTests},
        {u"watching"_s, makeWatchingTests}, {u"commandline"_s, makeCommandLineTests}, {u"notes"_s, makeNoteTests},
        {u"survival"_s, makeSurvivalTests}, {u"keyboard"_s, makeKeyboardTests}};
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = topics.contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto &[name, make] : topics) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    Job::waitForThreads();
    return failures == 0 ? 0 : 1;
}
