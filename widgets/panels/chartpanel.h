#pragma once

#include "widgets/charts/chartview.h"
#include "widgets/common/panel.h"

class QLabel;

namespace opscope {

/// The description's charts for one slot. With a baseline it shows what chartsAgainst makes of them.
class ChartPanel : public Panel
{
    Q_OBJECT

public:
    ChartPanel(const QString &name, const QString &title, Slot slot);

    bool hasContent(const View &candidate) const override;
    void paintPicture(QPainter &painter, const QRect &area) override;
    /// This run's own chart.

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    void showChosen();
    /// Gives the side that is chosen; none for all, side by side.
    std::optional<std::size_t> offerSides(std::span<const QString> captions);

    Slot m_slot;
    QComboBox *m_chooser;
    QComboBox *m_side; ///< which charts of a comparison are shown
    QLabel *m_explanation;
    std::array<ChartView *, 3> m_views{};
};

} // namespace opscope
