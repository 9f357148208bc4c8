#include "app/session/notestore.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace opscope {
namespace {

constexpr int notesFormat = 1;

QJsonObject readStore()
{
    if (!QFile::exists(Notes::path()))
        return {{u"format"_s, notesFormat}};
    const QJsonObject store = QJsonDocument::fromJson(readFile(Notes::path())).object();
    if (store[u"format"].toInt() != notesFormat)
        throw Failure(Notes::path(),
                      Tr::tr("is damaged, or was written by a later version of OpScope; it was left as it is"));
    return store;
}

Notes notesIn(const QJsonObject &store)
{
    const auto textsOf = [&](QStringView section) {
        QHash<QString, QString> texts;
        const QJsonObject entries = store[section].toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            texts.insert(entry.key(), entry.value().toString());
        return texts;
    };
    return {textsOf(u"notes"), textsOf(u"shapes")};
}

Notes saveEntry(QStringView section, const QString &key, const QString &text)
{
    QDir().mkpath(folderOf(Notes::path()));
    QLockFile lock(Notes::path() + u".lock"_s);
    if (!lock.tryLock(5000))
        throw Failure(
            Notes::path(),
            Tr::tr("cannot be written: %1").arg(Tr::tr("its folder is read-only, or another window holds its lock")));
    QJsonObject store = readStore();
    QJsonObject entries = store[section].toObject();
    if (text.isEmpty())
        entries.remove(key);
    else
        entries.insert(key, text);
    store.insert(section, entries);
    writeAtomically(Notes::path(), QJsonDocument(store).toJson());
    return notesIn(store);
}

} // namespace

QString Notes::noteFor(QString runPath) const
{
    while (runPath.size() > 1 && !notes.contains(runPath))
        runPath = folderOf(runPath);
    return notes.value(runPath);
}

QString Notes::path()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/opscope/notes.json"_s;
}

Notes Notes::load()
{
    return notesIn(readStore());
}

Notes Notes::saveNote(const QString &roundPath, const QString &text)
{
    return saveEntry(u"notes", roundPath, text);
}

Notes Notes::saveShape(const QString &runPath, const QString &name)
{
    return saveEntry(u"shapes", runPath, name);
}

} // namespace opscope
