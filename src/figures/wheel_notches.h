#pragma once

#include <QWheelEvent>

namespace nimscope {

// Gathers a touchpad's many small turns into whole notches.
class WheelNotches {
public:
    struct Turn {
        int notches = 0;
        bool scrolls = false;  // sideways, or with Shift held
    };

    [[nodiscard]] Turn take(const QWheelEvent& event) {
        const QPoint angle = event.angleDelta();
        const bool sideways = qAbs(angle.x()) > qAbs(angle.y());
        angle_ += sideways ? angle.x() : angle.y();
        const int notches = angle_ / QWheelEvent::DefaultDeltasPerStep;
        angle_ %= QWheelEvent::DefaultDeltasPerStep;
        return {notches, sideways || event.modifiers().testFlag(Qt::ShiftModifier)};
    }

private:
    int angle_ = 0;
};

}  // namespace nimscope
