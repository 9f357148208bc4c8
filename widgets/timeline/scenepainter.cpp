#include "widgets/timeline/scenepainter.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/report/describe/schedulecharts.h"
#include "widgets/timeline/decorations.h"
#include "widgets/timeline/rowpixels.h"

#include <QPainter>
#include <QStaticText>

#include <cstring>

namespace opscope {
namespace {

constexpr int leastLabelledHeight = 11;
constexpr int leastLabelledWidth = 28;

struct SliceLabel {
    QRectF area;
    SliceId slice;
    QRgb background;
};

struct RowPicture {
    const Band *band = nullptr;
    std::size_t row = 0;
    std::vector<SliceLabel> labels;
};

/// A row has two patterns of colour: one for its middle, where waiting is drawn as a line, and one for the rest.
class RowColourer
{
public:
    RowColourer(const Scene &scene, const std::vector<Ticks> &edges, double scale, bool isCoarse)
        : m_scene(scene), m_edges(edges), m_scale(scale), m_isCoarse(isCoarse)
    {
    }

    void colour(RowPicture &picture)
    {
        const Band &band = *picture.band;
        const Lane &lane = m_scene.trace->lanes[band.lane()];
        if (band.isFolded)
            sampleLane(*m_scene.trace, lane, m_edges, m_pixels);
        else
            sampleRow(*m_scene.trace, lane, picture.row, m_edges, m_pixels);
        const QRgb background = m_scene.theme->base.rgb();
        outer.assign(m_pixels.size(), background);
        middle.assign(m_pixels.size(), background);
        const bool drawsGaps = m_scene.showsGaps && m_scene.coreOfLane[band.lane()] && picture.row == 0 &&
                               !band.isFolded && !lane.rows.empty();
        for (std::size_t from = 0, to = 0; from < m_pixels.size(); from = to) {
            for (to = from + 1; to < m_pixels.size() && m_pixels[to].slice == m_pixels[from].slice;)
                ++to;
            if (m_pixels[from].slice)
                colourSlice(picture, from, to);
            else if (drawsGaps && to - from > 1)
                colourGap(lane, from, to);
        }
    }

    std::vector<QRgb> outer;
    std::vector<QRgb> middle;

private:
    void colourSlice(RowPicture &picture, std::size_t from, std::size_t to)
    {
        const SliceId slice = m_pixels[from].slice;
        const QRgb colour = m_scene.colours.colourOf(slice);
        const QRgb background = middle[from];
        // A solid bar would hide the bubbles, and a faint one the slice.
        for (std::size_t column = from; column < to; ++column) {
            const double busy = m_isCoarse ? std::round(m_pixels[column].busy * 3) / 3 : m_pixels[column].busy;
            middle[column] = mix(background, colour, 0.22 + 0.78 * busy);
        }
        const double width = static_cast<double>(to - from) / m_scale;
        if (width >= 4 && from > 0 && m_pixels[from - 1].slice)
            middle[from] = mix(background, colour, 0.4);
        if (m_scene.colours.isThin(slice))
            return;
        std::copy(middle.begin() + static_cast<std::ptrdiff_t>(from), middle.begin() + static_cast<std::ptrdiff_t>(to),
                  outer.begin() + static_cast<std::ptrdiff_t>(from));
        const Band &band = *picture.band;
        if (width >= leastLabelledWidth && band.rowHeight >= leastLabelledHeight) {
            const double top = m_scene.topOf(band) + static_cast<double>(picture.row) * band.rowHeight;
            picture.labels.push_back(
                {{m_scene.view.left + static_cast<double>(from) / m_scale + 3, top, width - 5, band.rowHeight - 1.0},
                 slice,
                 colour});
        }
    }

    void colourGap(const Lane &lane, std::size_t from, std::size_t to)
    {
        const ExecutionId next = m_scene.executionAfterGap(lane, m_pixels[from].next);
        if (!next)
            return;
        std::size_t column = from;
        for (const GapPart &part : m_scene.run->gaps()->before(next)) {
            const QRgb colour = mix(m_scene.theme->base, m_scene.theme->ink(inkOf(part.cause)), 0.8).rgb();
            for (; column < to && m_edges[column] < part.time.end && part.time.length() > 0; ++column)
                middle[column] = m_edges[column] >= part.time.start ? colour : middle[column];
        }
    }

