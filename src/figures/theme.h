#pragma once

#include <QColor>
#include <QPalette>

namespace nimscope {

// The colours of boards, charts and the window. The players' and the winning colour are Okabe and Ito's.
struct Theme {
    bool dark = false;
    bool grey = false;
    QColor window;
    QColor card;
    QColor cell;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor left;
    QColor right;
    QColor win;
    QColor winText;  // darker than `win` on a light card, so that it can be read
    QColor winFill;
    QColor accentFill;
    QColor lit;
    QColor sketch;
    QColor error;
    QColor errorFill;
    QColor stone;
    QColor cancelled;
    QColor gold;
    QColor silver;

    [[nodiscard]] static Theme of(const QPalette& palette);
    // For print. Hues that differ here differ in lightness there.
    [[nodiscard]] static Theme greyscale();
    [[nodiscard]] static QPalette lightPalette();
    [[nodiscard]] static QPalette darkPalette();
    [[nodiscard]] static QPalette highContrastPalette();
};

// `share` parts of b to 1 - `share` of a.
[[nodiscard]] QColor mix(const QColor& a, const QColor& b, float share);

}  // namespace nimscope
