#include "widgets/export/pdfwriter.h"

#include "core/base/tr.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/diagrampainter.h"
#include "widgets/export/pdftext.h"
#include "widgets/export/pictureexport.h"
#include "widgets/timeline/scenepainter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace opscope {
namespace {

constexpr int pictureObject = QTextFormat::UserObject + 1;
constexpr int pictureIndex = QTextFormat::UserProperty + 1;
constexpr int footerHeight = 28;

/// Lets charts flow with the text.
class PictureObjects : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    PictureObjects(const std::vector<Document::Block> &pictures, double width) : m_pictures(pictures), m_width(width) {}

    QSizeF intrinsicSize(QTextDocument *, int, const QTextFormat &format) override
    {
        const Document::Block &block = m_pictures[format.intProperty(pictureIndex)];
        if (const auto *timeline = std::get_if<Document::Timeline>(&block))
            return {m_width, static_cast<double>(std::min(preferredTimelineHeight(*timeline->run->trace()),
                                                          timeline->other ? 420 : 520))};
        const auto &shape = std::get<Chart>(block).shape;
        if (const auto *diagram = std::get_if<Diagram>(&shape))
            return {m_width, 20.0 + 50 * diagramCells(*diagram).height()};
        if (const auto *heatmap = std::get_if<Heatmap>(&shape))
            return {m_width, std::clamp(60.0 + 16 * static_cast<double>(heatmap->rows.size()), 90.0, 250.0)};
        return {m_width, 190};
    }

    void drawObject(QPainter *painter, const QRectF &area, QTextDocument *, int, const QTextFormat &format) override
    {
        const Document::Block &block = m_pictures[format.intProperty(pictureIndex)];
        painter->save();
        if (const auto *timeline = std::get_if<Document::Timeline>(&block)) {
            paintTimeline(*painter, area.toRect(), *timeline, Theme::light());
        } else {
            m_charts.setChart(std::get<Chart>(block));
            m_charts.paintInto(*painter, area.toRect());
        }
        painter->restore();
    }

private:
    const std::vector<Document::Block> &m_pictures;
    double m_width;
    ChartView m_charts{Theme::light()};
};

void placePictures(QTextDocument &text)
{
    int index = 0;
    for (QTextCursor cursor = text.find(Html::pictureMark); !cursor.isNull();
         cursor = text.find(Html::pictureMark, cursor)) {
        QTextCharFormat format;
        format.setObjectType(pictureObject);
        format.setProperty(pictureIndex, index++);
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    }
}

/// QTextDocument would leave a heading at the foot of a page, with what it heads on the next.
void keepHeadingsWithText(QTextDocument &text, double pageHeight)
{
    constexpr double leastRoom = 64;
    const auto isHeading = [](const QTextBlock &block) {
        return block.isValid() && block.blockFormat().bottomMargin() == 4;
    };
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (!isHeading(block) || isHeading(block.previous()))
            continue;
        QTextBlock body = block;
        while (isHeading(body))
            body = body.next();
        if (!body.isValid())
            break;
        const auto lastLineOf = [&](const QTextBlock &of, int line) {
            const double top = text.documentLayout()->blockBoundingRect(of).top();
            return top + (of.layout()->lineCount() > line ? of.layout()->lineAt(line).rect().bottom() : 0);
        };
        const double headingBottom = lastLineOf(block, 0);
        const double needed = lastLineOf(body, 0) + (QTextCursor(body).currentTable() != nullptr ? leastRoom : 0);
        if (std::floor(headingBottom / pageHeight) < std::floor(needed / pageHeight)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            // Qt's partial relayout leaves the blocks between later tables without lines, and so unprinted.
            text.markContentsDirty(0, text.characterCount());
        }
    }
}

} // namespace

QByteArray writePdf(const Document &document)
{
    const Theme &theme = Theme::light();
    const Html html = writeHtml(document, theme.htmlColours(), false);
    requireFontsFor(html.text);
    const auto *heading = document.blocks.empty() ? nullptr : std::get_if<Document::Heading>(&document.blocks.front());
    const QString title = heading != nullptr ? heading->text.simplified() : QString();

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator(u"OpScope " OPSCOPE_VERSION ""_s);
    pdf.setResolution(96);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 14, 15, 10}, QPageLayout::Millimeter});
    const QSizeF page(pdf.width(), pdf.height() - footerHeight);

    PictureObjects pictures(html.pictures, page.width() - 1);
    QTextDocument text;
    QFont font = pixelFont(11);
    font.setPointSizeF(8.25);
    text.documentLayout()->setPaintDevice(&pdf);
    text.documentLayout()->registerHandler(pictureObject, &pictures);
    text.setDefaultFont(font);
    text.setDocumentMargin(0);
    text.setUndoRedoEnabled(false);
    text.setHtml(html.text);
    placePictures(text);
    text.setPageSize(page);
    keepHeadingsWithText(text, page.height());

    QPainter painter(&pdf);
    for (int number = 0, count = text.pageCount(); number < count; ++number) {
        if (number != 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF(QPointF(0, number * page.height()), page);
        context.palette.setColor(QPalette::Text, theme.text);
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        text.documentLayout()->draw(&painter, context);
        painter.restore();

        const QRectF footer(0, page.height(), page.width(), footerHeight);
        painter.setFont(pixelFont(10));
        painter.setPen(theme.muted);
        painter.drawText(footer, Qt::AlignBottom,
                         u"OpScope · "_s + painter.fontMetrics().elidedText(title, Qt::ElideMiddle, 480));
        painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight, u"%1 / %2"_s.arg(number + 1).arg(count));
    }
    painter.end();
    return withSearchableText(buffer.data(), font);
}

} // namespace opscope

#include "pdfwriter.moc"
