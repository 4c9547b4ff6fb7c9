// Cutcake. The spots are the lines between rows, and then those between columns.
#include <algorithm>
#include <cmath>

#include "figures/boards/board_figure.h"
#include "model/boards/counts/counts.h"

namespace nimscope {
namespace {

// A longer side is drawn at this length, without its lines.
constexpr Count longestSide = 32;
constexpr qreal crumb = 0.6;  // units: the side of one square

class CakeDiagram final : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CakeDiagram)

public:
    CakeDiagram(const Component& game, std::size_t cell)
        : cell_(cell), counts_{game.count(cell, 0), game.count(cell, 1)} {}

    [[nodiscard]] QSizeF size() const override { return {lengthOf(1) + 0.5, lengthOf(0) + 0.5}; }
    [[nodiscard]] std::size_t spotCount() const override { return linesOf(0) + linesOf(1); }

    [[nodiscard]] QRectF areaOf(std::size_t spot) const override {
        const auto [side, offset] = cutAt(spot);
        const QLineF line = lineOf(side, offset);
        return QRectF(line.p1(), line.p2()).marginsAdded(QMarginsF(1, 1, 1, 1) * 0.25 * crumb * unit());
    }

    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override {
        std::optional<std::size_t> nearest;
        qreal least = crumb * unit() / 2;
        for (std::size_t spot = 0; spot < spotCount() && whole().contains(point); ++spot) {
            const QPointF away = areaOf(spot).center() - point;
            if (const qreal distance = std::abs(cutAt(spot).first == 0 ? away.y() : away.x()); distance < least) {
                least = distance;
                nearest = spot;
            }
        }
        return nearest;
    }

    [[nodiscard]] QString nameOf(std::size_t spot) const override {
        const auto [side, offset] = cutAt(spot);
        return (side == 0 ? tr("the line below row %1") : tr("the line after column %1")).arg(offset);
    }

    [[nodiscard]] Move moveAt(std::size_t spot) const override {
        const auto [side, offset] = cutAt(spot);
        return moveOf(cell_, Slice{side, std::min(offset, counts_[side] - offset)});
    }

    void paint(const Look& look) const override {
        look.canvas.box(whole(), 0.1 * unit(), mix(look.theme.card, look.theme.gold, 0.3F),
                        {look.theme.gold.darker(135), 1.5 * look.hairline});
        for (std::size_t spot = 0; spot < spotCount(); ++spot) {
            const auto [side, offset] = cutAt(spot);
            const QLineF line = lineOf(side, offset);
            look.canvas.line(
                line.p1(), line.p2(),
                {look.playerColor(side == 1 ? Player::Left : Player::Right), look.hairline, side == 0});
            if (look.wins(moveAt(spot))) {
                look.canvas.star(line.p1() - (side == 0 ? QPointF(0.14, 0) : QPointF(0, 0.14)) * unit(),
                                 std::min(0.13 * unit(), 0.4 * look.em), look.theme.win);
            }
        }
        if (const auto [side, part] = sliceOf(look.move().value_or(Move())); look.move() && part < counts_[side]) {
            const QLineF line = lineOf(side, look.scene.hoveredSpot ? cutAt(*look.scene.hoveredSpot).second : part);
            look.canvas.line(line.p1(), line.p2(),
                             look.scene.flight ? Stroke{look.theme.cell,
                                                        (2 * look.hairline) + (0.3 * unit() * *look.scene.flight)}
                                               : Stroke{look.moveColor(), 4 * look.hairline});
        }
    }

private:
    // A side is 0 for the rows and 1 for the columns.
    [[nodiscard]] qreal lengthOf(Count side) const {
        return crumb * static_cast<qreal>(std::min(counts_[side], longestSide));
    }

    [[nodiscard]] std::size_t linesOf(Count side) const {
        return counts_[side] > longestSide || counts_[0] == 0 || counts_[1] == 0 ? 0 : counts_[side] - 1;
    }

    [[nodiscard]] std::pair<Count, Count> cutAt(std::size_t spot) const {
        return spot < linesOf(0) ? std::pair<Count, Count>(0, spot + 1)
                                 : std::pair<Count, Count>(1, spot - linesOf(0) + 1);
    }

    [[nodiscard]] QRectF whole() const { return {toFigure({0.3, 0.3}), QSizeF(lengthOf(1), lengthOf(0)) * unit()}; }

    [[nodiscard]] QLineF lineOf(Count side, Count offset) const {
        const qreal share = static_cast<qreal>(offset) / static_cast<qreal>(counts_[side]);
        const QRectF cake = whole();
        return side == 0 ? QLineF(cake.topLeft(), cake.topRight()).translated(0, share * cake.height())
                         : QLineF(cake.topLeft(), cake.bottomLeft()).translated(share * cake.width(), 0);
    }

    std::size_t cell_;
    std::array<Count, 2> counts_;
};

}  // namespace

template <>
BoardFigure makeFigure<Cakes>() {
    return {.besideDiagrams = 5,
            .diagram = [](const Component& game, std::size_t cell, const BoardOptions& /*options*/)
                -> std::shared_ptr<Diagram> { return std::make_shared<CakeDiagram>(game, cell); }};
}

}  // namespace nimscope