    const Scene &m_scene;
    const std::vector<Ticks> &m_edges;
    double m_scale;
    bool m_isCoarse;
    std::vector<RowPixel> m_pixels;
};

std::vector<RowPicture> visibleRows(const Scene &scene)
{
    std::vector<RowPicture> rows;
    for (const Band &band : scene.layout.bands) {
        const QRect clip = scene.clipOf(band);
        if (!band.lane() || clip.isEmpty())
            continue;
        for (int row = (clip.top() - scene.topOf(band)) / band.rowHeight;
             row <= (clip.bottom() - scene.topOf(band)) / band.rowHeight; ++row)
            rows.push_back({&band, static_cast<std::size_t>(row), {}});
    }
    return rows;
}

struct RowExtent {
    double top, bottom, lineTop, lineBottom;
};

RowExtent extentOf(const Scene &scene, const RowPicture &picture)
{
    const int height = picture.band->rowHeight - 1;
    const double top = scene.topOf(*picture.band) + static_cast<double>(picture.row) * picture.band->rowHeight;
    const int line = height >= 14 ? 3 : height >= 8 ? 2 : 1;
    const int above = (height - line) / 2;
    return {top, top + height, top + above, top + above + line};
}

void paintLabels(const Scene &scene, QPainter &painter, const std::vector<RowPicture> &rows)
{
    QHash<std::pair<std::uint32_t, int>, QString> elided;
    // Shaping costs more than drawing, and a frame has thousands of labels but few texts.
    QHash<std::pair<QString, int>, QStaticText> shaped;
    const bool isRaster = painter.device()->devType() == QInternal::Image;
    for (const RowPicture &picture : rows) {
        if (picture.labels.empty())
            continue;
        const QFont font = pixelFont(std::min(11, picture.band->rowHeight - 2));
        const QFontMetricsF metrics(font);
        painter.setFont(font);
        painter.setClipRect(scene.clipOf(*picture.band));
        for (const SliceLabel &label : picture.labels) {
            const SliceKindId id = scene.trace->slices[label.slice].kind;
            const SliceKind &kind = scene.trace->kinds[id];
            const int room = static_cast<int>(std::min(label.area.width(), 600.0)) / 8 * 8;
            QString &text = elided[{id.value, room}];
            if (text.isNull())
                text = metrics.elidedText((kind.label.isEmpty() ? kind.title() : kind.label).left(200).simplified(),
                                          Qt::ElideRight, room) +
                       u' ';
            // A letter or two and an ellipsis is only noise.
            if (text.size() <= 4 && text.contains(u'…'))
                continue;
            painter.setPen(textOn(label.background));
            const QPointF baseline(label.area.left(), label.area.center().y() + metrics.capHeight() / 2);
            if (!isRaster) {
                painter.drawText(baseline, text);
                continue;
            }
            QStaticText &glyphs = shaped[{text, font.pixelSize()}];
            if (glyphs.text().isEmpty()) {
                glyphs.setTextFormat(Qt::PlainText);
                glyphs.setText(text);
            }
            painter.drawStaticText(baseline - QPointF(0, metrics.ascent()), glyphs);
        }
    }
    painter.setClipping(false);
}

void paintRuns(QPainter &painter, const std::vector<QRgb> &colours, const std::vector<QRgb> &under, QRectF row)
{
    const double width = row.width() / static_cast<double>(colours.size());
    for (std::size_t from = 0, to = 0; from < colours.size(); from = to) {
        for (to = from + 1; to < colours.size() && colours[to] == colours[from] && under[to] == under[from];)
            ++to;
        if (colours[from] != under[from])
            painter.fillRect(QRectF(row.left() + static_cast<double>(from) * width, row.top(),
                                    static_cast<double>(to - from) * width, row.height()),
                             QColor(colours[from]));
    }
}

} // namespace

void rasteriseScene(const Scene &scene, QImage &image)
{
    const double scale = image.devicePixelRatio();
    const auto device = [&](double logical) { return static_cast<int>(std::lround(logical * scale)); };
    const int left = device(scene.view.left);
    image.fill(scene.theme->base);
    if (image.width() <= left)
        return;
    const std::vector<Ticks> edges = columnEdges(scene.view.time, image.width() - left);
    std::vector<RowPicture> rows = visibleRows(scene);
    std::vector<RowColourer> colourers(workerCount(), {scene, edges, scale, false});
    uchar *const bits = image.bits();
    parallelFor(rows.size(), [&](std::size_t index, std::size_t worker) {
        RowColourer &colourer = colourers[worker];
        colourer.colour(rows[index]);
        const RowExtent extent = extentOf(scene, rows[index]);
        const QRect clip = scene.clipOf(*rows[index].band);
        const int bottom = std::min({device(extent.bottom), device(clip.bottom() + 1), image.height()});
        for (int y = std::max(device(extent.top), device(clip.top())); y < bottom; ++y) {
            const std::vector<QRgb> &line =
                y >= device(extent.lineTop) && y < device(extent.lineBottom) ? colourer.middle : colourer.outer;
            std::memcpy(bits + y * image.bytesPerLine() + qsizetype(left) * 4, line.data(), line.size() * sizeof(QRgb));
        }
    });
    QPainter painter(&image);
    paintLabels(scene, painter, rows);
    paintDecorations(scene, painter);
}

void paintScene(const Scene &scene, QPainter &painter)
{
    // Finer than the page's pixels where there are few enough slices for each to be its own rectangle.
    const double scale = scene.trace->slices.size() < 20'000 ? 2 : 1;
    const std::vector<Ticks> edges = columnEdges(scene.view.time, static_cast<int>(scene.view.width * scale));
    std::vector<RowPicture> rows = visibleRows(scene);
    RowColourer colourer(scene, edges, scale, true);
    const std::vector<QRgb> background(edges.size() - 1, scene.theme->base.rgb());
    painter.fillRect(QRect({}, scene.size), scene.theme->base);
    for (RowPicture &picture : rows) {
        colourer.colour(picture);
        const RowExtent extent = extentOf(scene, picture);
        const QRectF clip = scene.clipOf(*picture.band);
        paintRuns(painter, colourer.outer, background,
                  QRectF(scene.view.left, extent.top, scene.view.width, extent.bottom - extent.top) & clip);
        paintRuns(painter, colourer.middle, colourer.outer,
                  QRectF(scene.view.left, extent.lineTop, scene.view.width, extent.lineBottom - extent.lineTop) & clip);
    }
    paintLabels(scene, painter, rows);
    paintDecorations(scene, painter);
}

void paintTimeline(QPainter &painter, const QRect &area, const Document::Timeline &timeline, const Theme &theme)
{
    Scene scene(timeline.run, theme, colourModesFor(*timeline.run).front().second,
                timeline.other ? timeline.other->trace() : nullptr);
    const Trace &trace = *scene.trace;
    if (timeline.other) {
        const Trace &other = *timeline.other->trace();
        const auto otherLength = static_cast<Ticks>(std::min(
            other.time.micros(other.focus.length()) * trace.time.ticksPerMicrosecond, static_cast<double>(tickLimit)));
        scene.view.time =
            padded({trace.focus.start, trace.focus.start + std::max(trace.focus.length(), otherLength)}, 0.01);
    }
    scene.view.time = timeline.range.value_or(scene.view.time);
    scene.resize(area.size() - QSize(0, legendHeight), {});
    painter.save();
    painter.translate(area.topLeft());
    painter.fillRect(QRect({}, area.size()), theme.base);
    paintScene(scene, painter);
    const auto left = std::ranges::count_if(
        scene.layout.bands, [&](const Band &band) { return band.lane() && scene.clipOf(band).isEmpty(); });
    const QRect footer(0, scene.size.height(), area.width() - (left > 0 ? 130 : 0), legendHeight);
    paintLegend(painter, footer, scene.legend(), theme);
    painter.setPen(theme.muted);
    if (left > 0)
        painter.drawText(footer.adjusted(0, 0, 128, 0), Qt::AlignRight | Qt::AlignVCenter,
                         Tr::tr("%1 more lanes").arg(left));
    painter.restore();
}

int preferredTimelineHeight(const Trace &trace)
{
    constexpr int most = 470;
    return std::min(layOutLanes(trace, {}, most).height, most) + Scene::rulerHeight + legendHeight;
}

} // namespace opscope
