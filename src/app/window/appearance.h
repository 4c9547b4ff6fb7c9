#pragma once

#include <QObject>
#include <optional>

#include "figures/theme.h"

namespace nimscope {

// The palette, font and style sheet of the whole program.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Colours : std::uint8_t { System, Light, Dark, HighContrast };

    // Applies the colours that were chosen last.
    explicit Appearance(QObject* parent = nullptr);

    [[nodiscard]] Colours colours() const { return colours_; }
    void setColours(Colours colours);
    // Lines are measured in ems, so they thicken with the text.
    void setPresenting(std::optional<qreal> scale);
    void changeTextSize(int steps);
    // Call after a change of language, whose font may differ.
    void apply();
    // Call when the desktop's palette may have changed.
    void refresh();

private:
    Colours colours_;
    std::optional<qreal> presenting_;  // how much larger the text then is
};

[[nodiscard]] Theme currentTheme();

}  // namespace nimscope
