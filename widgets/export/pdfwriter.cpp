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
#include <QTextDocument>

#include <list>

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
    explicit PictureObjects(const PdfDraft::Part &part) : m_part(part) {}

    QSizeF intrinsicSize(QTextDocument *, int, const QTextFormat &format) override
    {
        return sizeOfPicture(m_part.html.pictures[format.intProperty(pictureIndex)]);
    }

    void drawObject(QPainter *painter, const QRectF &area, QTextDocument *, int, const QTextFormat &format) override
    {
        const int index = format.intProperty(pictureIndex);
        painter->save();
        if (const auto *timeline = std::get_if<Document::Timeline>(&m_part.html.pictures[index]))
            paintTimeline(*painter, area.toRect(), *timeline, Theme::light());
        else
            playRecording(*painter, area.toRect().topLeft(), m_part.charts[index]);
        painter->restore();
    }

private:
    const PdfDraft::Part &m_part;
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

struct LaidOutPart {
    LaidOutPart(const PdfDraft::Part &part, QPdfWriter &pdf, const QFont &font, QSizeF page) : pictures(part)
    {
        text.documentLayout()->setPaintDevice(&pdf);
        text.documentLayout()->registerHandler(pictureObject, &pictures);
        text.setDefaultFont(font);
        text.setDocumentMargin(0);
        text.setUndoRedoEnabled(false);
        text.setHtml(part.html.text);
        placePictures(text);
        text.setPageSize(page);
        keepTogether(text, page.height());
    }

    PictureObjects pictures;
    QTextDocument text;
};

void paintPage(QPainter &painter, const QTextDocument &text, int number)
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(QPointF(0, number * text.pageSize().height()), text.pageSize());
    context.palette.setColor(QPalette::Text, Theme::light().text);
    painter.save();
    painter.translate(0, -context.clip.top());
    painter.setClipRect(context.clip);
    text.documentLayout()->draw(&painter, context);
    painter.restore();
}

void paintFooter(QPainter &painter, const QRectF &area, const QString &title, const QString &number)
{
    painter.setFont(pixelFont(10));
    painter.setPen(Theme::light().muted);
    painter.drawText(area, Qt::AlignBottom,
                     u"OpScope · "_s + painter.fontMetrics().elidedText(title, Qt::ElideMiddle, 480));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, number);
}

} // namespace

PdfDraft::PdfDraft(const Document &document)
{
    // Each page break lays its part out anew, so one part for a long history would take quadratic time.
    constexpr std::size_t blocksInPart = 150;
    std::vector<Document> parts(1);
    for (const Document::Block &block : document.blocks) {
        const auto *heading = std::get_if<Document::Heading>(&block);
        if (heading != nullptr && m_title.isEmpty())
            m_title = heading->text.simplified();
        if (heading != nullptr && heading->level <= 2 && parts.back().blocks.size() >= blocksInPart)
            parts.emplace_back();
        parts.back().add(block);
    }
    for (const Document &part : parts)
        m_parts.push_back({writeHtml(part, Theme::light().htmlColours(), false)});
}

bool PdfDraft::drawNextChart()
{
    const auto part =
        std::ranges::find_if(m_parts, [](const Part &each) { return each.charts.size() < each.html.pictures.size(); });
    if (part == m_parts.end())
        return false;
    const Document::Block &block = part->html.pictures[part->charts.size()];
    QPicture &recording = part->charts.emplace_back();
    if (const auto *chart = std::get_if<Chart>(&block)) {
        ChartView view(Theme::light());
        view.setChart(*chart);
        QPainter painter(&recording);
        view.paintInto(painter, QRect({}, sizeOfPicture(block)));
    }
    return true;
}

QByteArray PdfDraft::write() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(m_title);
    pdf.setCreator(u"OpScope " OPSCOPE_VERSION ""_s);
    pdf.setResolution(resolution);
    pdf.setPageLayout(pageLayout());
    const QSizeF page(pdf.width(), pdf.height() - footerHeight);
    QFont font = pixelFont(11);
    font.setPointSizeF(8.25);

    std::list<LaidOutPart> parts;
    int pageCount = 0;
    for (const Part &part : m_parts) {
        requireFontsFor(part.html.text);
        pageCount += parts.emplace_back(part, pdf, font, page).text.pageCount();
    }
    QPainter painter(&pdf);
    for (int printed = 0; const LaidOutPart &part : parts) {
        for (int number = 0; number < part.text.pageCount(); ++number) {
            if (printed++ != 0)
                pdf.newPage();
            paintPage(painter, part.text, number);
            paintFooter(painter, {0, page.height(), page.width(), footerHeight}, m_title,
                        u"%1 / %2"_s.arg(printed).arg(pageCount));
        }
    }
    painter.end();
    return withSearchableText(buffer.data(), font);
}

QByteArray writePdf(const Document &document)
{
    PdfDraft draft(document);
    while (draft.drawNextChart()) {
    }
    return draft.write();
}

} // namespace opscope

#include "pdfwriter.moc"
