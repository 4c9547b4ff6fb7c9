#pragma once

#include <QMap>
#include <QRectF>
#include <QString>
#include <functional>
#include "model/support/pinned.h"

namespace nimscope {

// One thing that a widget paints, in words, for a screen reader.
struct PaintedPart {
    QString name;
    QString value;
    QString description;
    QRectF area;  // in the viewport
    bool current = false;
    // By QAccessibleActionInterface's names.
    QMap<QString, std::function<void()>> actions;
};

// What a widget has in view.
class PaintedParts : public Interface {
public:
    [[nodiscard]] virtual int partCount() = 0;
    [[nodiscard]] virtual PaintedPart part(int index) = 0;
};

}  // namespace nimscope
