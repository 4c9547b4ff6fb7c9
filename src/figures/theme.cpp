#include "figures/theme.h"

namespace nimscope {
namespace {

QPalette paletteOf(const QColor& window, const QColor& card, const QColor& text, const QColor& accent) {
    QPalette palette(card, window);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, card);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, mix(text, card, 0.35F));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, card, 0.55F));
    }
    return palette;
}

}  // namespace

QColor mix(const QColor& a, const QColor& b, float share) {
    const auto part = [share](float from, float to) { return from + ((to - from) * share); };
    return QColor::fromRgbF(part(a.redF(), b.redF()), part(a.greenF(), b.greenF()), part(a.blueF(), b.blueF()));
}

QPalette Theme::lightPalette() {
    return paletteOf(QColor(0xf3f4f6), QColor(0xffffff), QColor(0x1f2933), QColor(0x0072b2));
}

QPalette Theme::darkPalette() {
    return paletteOf(QColor(0x15191e), QColor(0x20262d), QColor(0xe7ebef), QColor(0x56b4e9));
}

QPalette Theme::highContrastPalette() {
    QPalette palette = paletteOf(Qt::black, Qt::black, Qt::white, QColor(0x56b4e9));
    palette.setColor(QPalette::Button, QColor(0x404040));
    return palette;
}

Theme Theme::of(const QPalette& palette) {
    Theme theme;
    theme.window = palette.color(QPalette::Window);
    theme.card = palette.color(QPalette::Base);
    theme.text = palette.color(QPalette::Text);
    theme.dark = theme.card.lightness() < theme.text.lightness();
    const auto pick = [&](QRgb onLight, QRgb onDark) { return QColor(theme.dark ? onDark : onLight); };
    theme.cell = mix(theme.card, theme.text, 0.035F);
    theme.border = mix(theme.card, theme.text, 0.17F);
    theme.grid = mix(theme.card, theme.text, 0.13F);
    theme.muted = mix(theme.card, theme.text, 0.7F);
    theme.left = pick(0x0072b2, 0x56b4e9);
    theme.right = pick(0xd55e00, 0xf5883a);
    theme.win = pick(0x009e73, 0x2fc79b);
    theme.winText = pick(0x007a59, 0x4fd9b0);
    theme.winFill = mix(theme.card, theme.win, 0.12F);
    theme.accentFill = mix(theme.card, theme.left, 0.13F);
    theme.lit = mix(theme.card, QColor(0xf0e442), theme.dark ? 0.22F : 0.4F);
    theme.sketch = pick(0xb8478a, 0xe79ac6);
    theme.error = pick(0xb3261e, 0xff8a80);
    theme.errorFill = mix(theme.card, theme.error, 0.12F);
    theme.stone = pick(0x9aa5b1, 0x6b7683);
    theme.cancelled = pick(0xc3cbd5, 0x525c68);
    // Pure black and white throughout is a high-contrast palette, ours or the desktop's.
    if (theme.window == theme.card && qAbs(theme.card.lightness() - theme.text.lightness()) == 255) {
        theme.border = theme.stone = mix(theme.card, theme.text, 0.75F);
        theme.grid = theme.cancelled = mix(theme.card, theme.text, 0.45F);
        theme.muted = theme.text;
        theme.cell = theme.card;
        theme.winFill = mix(theme.card, theme.win, 0.3F);
        theme.accentFill = mix(theme.card, theme.left, 0.3F);
    }
    theme.gold = QColor(0xe6b422);
    theme.silver = QColor(0xb8c0c8);
    return theme;
}

Theme Theme::greyscale() {
    Theme theme = of(paletteOf(Qt::lightGray, Qt::white, Qt::black, Qt::black));
    const auto shade = [](int level) { return QColor(level, level, level); };
    theme.grey = true;
    theme.left = shade(70);
    theme.right = shade(140);
    theme.win = theme.winText = theme.sketch = theme.error = shade(0);
    theme.lit = theme.winFill = theme.accentFill = theme.errorFill = shade(232);
    theme.stone = shade(165);
    theme.cancelled = shade(205);
    theme.gold = shade(150);
    theme.silver = shade(220);
    return theme;
}

}  // namespace nimscope
