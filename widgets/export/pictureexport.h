#pragma once

#include <QImage>
#include <QString>

#include <functional>

class QPainter;

namespace opscope {

using PaintPicture = std::function<void(QPainter &painter, const QRect &area)>;

/// By the path's ending: .png, .svg or .pdf. Throws a Failure for any other, or if the file cannot be written.
void exportPicture(const QString &path, QSize size, const PaintPicture &paint);
bool isPictureFormat(const QString &path);

QImage paintImage(QSize size, double scale, const PaintPicture &paint);

/// Throws a Failure if no installed font has some character of the text, which would print as a box or not at all.
void requireFontsFor(const QString &text);

/// Makes a font that draws Chinese in its simplified forms the application's.
void chooseApplicationFont();

} // namespace opscope
