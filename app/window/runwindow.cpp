#include "app/window/runwindow.h"

#include "app/session/language.h"
#include "app/window/appearance.h"
#include "app/window/mainwindow.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QSettings>

namespace opscope {

int runWindow(const QStringList &paths, const Options &options, const QString &language)
{
    QString savedLanguage = QSettings().value(languageKey).toString();
    setLanguage(language.isEmpty() ? savedLanguage : language);
    Workspace workspace(options);
    // Reading starts before the window is built, and runs beside that.
    if (!paths.isEmpty())
        workspace.open(paths);

    std::unique_ptr<MainWindow> window;
    const std::function<void()> makeWindow = [&] {
        (QSettings().value(themeKey) == u"dark"_s ? Theme::dark() : Theme::light()).apply();
        window = std::make_unique<MainWindow>(workspace);
        QObject::connect(
            window.get(), &MainWindow::appearanceChanged, &workspace,
            [&] {
                const QString chosen = QSettings().value(languageKey).toString();
                const bool isOtherLanguage = std::exchange(savedLanguage, chosen) != chosen;
                if (isOtherLanguage)
                    setLanguage(chosen);
                QApplication::setQuitOnLastWindowClosed(false);
                window->close();
                window.reset();
                makeWindow();
                QApplication::setQuitOnLastWindowClosed(true);
                // Results hold translated text, but no colours.
                isOtherLanguage ? workspace.reload() : workspace.announce();
            },
            Qt::QueuedConnection);
        window->show();
    };
    makeWindow();
    return QApplication::exec();
}

} // namespace opscope
