#pragma once

#include "widgets/common/panel.h"

namespace opscope {

/// The figures that answer "how good is this run?", in one row, with their stars and changes.
class Headline : public QWidget
{
    Q_OBJECT

public:
    Headline();

    void setView(const View &view);
    const std::vector<Document::Tile> &tiles() const { return m_tiles; }

Q_SIGNALS:
    void picked(const opscope::Place &place, opscope::Reveal reveal);

protected:
    void paintEvent(QPaintEvent *) override;
    bool event(QEvent *event) override;

private:
    const Document::Tile *tileAt(QPoint point) const;

    std::vector<Document::Tile> m_tiles;
    std::vector<QRect> m_places;
};

} // namespace opscope
