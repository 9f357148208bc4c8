#include "widgets/common/legend.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace opscope {
namespace {

constexpr int moreWidth = 44;
constexpr std::size_t menuLimit = 300;

} // namespace

std::vector<QRect> paintLegend(QPainter &painter, const QRect &area, const std::vector<LegendEntry> &entries,
                               const Theme &theme)
{
    painter.setFont(pixelFont(11));
    const QFontMetrics metrics(pixelFont(11));
    std::vector<QRect> places;
    int x = area.left() + 8;
    for (const LegendEntry &entry : entries) {
        const QString name = metrics.elidedText(entry.name.simplified(), Qt::ElideMiddle, 150);
        const int width = metrics.horizontalAdvance(name) + 24;
        const std::size_t left = entries.size() - places.size();
        if (x + width + (left > 1 ? moreWidth : -8) > area.right()) {
            painter.setPen(theme.accent);
            painter.drawText(places.emplace_back(x, area.top(), moreWidth, area.height()), Qt::AlignVCenter,
                             u"+%1"_s.arg(left));
            places.emplace_back();
            break;
        }
        const int height = entry.isThin ? 3 : 10;
        painter.fillRect(x, area.center().y() + 1 - height / 2, 10, height,
                         entry.isOff ? mix(theme.base, entry.colour, 0.2) : entry.colour);
        painter.setPen(entry.isOff ? mix(theme.base, theme.muted, 0.5) : theme.muted);
        painter.drawText(places.emplace_back(x, area.top(), width, area.height()).adjusted(14, 0, 8, 0),
                         Qt::AlignVCenter, name);
        x += width;
    }
    return places;
}

LegendBar::LegendBar()
{
    setFixedHeight(legendHeight);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(Tr::tr("Legend"));
    setToolTip(Tr::tr("Click an entry to show only that; click others to add them."));
}

void LegendBar::setEntries(std::vector<LegendEntry> entries)
{
    m_entries = std::move(entries);
    m_places.clear();
    update();
}

void LegendBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), hasFocus() ? Theme::current().shade : Theme::current().base);
    m_places = paintLegend(painter, rect(), m_entries, Theme::current());
}

void LegendBar::mousePressEvent(QMouseEvent *event)
{
    const auto hit = std::ranges::find_if(m_places, [&](const QRect &place) { return place.contains(event->pos()); });
    const auto index = static_cast<std::size_t>(hit - m_places.begin());
    if (hit == m_places.end())
        return;
    if (m_places.back().isNull() && index + 2 == m_places.size())
        openMenu(index, hit->bottomLeft());
    else
        Q_EMIT clicked(index);
}

void LegendBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        openMenu(0, rect().bottomLeft());
    else
        QWidget::keyPressEvent(event);
}

void LegendBar::openMenu(std::size_t first, QPoint at)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t index = first; index < std::min(m_entries.size(), first + menuLimit); ++index) {
        QPixmap swatch(10, 10);
        swatch.fill(m_entries[index].colour);
        menu->addAction(swatch, m_entries[index].name.simplified().left(80).replace(u'&', u"&&"_s), this,
                        [this, index] { Q_EMIT clicked(index); });
    }
    menu->popup(mapToGlobal(at));
}

} // namespace opscope
