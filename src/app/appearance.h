#pragma once

#include <QFont>
#include <QObject>
#include <QPalette>

#include "figures/theme.h"

namespace nimscope {

// The palette, font and style sheet of the whole program.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Colours : std::uint8_t { System, Light, Dark };

    // Applies the colours that were chosen last.
    explicit Appearance(QObject* parent = nullptr);

    [[nodiscard]] Colours colours() const { return colours_; }
    void setColours(Colours colours);
    // Lines are measured in ems, so they thicken with the text.
    void setTextScale(qreal scale);
    // Call when the desktop's palette may have changed.
    void refresh();

private:
    void apply();

    Colours colours_;
    qreal textScale_ = 1;
};

[[nodiscard]] Theme currentTheme();

}  // namespace nimscope
