#include "widgets/common/theme.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace opscope {
namespace {

bool darkIsApplied = false; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

constexpr QStringView styleSheet = uR"(
QMainWindow::separator { background: @window; width: 5px; height: 5px; }
QMainWindow::separator:hover, QSplitter::handle:hover { background: @line; }
QMenuBar, QStatusBar { background: @window; }
QStatusBar::item { border: none; }
#panelTitle { background: @base; border-bottom: 1px solid @line; }
#panelTitle[hasFocusInside="true"] { border-bottom-color: @accent; }
#panelTitle[hasFocusInside="true"] #panelName { color: @accent; }
#panelName { font-weight: 600; }
#muted { color: @muted; }
#headline, #welcome, #panel { background: @base; }
#headline { border-bottom: 1px solid @line; }
#banner { background: @banner; }
#card { background: @shade; border-radius: 6px; }
QAbstractScrollArea { border: none; }
QHeaderView { background: @shade; }
QHeaderView::section { background: @shade; color: @muted; border: none; border-right: 1px solid @base; padding: 3px 6px; }
QCheckBox::indicator:unchecked { border: 1px solid @handle; background: @base; }
QTreeView::item { padding: 2px 0; }
QTabBar::tab { background: transparent; color: @muted; padding: 4px 9px; border-top: 2px solid transparent; }
QTabBar::tab:selected { background: @base; color: @text; border-top: 2px solid @accent; }
QTabBar::tab:hover { color: @text; }
QTabBar { qproperty-drawBase: 0; }
#panelTitle QToolButton { border: 1px solid transparent; border-radius: 3px; padding: 1px 5px; color: @muted; }
#panelTitle QToolButton:hover, #panelTitle QToolButton:focus { border-color: @accent; color: @text; }
#panelTitle QToolButton:checked { background: @selection; color: @text; }
#panelTitle QToolButton::menu-indicator { image: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @handle; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
)";

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{false,    0xe9ecf0, 0xffffff, 0xf3f5f8, 0xd9dee5, 0x1c2430,
                             0x626d7c, 0x1c64d1, 0x0b7d54, 0xa86400, 0xc4321f, 0xe09b00};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{true,     0x121519, 0x1d2128, 0x262b34, 0x363d48, 0xe3e8ef,
                             0x98a3b3, 0x6aa8ff, 0x4cc79a, 0xf0b040, 0xff8070, 0xf5bd3a};
    return theme;
}

const Theme &Theme::current()
{
    return darkIsApplied ? dark() : light();
}

void Theme::apply() const
{
    darkIsApplied = isDark;
    const QColor selection = mix(base, accent, 0.22);
    QPalette palette(text, isDark ? line : shade, base, line, line, text, base);
    for (const auto &[role, colour] : {std::pair(QPalette::Window, window),
                                       {QPalette::AlternateBase, shade},
                                       {QPalette::Highlight, selection},
                                       {QPalette::HighlightedText, text},
                                       {QPalette::Link, accent},
                                       {QPalette::PlaceholderText, muted},
                                       {QPalette::ToolTipBase, base},
                                       {QPalette::ToolTipText, text}})
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(base, muted, 0.6));
    QString sheet = styleSheet.toString();
    for (const auto &[name, colour] : {std::pair(u"@window", window),
                                       {u"@base", base},
                                       {u"@shade", shade},
                                       {u"@line", line},
                                       {u"@text", text},
                                       {u"@muted", muted},
                                       {u"@accent", accent},
                                       {u"@selection", selection},
                                       {u"@handle", mix(base, muted, 0.45)},
                                       {u"@banner", mix(base, star, 0.2)}})
        sheet.replace(QString::fromUtf16(name), colour.name());
    qApp->setStyleSheet({});
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QColor Theme::ink(Ink meaning) const
{
    switch (meaning) {
    case Ink::Work: return isDark ? 0x4d8fdb : 0x3577c2;
    case Ink::Stitch: return 0xb06bb3;
    case Ink::Predecessor: return isDark ? 0xc9a548 : 0xecc159;
    case Ink::Dispatch: return 0xdd5a2e;
    case Ink::Unknown: return isDark ? 0x9a8f84 : 0xa89c90;
    case Ink::Finished: return isDark ? 0x3a414d : 0xdfe3e9;
    case Ink::Mte2: return 0x2f7fd1;
    case Ink::Mte1: return 0x7cc4ee;
    case Ink::Cube: return 0x7a5cc6;
    case Ink::Fixpipe: return 0xd583b4;
    case Ink::Vector: return 0x12a07a;
    case Ink::Mte3: return 0xe6a117;
    case Ink::Scalar: return isDark ? 0x8f9bad : 0x66738a;
    case Ink::Neutral: return mix(base, muted, 0.35);
    case Ink::Better: return 0x2f7fd1;
    case Ink::Worse: return 0xdd5a2e;
    }
    return muted;
}

QColor Theme::tone(Tone meaning) const
{
    return std::array{text, good, warn, bad, muted}[static_cast<std::size_t>(meaning)];
}

QColor Theme::category(std::size_t index) const
{
    static constexpr std::array<QRgb, 12> colours{0x3577c2, 0x2aa889, 0x8468cf, 0x63b9e6, 0x7fa83a, 0xd47fb0,
                                                  0x1f5f80, 0x9fd3b4, 0xa9a4ea, 0x6f7f95, 0x2d7d4f, 0x8b4a8f};
    return isDark ? mix(colours[index % colours.size()], 0xffffff, 0.08) : colours[index % colours.size()];
}

QColor Theme::ramp(double share) const
{
    const QColor middle = isDark ? 0x3577c2 : 0x6fb1e6;
    const QColor end = isDark ? 0xa8d4ff : 0x174c9a;
    return share < 0.5 ? mix(shade, middle, 2 * share) : mix(middle, end, 2 * share - 1);
}

HtmlColours Theme::htmlColours() const
{
    return {muted.name(), good.name(), warn.name(), bad.name(), accent.name(), star.name(), shade.name(), line.name()};
}

QColor textOn(QRgb background)
{
    return qGray(background) > 150 ? QColor(0x14181f) : QColor(Qt::white);
}

QFont pixelFont(int size, bool isBold)
{
    QFont font = QApplication::font();
    font.setPixelSize(size);
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    return font;
}

} // namespace opscope
