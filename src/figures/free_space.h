#pragma once

#include <QLineF>
#include <QRectF>
#include <vector>

namespace nimscope {

// Where a label can still go. It is a coarse bitmap, so a question costs the same however much has been drawn, and
// it errs towards "taken".
class FreeSpace {
public:
    // Nothing outside `room` is free.
    FreeSpace(const QRectF& room, qreal grain);

    void take(const QRectF& box);
    void takeForLabel(const QRectF& box);
    // Another line may cross it, but no label may.
    void take(const QLineF& line, qreal width);

    [[nodiscard]] bool isFree(const QRectF& box) const;
    [[nodiscard]] bool isFree(const QLineF& line) const;
    [[nodiscard]] bool crossesNoLabel(const QLineF& line) const;

private:
    enum class Use : std::uint8_t { None, Line, Solid, Label };

    [[nodiscard]] QRect cellsOf(const QRectF& box) const;
    void fill(const QRectF& box, Use use);
    [[nodiscard]] bool hasAtMost(const QRectF& box, Use use) const;
    [[nodiscard]] bool hasAtMost(const QLineF& line, Use use) const;
    [[nodiscard]] int stepsAlong(const QLineF& line) const { return static_cast<int>(line.length() / grain_) + 1; }

    QRectF room_;
    qreal grain_;
    QSize size_;
    std::vector<Use> cells_;
};

}  // namespace nimscope
