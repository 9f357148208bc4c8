#pragma once

#include "core/report/write/htmlwriter.h"

#include <QColor>
#include <QFont>

namespace opscope {

/// Colours are chosen to stay apart for the common kinds of colour blindness. Waiting is warm, and work is cool.
struct Theme {
    bool isDark = false;
    QColor window;
    QColor base;
    QColor shade;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warn;
    QColor bad;
    QColor star;

    static const Theme &light();
    static const Theme &dark();
    /// The one that `apply` was last called on.
    static const Theme &current();
    /// Styles the application. Widgets that exist already keep what they have drawn.
    void apply() const;

    QColor ink(Ink meaning) const;
    QColor tone(Tone meaning) const;
    /// For things that only need telling apart.
    QColor category(std::size_t index) const;
    /// From little (0) to much (1).
    QColor ramp(double share) const;
    HtmlColours htmlColours() const;
};

/// `share` of `over` on `under`.
inline QRgb mix(QRgb under, QRgb over, double share)
{
    const auto weight = static_cast<QRgb>(static_cast<int>(std::clamp(share, 0.0, 1.0) * 256));
    const auto blend = [&](QRgb mask) {
        return (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    };
    return 0xff000000 | blend(0xff00ff) | blend(0x00ff00);
}

inline QColor mix(const QColor &under, const QColor &over, double share)
{
    return mix(under.rgb(), over.rgb(), share);
}

/// Black or white, whichever reads better on a colour.
QColor textOn(QRgb background);

/// The application's font at a size in pixels, so that drawings come out alike on every device.
QFont pixelFont(int size, bool isBold = false);

} // namespace opscope
