#include "widgets/export/pdfwriter.h"

#include "core/base/tr.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/diagrampainter.h"
#include "widgets/export/pagebreaks.h"
#include "widgets/export/pdftext.h"
#include "widgets/export/pictureexport.h"
#include "widgets/timeline/scenepainter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>

namespace opscope {
namespace {

constexpr int pictureObject = QTextFormat::UserObject + 1;
constexpr int pictureIndex = QTextFormat::UserProperty + 1;
constexpr int footerHeight = 28;
constexpr int resolution = 96;

QPageLayout pageLayout()
{
    return {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 14, 15, 10}, QPageLayout::Millimeter};
}

QSize sizeOfPicture(const Document::Block &block)
{
    const int width = pageLayout().paintRectPixels(resolution).width() - 1;
    if (const auto *timeline = std::get_if<Document::Timeline>(&block))
        return {width, std::min(preferredTimelineHeight(*timeline->run->trace()), timeline->other ? 420 : 520)};
    const auto &shape = std::get<Chart>(block).shape;
    if (const auto *diagram = std::get_if<Diagram>(&shape))
        return {width, qRound(20.0 + 50 * diagramCells(*diagram).height())};
    if (const auto *heatmap = std::get_if<Heatmap>(&shape))
        return {width, static_cast<int>(std::clamp<qsizetype>(60 + 16 * heatmap->rows.size(), 90, 250))};
    return {width, 190};
}

/// Lets charts flow with the text.
class PictureObjects : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit PictureObjects(const PdfDraft &draft) : m_draft(draft) {}

    QSizeF intrinsicSize(QTextDocument *, int, const QTextFormat &format) override
    {
        return sizeOfPicture(m_draft.html.pictures[format.intProperty(pictureIndex)]);
    }

    void drawObject(QPainter *painter, const QRectF &area, QTextDocument *, int, const QTextFormat &format) override
    {
        const int index = format.intProperty(pictureIndex);
        painter->save();
        if (const auto *timeline = std::get_if<Document::Timeline>(&m_draft.html.pictures[index]))
            paintTimeline(*painter, area.toRect(), *timeline, Theme::light());
        else
            playRecording(*painter, area.toRect().topLeft(), m_draft.charts[index]);
        painter->restore();
    }

private:
    const PdfDraft &m_draft;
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

} // namespace

PdfDraft draftPdf(const Document &document)
{
    const auto *heading = document.blocks.empty() ? nullptr : std::get_if<Document::Heading>(&document.blocks.front());
    PdfDraft draft{heading != nullptr ? heading->text.simplified() : QString(),
                   writeHtml(document, Theme::light().htmlColours(), false)};
    ChartView view(Theme::light());
    for (const Document::Block &block : draft.html.pictures) {
        QPicture &recording = draft.charts.emplace_back();
        if (const auto *chart = std::get_if<Chart>(&block)) {
            QPainter painter(&recording);
            view.setChart(*chart);
            view.paintInto(painter, QRect({}, sizeOfPicture(block)));
        }
    }
    return draft;
}

QByteArray writePdf(const PdfDraft &draft)
{
    const Theme &theme = Theme::light();
    const QString &title = draft.title;
    requireFontsFor(draft.html.text);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator(u"OpScope " OPSCOPE_VERSION ""_s);
    pdf.setResolution(resolution);
    pdf.setPageLayout(pageLayout());
    const QSizeF page(pdf.width(), pdf.height() - footerHeight);

    PictureObjects pictures(draft);
    QTextDocument text;
    QFont font = pixelFont(11);
    font.setPointSizeF(8.25);
    text.documentLayout()->setPaintDevice(&pdf);
    text.documentLayout()->registerHandler(pictureObject, &pictures);
    text.setDefaultFont(font);
    text.setDocumentMargin(0);
    text.setUndoRedoEnabled(false);
    text.setHtml(draft.html.text);
    placePictures(text);
    text.setPageSize(page);
    keepTogether(text, page.height());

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
