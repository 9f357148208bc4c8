#include "widgets/panels/headline.h"

#include "core/base/tr.h"
#include "core/report/comparisonreport.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <numbers>

namespace opscope {
namespace {

/// Drawn, since not every font has stars.
void paintStars(QPainter &painter, QPointF left, double radius, int count, const Theme &theme)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star.append(QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.45));
    }
    for (int index = 0; index < 5; ++index) {
        QPainterPath path;
        path.addPolygon(star.translated(left + QPointF(radius * (1 + 2.05 * index), 0)));
        painter.fillPath(path, index < count ? theme.star : theme.line);
    }
}

} // namespace

Headline::Headline()
{
    setFixedHeight(54);
}

void Headline::setView(const View &view)
{
    m_tiles = view.comparison ? headlineTiles(*view.comparison).tiles
              : view.run      ? headlineTiles(view.run->description).tiles
                              : std::vector<Document::Tile>();
    m_places.clear();
    QStringList spoken;
    for (const Document::Tile &tile : m_tiles)
        spoken.append(tile.label + u' ' + tile.value);
    setAccessibleName(spoken.join(u", "));
    update();
}

void Headline::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    painter.fillRect(0, height() - 1, width(), 1, theme.line);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont labelFont = pixelFont(11);
    const QFont changeFont = pixelFont(11, true);
    m_places.clear();
    int x = 14;
    for (const Document::Tile &tile : m_tiles) {
        const QFont valueFont = pixelFont(m_places.empty() ? 24 : 18, true);
        const double radius = tile.value.isEmpty() ? 9.5 : 5.5;
        const int valueWidth = tile.value.isEmpty() ? 0 : QFontMetrics(valueFont).horizontalAdvance(tile.value) + 6;
        const int labelWidth = QFontMetrics(labelFont).horizontalAdvance(tile.label) + 6;
        const QString change = tile.change && tile.change->tone != Tone::Muted ? tile.change->text : QString();
        const int tileWidth = std::max(labelWidth + QFontMetrics(changeFont).horizontalAdvance(change),
                                       valueWidth + (tile.stars ? static_cast<int>(radius * 10.3) : 0));
        if (x + tileWidth > width())
            break;
        if (!m_places.empty())
            painter.fillRect(x - 14, 12, 1, height() - 24, theme.line);
        painter.setFont(labelFont);
        painter.setPen(theme.muted);
        painter.drawText(x, 17, tile.label);
        painter.setFont(changeFont);
        painter.setPen(theme.tone(tile.change.value_or(Delta()).tone));
        painter.drawText(x + labelWidth, 17, change);
        painter.setFont(valueFont);
        painter.setPen(theme.text);
        painter.drawText(x, 43, tile.value);
        if (tile.stars)
            paintStars(painter, QPointF(x + valueWidth, 36.5), radius, *tile.stars, theme);
        m_places.emplace_back(x, 0, tileWidth, height());
        x += tileWidth + 26;
    }
}

const Document::Tile *Headline::tileAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_places, [&](const QRect &place) { return place.contains(point); });
    return found == m_places.end() ? nullptr : &m_tiles[found - m_places.begin()];
}

bool Headline::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Document::Tile *tile = tileAt(help->pos());
        QToolTip::showText(help->globalPos(), asRichText(tile != nullptr ? tile->explanation : QString()), this);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        if (const Document::Tile *tile = tileAt(static_cast<QMouseEvent *>(event)->pos());
            tile != nullptr && !tile->place.isEmpty())
            Q_EMIT picked(Place(tile->place), Reveal::Yes);
    }
    return QWidget::event(event);
}

} // namespace opscope
