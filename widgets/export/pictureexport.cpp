#include "widgets/export/pictureexport.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QApplication>
#include <QBuffer>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>

namespace opscope {
namespace {

bool hasEnding(const QString &path, QStringView ending)
{
    return path.endsWith(ending, Qt::CaseInsensitive);
}

void paintOn(QPaintDevice &device, QSize size, const PaintPicture &paint)
{
    QPainter painter(&device);
    paint(painter, QRect({}, size));
}

} // namespace

bool isPictureFormat(const QString &path)
{
    return hasEnding(path, u".png") || hasEnding(path, u".svg") || hasEnding(path, u".pdf");
}

QImage paintImage(QSize size, double scale, const PaintPicture &paint)
{
    QImage image(size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    paintOn(image, size, paint);
    return image;
}

void exportPicture(const QString &path, QSize size, const PaintPicture &paint)
{
    if (!isPictureFormat(path))
        throw Failure(path, Tr::tr("a picture's name must end in .png, .svg or .pdf"));
    // The screen's resolution, so that fonts given in points come out as they were laid out.
    const auto resolution = static_cast<int>(QApplication::primaryScreen()->logicalDotsPerInch());
    writeAtomically(path, [&](QIODevice &file) {
        if (hasEnding(path, u".png")) {
            paintImage(size, qApp->devicePixelRatio(), paint).save(&file, "png");
        } else if (hasEnding(path, u".svg")) {
            QBuffer text;
            QSvgGenerator svg;
            svg.setOutputDevice(&text);
            svg.setResolution(resolution);
            svg.setSize(size);
            svg.setViewBox(QRect({}, size));
            svg.setTitle(u"OpScope"_s);
            paintOn(svg, size, paint);
            // XML has no way to hold a label's control characters.
            file.write(withoutControlCharacters(QString::fromUtf8(text.data())).toUtf8());
        } else {
            QPdfWriter pdf(&file);
            pdf.setResolution(resolution);
            pdf.setPageLayout({QPageSize(QSizeF(size) * 72 / resolution, QPageSize::Point, {}, QPageSize::ExactMatch),
                               QPageLayout::Portrait,
                               {}});
            paintOn(pdf, size, paint);
        }
    });
}

void requireFontsFor(const QString &text)
{
    if (QFontDatabase::families().isEmpty())
        throw Failure({}, Tr::tr("No font is installed, so no text could be drawn. Install fonts-noto-cjk."));
    const auto chinese = std::ranges::find(text, QChar::Script_Han, [](QChar c) { return c.script(); });
    // In English too, since the user may not be able to read the message otherwise.
    if (chinese != text.end() && !QFontMetrics(QApplication::font()).inFontUcs4(chinese->unicode()))
        throw Failure(
            {},
            u"No Chinese font is installed, so Chinese text would print as boxes. Install fonts-noto-cjk. 未安装中文字体，请安装 fonts-noto-cjk。"_s);
}

void chooseApplicationFont()
{
    // Left alone, Qt takes the Japanese face of Noto CJK, and DejaVu, which is too wide for dense panels.
    QFont font = QApplication::font();
    const bool isFallback =
        font.family() == u"Sans Serif" || font.family().startsWith(u"DejaVu") || font.family() == u"Helvetica";
    font.setFamilies({isFallback ? u"Noto Sans"_s : font.family(), u"Noto Sans CJK SC"_s, u"Source Han Sans SC"_s,
                      u"Microsoft YaHei"_s, u"PingFang SC"_s, u"WenQuanYi Micro Hei"_s});
    if (isFallback)
        font.setPointSizeF(9);
    QApplication::setFont(font);
}

} // namespace opscope
