#include "tests/core/suites.h"

#include <QCoreApplication>
#include <QTest>

/// `opscope_core_tests [class] [Qt Test arguments]` runs every class, or the one named, such as ScheduleTest.
int main(int argc, char **argv)
{
    using namespace opscope::test;
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString chosen = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto make : {scheduleSuite, propertySuite, chromeSuite, kernelSuite, comparisonSuite, simulatorSuite,
                            healthSuite, writerSuite, fileSuite}) {
        const std::unique_ptr<QObject> suite = make();
        if (chosen.isEmpty() || QLatin1String(suite->metaObject()->className()).endsWith(chosen)) {
            ++ran;
            failed += QTest::qExec(suite.get(), arguments);
        }
    }
    if (ran == 0)
        qCritical("There is no test class named %s", qPrintable(chosen));
    return ran == 0 || failed != 0 ? 1 : 0;
}
