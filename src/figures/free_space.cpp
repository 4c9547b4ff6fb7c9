#include "figures/free_space.h"

#include <QtMath>
#include <algorithm>

namespace nimscope {

FreeSpace::FreeSpace(const QRectF& room, qreal grain)
    : room_(room),
      grain_(std::max(grain, std::max(room.width(), room.height()) / 2000)),
      size_(qFloor(room.width() / grain_) + 1, qFloor(room.height() / grain_) + 1),
      cells_(static_cast<std::size_t>(size_.width()) * size_.height()) {}

QRect FreeSpace::cellsOf(const QRectF& box) const {
    const QRectF inside = box.translated(-room_.topLeft());
    const auto cell = [this](qreal at, int count) { return qFloor(std::clamp(at / grain_, 0.0, count - 1.0)); };
    return {QPoint(cell(inside.left(), size_.width()), cell(inside.top(), size_.height())),
            QPoint(cell(inside.right(), size_.width()), cell(inside.bottom(), size_.height()))};
}

void FreeSpace::fill(const QRectF& box, Use use) {
    const QRect cells = cellsOf(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const auto first = cells_.begin() + (qsizetype{row} * size_.width()) + cells.left();
        std::for_each_n(first, cells.width(), [use](Use& cell) { cell = std::max(cell, use); });
    }
}

bool FreeSpace::hasAtMost(const QRectF& box, Use use) const {
    const QRect cells = cellsOf(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const auto first = cells_.begin() + (qsizetype{row} * size_.width()) + cells.left();
        if (std::any_of(first, first + cells.width(), [use](Use cell) { return cell > use; })) {
            return false;
        }
    }
    return true;
}

void FreeSpace::take(const QRectF& box) { fill(box, Use::Solid); }

void FreeSpace::takeForLabel(const QRectF& box) { fill(box, Use::Label); }

void FreeSpace::take(const QLineF& line, qreal width) {
    const int steps = stepsAlong(line);
    for (int step = 0; step < steps; ++step) {
        const QRectF piece(line.pointAt(step / static_cast<qreal>(steps)), line.pointAt((step + 1.0) / steps));
        fill(piece.normalized().marginsAdded(QMarginsF(1, 1, 1, 1) * width / 2), Use::Line);
    }
}

bool FreeSpace::isFree(const QRectF& box) const { return room_.contains(box) && hasAtMost(box, Use::None); }

bool FreeSpace::isFree(const QLineF& line) const { return hasAtMost(line, Use::Line); }

bool FreeSpace::crossesNoLabel(const QLineF& line) const { return hasAtMost(line, Use::Solid); }

bool FreeSpace::hasAtMost(const QLineF& line, Use use) const {
    const int steps = stepsAlong(line);
    for (int step = 0; step <= steps; ++step) {
        if (!hasAtMost(QRectF(line.pointAt(step / static_cast<qreal>(steps)), QSizeF(0, 0)), use)) {
            return false;
        }
    }
    return true;
}

}  // namespace nimscope
