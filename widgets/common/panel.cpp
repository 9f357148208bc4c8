#include "widgets/common/panel.h"

#include "core/base/tr.h"
#include "core/report/write/htmlwriter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QToolButton>

namespace opscope {

Panel::Panel(const QString &name, const QString &title)
    : m_name(name), m_tools(new QWidget(this)), m_content(new QVBoxLayout(this))
{
    setObjectName(u"panel"_s);
    setWindowTitle(title);
    setAccessibleName(title);
    setAttribute(Qt::WA_StyledBackground);
    m_content->setContentsMargins({});
    m_content->setSpacing(0);
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addStretch();
}

void Panel::setView(View next)
{
    const bool isSameRun = next.run == m_view.run && next.comparison == m_view.comparison;
    m_view = std::move(next);
    if (isSameRun && !showsHistory())
        return;
    // Slices are numbered anew in each run.
    if (!isSameRun)
        m_selection = {};
    m_viewIsStale = true;
    // A hidden panel must still let go of a run that has been closed.
    if (!m_view.run) {
        m_viewIsStale = false;
        refresh();
    }
    catchUp();
}

void Panel::setSelection(const Place &place, Reveal reveal)
{
    m_selection = place;
    m_pendingSelection = reveal;
    catchUp();
}

void Panel::catchUp()
{
    if (!isVisible() || !m_view.run)
        return;
    if (std::exchange(m_viewIsStale, false)) {
        refresh();
        m_pendingSelection = m_pendingSelection.value_or(Reveal::No);
    }
    if (const std::optional<Reveal> reveal = std::exchange(m_pendingSelection, std::nullopt))
        showSelection(*reveal);
}

void Panel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    catchUp();
}

void Panel::paintPicture(QPainter &painter, const QRect &area)
{
    render(&painter, area.topLeft());
}

void Panel::addTool(QWidget *tool)
{
    m_tools->layout()->addWidget(tool);
}

QToolButton *Panel::addToggle(const QString &text, const QString &tip, bool isOn)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(asRichText(tip));
    button->setCheckable(true);
    button->setChecked(isOn);
    addTool(button);
    return button;
}

QComboBox *Panel::addChooser(const QString &description)
{
    auto *chooser = new QComboBox;
    chooser->setAccessibleName(description);
    chooser->setToolTip(description);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMinimumWidth(70);
    chooser->setMaxVisibleItems(24);
    addTool(chooser);
    return chooser;
}

void fillChooser(QComboBox &chooser, const std::vector<std::pair<QString, QString>> &titlesAndKeys)
{
    const QSignalBlocker quiet(chooser);
    const QVariant chosen = chooser.currentData();
    chooser.clear();
    for (const auto &[title, key] : titlesAndKeys)
        chooser.addItem(title, key);
    chooser.setCurrentIndex(std::max(0, chooser.findData(chosen)));
    chooser.setVisible(chooser.count() > 1);
}

} // namespace opscope
