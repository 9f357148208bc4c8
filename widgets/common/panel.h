#pragma once

#include "core/analysis/compare/pairing.h"
#include "core/report/comparison.h"
#include "core/report/historyreport.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace opscope {

/// Everything that panels show. Its parts never change, so it is cheap to copy and safe to hand to a thread.
struct View {
    RunPtr run;
    std::shared_ptr<const Comparison> comparison;
    std::shared_ptr<const History> history; ///< set whenever several runs are open, and empty until they are summarised
    RoundNotes notes;

    RunPtr baseline() const { return comparison ? comparison->base.run : nullptr; }
    const Description *baselineDescription() const { return comparison ? comparison->baseline() : nullptr; }
};

/// Whether a selection should also be scrolled and zoomed to.
enum class Reveal : std::uint8_t { No, Yes };

/// One dock's content. It is only brought up to date while it is visible.
class Panel : public QWidget
{
    Q_OBJECT

public:
    Panel(const QString &name, const QString &title);

    const QString &name() const { return m_name; }
    /// Controls for the dock's title bar, which takes them over.
    QWidget *tools() const { return m_tools; }
    virtual bool hasContent(const View &candidate) const = 0;
    void setView(View next);
    void setSelection(const Place &place, Reveal reveal);
    const View &view() const { return m_view; }
    const Place &selection() const { return m_selection; }

    /// Draws the content for export, with text as text and shapes as vectors.
    virtual void paintPicture(QPainter &painter, const QRect &area);
    virtual std::optional<Table> currentTable() const { return std::nullopt; }

Q_SIGNALS:
    void picked(const opscope::Place &place, opscope::Reveal reveal);

protected:
    virtual void refresh() = 0;
    virtual void showSelection(Reveal) {}
    /// Whether a change in the list of rounds or the notes concerns this panel.
    virtual bool showsHistory() const { return false; }
    void showEvent(QShowEvent *event) override;

    QVBoxLayout *content() const { return m_content; }
    void addTool(QWidget *tool);
    QToolButton *addToggle(const QString &text, const QString &tip, bool isOn);
    /// A list for choosing among several charts or tables.
    QComboBox *addChooser(const QString &description);

private:
    void catchUp();

    QString m_name;
    QWidget *m_tools;
    QVBoxLayout *m_content;
    View m_view;
    Place m_selection;
    bool m_viewIsStale = false;
    std::optional<Reveal> m_pendingSelection;
};

/// Refills a chooser, keeping the choice if it is still there. It is hidden when there is nothing to choose.
void fillChooser(QComboBox &chooser, const std::vector<std::pair<QString, QString>> &titlesAndKeys);

} // namespace opscope
