#include "app/window/help.h"

#include "core/base/tr.h"
#include "widgets/common/documentview.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace opscope {
namespace {

class CommandPalette : public QDialog
{
public:
    CommandPalette(QWidget *parent, const QList<QAction *> &actions)
        : QDialog(parent), m_list(new QListWidget), m_noMatch(new QLabel(Tr::tr("No command matches.")))
    {
        setWindowTitle(Tr::tr("Find a command"));
        resize(420, 360);
        auto *text = new QLineEdit;
        auto *column = new QVBoxLayout(this);
        column->addWidget(text);
        column->addWidget(m_noMatch);
        column->addWidget(m_list);
        m_list->setFocusPolicy(Qt::NoFocus);
        for (const QAction *action : actions)
            m_list->addItem(action->iconText());
        connect(text, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(text, &QLineEdit::returnPressed, this, [this] {
            if (chosen() >= 0)
                accept();
        });
        connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
        filter({});
    }

    int chosen() const { return m_list->currentRow(); }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            // Not sent as an event: one that the list ignores would come back here.
            const int step = event->key() == Qt::Key_Up ? -1 : 1;
            int row = chosen() + step;
            while (m_list->item(row) != nullptr && m_list->isRowHidden(row))
                row += step;
            if (m_list->item(row) != nullptr)
                m_list->setCurrentRow(row);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void filter(const QString &text)
    {
        int first = -1;
        for (int row = m_list->count(); row-- > 0;) {
            const bool matches = m_list->item(row)->text().contains(text.trimmed(), Qt::CaseInsensitive);
            m_list->setRowHidden(row, !matches);
            first = matches ? row : first;
        }
        for (const QListWidgetItem *exact : m_list->findItems(text.trimmed(), Qt::MatchFixedString))
            first = m_list->row(exact);
        m_list->setCurrentRow(first);
        m_noMatch->setVisible(first < 0);
    }

    QListWidget *m_list;
    QLabel *m_noMatch;
};

} // namespace

QList<QAction *> usableActions(const QList<QAction *> &actions)
{
    QList<QAction *> usable;
    for (QAction *action : actions) {
        if (action->menu() != nullptr)
            usable += usableActions(action->menu()->actions());
        else if (action->isEnabled() && action->isVisible() && !action->isSeparator())
            usable.append(action);
    }
    return usable;
}

void showCommandPalette(QWidget *parent, const QList<QAction *> &actions)
{
    if (CommandPalette palette(parent, actions); palette.exec() == QDialog::Accepted)
        actions[palette.chosen()]->trigger();
}

void showKeys(QWidget *parent, const QList<QAction *> &actions)
{
    const std::vector<std::pair<QString, QString>> keys{
        {u"W  S"_s, Tr::tr("Zoom in and out; faster with Shift")},
        {u"A  D  ←  →"_s, Tr::tr("Pan; faster with Shift")},
        {Tr::tr("Ctrl or Alt + wheel"), Tr::tr("Zoom at the pointer")},
        {Tr::tr("Shift, Ctrl or Space + drag"), Tr::tr("Pan")},
        {Tr::tr("Drag, or R"), Tr::tr("Select a range, for statistics")},
        {Tr::tr("Alt + drag"), Tr::tr("Zoom to a range")},
        {Tr::tr("Alt + click, twice"), Tr::tr("Measure between two slices")},
        {Tr::tr("Double click"), Tr::tr("Zoom to a slice")},
        {u"F  Shift+Z"_s, Tr::tr("Centre the selection, then fit it")},
        {u"0  Z;  Backspace"_s, Tr::tr("Show the whole run; undo a zoom")},
        {u"M;  K  Shift+M"_s, Tr::tr("Temporary marker; kept marker")},
        {u",  ."_s, Tr::tr("Previous and next slice in the lane")},
        {u"[  ]"_s, Tr::tr("Follow a dependency back or forward")},
        {u"↑  ↓"_s, Tr::tr("Select a lane; with Shift, move it (or drag its name)")},
        {u"P  H  E"_s, Tr::tr("Pin, hide or expand the selected lane")},
        {u"/"_s, Tr::tr("Search; Enter and Shift+Enter step through the results")},
        {u"Esc"_s, Tr::tr("Clear the selection")},
        {u"W  S  A  D  0"_s, Tr::tr("In the graph: zoom, pan and fit. Its search box steps through nodes")},
        {u"F6"_s, Tr::tr("Go to the next panel")}};
    Document::Grid grid{{}, {false, false}, {}};
    for (const auto &[key, effect] : keys)
        grid.rows.push_back({{key}, {effect, Tone::Muted}});
    for (const QAction *action : actions) {
        if (!action->shortcut().isEmpty())
            grid.rows.push_back(
                {{action->shortcut().toString(QKeySequence::NativeText)}, {action->iconText(), Tone::Muted}});
    }
    auto *dialog = new QDialog(parent);
    dialog->setObjectName(u"keys"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keys and mouse"));
    auto *text = new DocumentView;
    text->setContent({{grid}});
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(580, 640);
    dialog->show();
}

} // namespace opscope
