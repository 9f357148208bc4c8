#pragma once

#include <QByteArray>
#include <QFont>

namespace opscope {

/// Qt names each glyph by the lowest character that uses it: a tab for the space, and a radical for many Chinese
/// characters. This puts the usual ones back, so that the text can be searched and copied.
QByteArray withSearchableText(QByteArray pdf, const QFont &font);

} // namespace opscope
