#include "app/session/language.h"

#include "core/base/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace opscope {

void setLanguage(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    if (code != u"zh" && (!code.isEmpty() || !QLocale::system().uiLanguages().value(0).startsWith(u"zh")))
        return;
    for (const QString &file : {u":/translations/opscope_zh_CN.qm"_s,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_zh_CN.qm"_s}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace opscope
