#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/window/mainwindow.h"
#include "widgets/charts/chartview.h"
#include "widgets/export/pictureexport.h"

#include <QSettings>
#include <QTemporaryDir>

namespace opscope {
namespace {

void waitForPanels()
{
    do {
        QCoreApplication::processEvents(Job::anyRunning() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
    } while (Job::anyRunning());
    QCoreApplication::processEvents();
}

} // namespace

// Views are the window's own panels, so that a picture from a server shows what the window would.
ExitStatus runRender(const Arguments &arguments)
{
    if (!isPictureFormat(arguments.output))
        throw UsageError{Failure(arguments.output, Tr::tr("a picture's name must end in .png, .svg or .pdf")).text()};
    for (const QString &path : arguments.paths)
        findInputs(arguments, path);
    // The user's layouts and recent files neither shape the picture nor are changed by it.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    (arguments.isDark ? Theme::dark() : Theme::light()).apply();

    Workspace workspace(arguments.options);
    workspace.setWatchInterval(std::chrono::hours(1));
    QString failure;
    QObject::connect(&workspace, &Workspace::failed, [&](const QString &message) { failure = message; });
    MainWindow window(workspace);
    window.resize(arguments.size);
    window.show();
    workspace.open(arguments.paths);
    waitForPanels();
    const RunPtr run = workspace.view().run;
    if (!run || !failure.isEmpty())
        throw Failure({}, failure);
    QString words = Tr::tr("Findings");
    for (const SliceKind &kind :
         run->trace() != nullptr ? std::span(run->trace()->kinds) : std::span<const SliceKind>())
        words += kind.label;
    requireFontsFor(words);

    const std::vector<const Chart *> charts = run->description.charts();
    const auto chart = std::ranges::find(charts, arguments.view, &Chart::key);
    if (const PanelDock *dock = window.docks().dock(arguments.view); dock != nullptr && dock->hasContent()) {
        Panel &panel = dock->panel();
        const std::unique_ptr<Panel> owner(&panel);
        panel.setParent(nullptr);
        panel.resize(arguments.size);
        panel.show();
        waitForPanels();
        exportPicture(arguments.output, arguments.size,
                      [&](QPainter &painter, const QRect &area) { panel.paintPicture(painter, area); });
    } else if (chart != charts.end()) {
        ChartView view;
        view.setChart(**chart);
        exportPicture(arguments.output, arguments.size,
                      [&](QPainter &painter, const QRect &area) { view.paintInto(painter, area); });
    } else if (arguments.view == u"window") {
        exportPicture(arguments.output, window.size(),
                      [&](QPainter &painter, const QRect &) { window.render(&painter); });
    } else {
        QStringList names{u"window"_s};
        for (const PanelDock *each : window.docks().docks())
            names.append(each->hasContent() ? each->objectName() : names.front());
        for (const Chart *each : charts)
            names.append(each->key);
        names.removeDuplicates();
        throw Failure(run->run->ref.path,
                      Tr::tr("has nothing named \"%1\". It has: %2").arg(arguments.view, names.join(u", ")));
    }
    DamageLog damage;
    damage.add(workspace.problems());
    damage.add(run->run->problems);
    if (const RunPtr baseline = workspace.view().baseline())
        damage.add(baseline->run->problems);
    return damage.status();
}

} // namespace opscope
