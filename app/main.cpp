#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/session/language.h"
#include "app/window/runwindow.h"
#include "core/base/log.h"
#include "widgets/common/job.h"
#include "widgets/export/pictureexport.h"

#include <QApplication>
#include <QIcon>
#include <QScopeGuard>
#include <QSettings>

using namespace opscope;

namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
#else
    return true;
#endif
}

std::unique_ptr<QCoreApplication> makeApplication(const QStringList &words, int &argc, char **argv)
{
    Arguments arguments{.command = Command::Help};
    try {
        arguments = parseArguments(words);
    } catch (const UsageError &) { // NOLINT(bugprone-empty-catch): reported once messages can be translated
    }
    if (!arguments.needsGraphics() || (arguments.command == Command::Window && !hasDisplay()))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (arguments.command != Command::Window)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setWindowIcon(QIcon(u":/opscope.png"_s));
    QApplication::setDesktopFileName(u"opscope"_s);
    chooseApplicationFont();
    return application;
}

ExitStatus dispatch(const Arguments &arguments)
{
    switch (arguments.command) {
    case Command::Report: return runReport(arguments);
    case Command::Compare: return runCompare(arguments);
    case Command::Archive: return runArchive(arguments);
    case Command::Render: return runRender(arguments);
    case Command::Export: return runExport(arguments);
    case Command::Help: writeOutput(arguments, usageText().toUtf8()); break;
    case Command::Version: writeOutput(arguments, QByteArray("opscope " OPSCOPE_VERSION "\n")); break;
    case Command::Window:
        if (!hasDisplay())
            throw Failure(
                {},
                Tr::tr(
                    "There is no display to open a window on. Try \"opscope report PATH\", or add \"-o report.pdf\" for charts."));
        runWindow(arguments.paths, arguments.options, arguments.language);
    }
    return ExitStatus::Done;
}

} // namespace

int main(int argc, char **argv)
{
    startLogging();
    QCoreApplication::setOrganizationName(u"opscope"_s);
    QCoreApplication::setApplicationName(u"opscope"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QStringList words;
    for (const char *word : std::span(argv, static_cast<std::size_t>(argc)))
        words.append(QString::fromLocal8Bit(word));
    const std::unique_ptr<QCoreApplication> application = makeApplication(words, argc, argv);
    const auto finishJobs = qScopeGuard(Job::waitForThreads);
    setLanguage(languageIn(words));
    try {
        return static_cast<int>(dispatch(parseArguments(words)));
    } catch (const UsageError &error) {
        printError(error.message + u'\n' + Tr::tr("See \"opscope --help\"."));
        return static_cast<int>(ExitStatus::Usage);
    } catch (const Failure &failure) {
        printError(failure.text());
    } catch (const std::bad_alloc &) {
        printError(Tr::tr("needs more memory than this machine has free"));
    }
    return static_cast<int>(ExitStatus::Failed);
}
