#pragma once

#include <QColor>
#include <QWidget>

namespace opscope {

struct LegendEntry {
    QString name;
    QColor colour;
    bool isThin = false; ///< drawn as a line, like waiting on the timeline
    bool isOff = false;
};

constexpr int legendHeight = 20;

struct Theme;

/// Draws as many entries as fit on one line, and gives each one's place. A last place stands for those left over.
std::vector<QRect> paintLegend(QPainter &painter, const QRect &area, const std::vector<LegendEntry> &entries,
                               const Theme &theme);

/// A legend whose entries can be clicked. Those that do not fit open as a menu.
class LegendBar : public QWidget
{
    Q_OBJECT

public:
    LegendBar();
    void setEntries(std::vector<LegendEntry> entries);
    const std::vector<LegendEntry> &entries() const { return m_entries; }
    QRect placeOf(std::size_t entry) const { return m_places.at(entry); }

Q_SIGNALS:
    void clicked(std::size_t entry);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void openMenu(std::size_t first, QPoint at);

    std::vector<LegendEntry> m_entries;
    std::vector<QRect> m_places;
};

} // namespace opscope
