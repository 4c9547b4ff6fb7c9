#include "figures/export/sizes.h"

#include <array>

namespace nimscope {
namespace {

constexpr Length pixels(double amount) { return {amount, Length::Unit::Pixels}; }

// At that resolution, a slide is 254 mm wide.
constexpr std::array<SizePreset, 4> presets{{
    {"column", QT_TRANSLATE_NOOP("Preset", "Paper, one column"), {85}, {60}, 300},
    {"two-columns", QT_TRANSLATE_NOOP("Preset", "Paper, two columns"), {170}, {75}, 300},
    {"slide", QT_TRANSLATE_NOOP("Preset", "Slide, 16:9"), pixels(1920), pixels(1080), 192},
    {"slide-4x3", QT_TRANSLATE_NOOP("Preset", "Slide, 4:3"), pixels(1920), pixels(1440), 192},
}};

int rowsOf(int panels, int columns) { return (panels + columns - 1) / columns; }

}  // namespace

std::span<const SizePreset> sizePresets() { return presets; }

void SizePreset::applyTo(FigureSettings& settings) const {
    std::tie(settings.width, settings.height, settings.dpi) = std::tie(width, height, dpi);
    settings.fontSize.reset();
}

bool SizePreset::isThatOf(const FigureSettings& settings) const {
    return std::tie(settings.width, settings.height, settings.dpi) == std::tie(width, height, dpi);
}

QSizeF inchesOf(const FigureSettings& settings) {
    constexpr Range millimetres{10, 2000};
    if (!FigureSettings::dpiRange.contains(settings.dpi)) {
        throw badInput(phrase("Figure", "the resolution must be from %1 to %2 dpi")
                           .with(FigureSettings::dpiRange.from, FigureSettings::dpiRange.to));
    }
    const QSizeF inches(settings.width.inches(settings.dpi), settings.height.inches(settings.dpi));
    for (const qreal side : {inches.width(), inches.height()}) {
        if (!millimetres.contains(qRound64(side * 25.4))) {
            throw badInput(
                phrase("Figure", "each side must be from %1 mm to %2 mm").with(millimetres.from, millimetres.to));
        }
    }
    return inches;
}

// 9 pt suits one or two columns of a paper, and 20 pt a slide. Well outside those sizes, the text follows the
// figure.
qreal pointsOf(const FigureSettings& settings) {
    const QSizeF millimetres = inchesOf(settings) * 25.4;
    const qreal ofColumn = std::min(millimetres.width() / 85, millimetres.height() / 50);
    const qreal ofSlide = std::min(millimetres.width() / 254, millimetres.height() / 140);
    if (ofColumn < 0.9) {
        return settings.fontSize.value_or(10 * ofColumn);
    }
    return settings.fontSize.value_or(ofSlide >= 1 ? 20 * ofSlide : std::max(9.0, 20 - (44 * (1 - ofSlide))));
}

int columnsOf(const FigureSettings& settings, int panels) {
    const QSizeF size = inchesOf(settings);
    const auto breadthOf = [&](int columns) {
        return std::min(size.width() / columns / 1.2, size.height() / rowsOf(panels, columns));
    };
    int best = 1;
    for (int columns = 2; columns <= panels; ++columns) {
        best = breadthOf(columns) > breadthOf(best) ? columns : best;
    }
    return std::min(settings.columns.value_or(best), panels);
}

void sizeForPanels(FigureSettings& settings, int panels, bool keepWidth) {
    const int fitting =
        keepWidth ? std::max(static_cast<int>(settings.width.inches(settings.dpi) * 25.4 / 70), 1) : 2;
    const int columns = std::min(settings.columns.value_or(panels == 3 && fitting == 2 ? 3 : fitting), panels);
    settings.width = keepWidth ? settings.width : Length{columns == 1 ? 85.0 : 170.0};
    settings.height = Length{10.0 + (52 * rowsOf(panels, columns))}.convertedTo(settings.width.unit, settings.dpi);
}

}  // namespace nimscope
