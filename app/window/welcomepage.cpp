#include "app/window/welcomepage.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace opscope {
namespace {

QLabel *makeLabel(const QString &text, const QFont &font, bool isMuted = false)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFont(font);
    label->setObjectName(isMuted ? u"muted"_s : QString());
    return label;
}

QWidget *makeCard(const QString &title, const QString &command, const QString &then)
{
    auto *card = new QWidget;
    card->setObjectName(u"card"_s);
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 12);
    QFont fixed(u"monospace"_s);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPixelSize(12);
    QLabel *code = makeLabel(command, fixed);
    code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(makeLabel(title, pixelFont(14, true)));
    column->addWidget(code);
    column->addWidget(makeLabel(then, pixelFont(12), true));
    column->addStretch();
    return card;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction *> &actions)
{
    setObjectName(u"welcome"_s);
    setAttribute(Qt::WA_StyledBackground);
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions) {
        auto *button = new QPushButton(action->iconText());
        button->setMinimumSize(130, 34);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto *cards = new QGridLayout;
    cards->setSpacing(12);
    cards->addWidget(makeCard(Tr::tr("PyPTO run"),
                              u"@pypto.frontend.jit(\n    debug_options={\"runtime_debug_mode\": 1})"_s,
                              Tr::tr("Run the operator, then open its output folder.")),
                     0, 0);
    cards->addWidget(makeCard(Tr::tr("Ascend C kernel"), u"msprof op --warm-up=10 --output=./prof ./demo"_s,
                              Tr::tr("Open the OPPROF folder, or a folder of rounds.")),
                     0, 1);
    cards->addWidget(makeCard(Tr::tr("Health reports"), u"\"health_check\": true, \"dump_graph\": true"_s,
                              Tr::tr("Set these in tile_fwk_config.json, under global.pass.default_pass_configs.")),
                     1, 0);
    cards->addWidget(makeCard(Tr::tr("Simulation"), u"msprof op simulator --output=./sim ./demo"_s,
                              Tr::tr("Open its output, or a folder of raw dumps. Build with -g for source lines.")),
                     1, 1);
    cards->setColumnStretch(0, 1);
    cards->setColumnStretch(1, 1);

    auto *column = new QWidget;
    column->setMaximumWidth(860);
    auto *lines = new QVBoxLayout(column);
    lines->setSpacing(10);
    lines->addStretch(2);
    lines->addWidget(makeLabel(u"OpScope"_s, pixelFont(34, true)));
    lines->addWidget(makeLabel(Tr::tr("Where the time went, what to change, and whether it helped."), pixelFont(16)));
    lines->addSpacing(8);
    lines->addLayout(buttons);
    lines->addWidget(makeLabel(Tr::tr("Or drop a folder, a file or an archive here. Drop two to compare them."),
                               pixelFont(12), true));
    lines->addSpacing(18);
    lines->addWidget(makeLabel(Tr::tr("How to collect a profile"), pixelFont(16, true)));
    lines->addLayout(cards);
    lines->addStretch(3);
    auto *centre = new QHBoxLayout(this);
    centre->addStretch();
    centre->addWidget(column, 100);
    centre->addStretch();
}

} // namespace opscope
