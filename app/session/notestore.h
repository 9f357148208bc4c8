#pragma once

#include <QHash>
#include <QString>

namespace opscope {

/// What the user has written about rounds, by path. It lives in the user's data folder, never beside a profile.
struct Notes {
    QHash<QString, QString> notes;
    QHash<QString, QString> shapes; ///< runs with one shape name are partners

    /// The note on the round that a run is in.
    QString noteFor(QString runPath) const;

    static QString path();
    /// Throws a Failure if the file is damaged or of a later format; it is then never overwritten.
    static Notes load();
    /// Changes one entry under a lock, keeping whatever another window has saved. An empty text removes it.
    static Notes saveNote(const QString &roundPath, const QString &text);
    static Notes saveShape(const QString &runPath, const QString &name);
};

} // namespace opscope
