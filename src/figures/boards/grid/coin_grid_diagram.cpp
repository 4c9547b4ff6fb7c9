// The coins of Turning Corners. A board may have millions of moves, so nothing here lists them.
#include "common/wording.h"
#include "figures/boards/grid/square_diagram.h"
#include "model/boards/grid/coin_grid.h"
#include "model/support/search.h"
#include "model/values/products.h"

namespace nimscope {
namespace {

class CoinGridDiagram final : public SquareDiagram {
public:
    explicit CoinGridDiagram(Component game)
        : SquareDiagram(GridView(*game.state).rows(), GridView(*game.state).columns(), true),
          game_(std::move(game)),
          grid_(*game_.state) {}

    [[nodiscard]] QString nameOf(std::size_t square) const override {
        return toQString(nameOfCoin(grid_, square)) + ", " +
               toQString(game_.boardAs<Grid>().pieceOn(grid_, square).name);
    }

    [[nodiscard]] Move moveAt(std::size_t square) const override { return moveOf(Corners{square, square}); }
    [[nodiscard]] bool hasPieceOn(std::size_t square) const override { return grid_[square] == 1; }

    void paint(const Look& look) const override {
        const Stroke stroke{look.moveColor(), std::min(3 * look.hairline, unit() / 8)};
        std::vector<std::size_t> turned = look.picked();
        if (look.move()) {
            const std::array corners = cornersOf(*look.move()).squaresIn(grid_);
            turned.assign(corners.begin(), corners.end());
        }
        paintLastMove(look);
        if (look.move()) {
            look.canvas.box(QRectF(areaOf(turned.front()).center(), areaOf(turned.back()).center()), 0, {}, stroke);
        }
        for (std::size_t square = 0; square < grid_.size(); ++square) {
            paintCoin(look, square, std::ranges::count(turned, square) > 0 ? std::optional(stroke) : std::nullopt);
        }
        if (unit() >= 0.9 * look.em) {
            paintStars(look);
            paintDots(look);
            paintNames(look, true);
        }
    }

protected:
    [[nodiscard]] qreal largestUnit() const override { return 5.5; }

private:
    void paintLastMove(const Look& look) const {
        if (!look.isPlain() && !look.scene.played.empty() && cellOf(look.scene.played.front().move) == look.cell) {
            for (const std::size_t square : cornersOf(look.scene.played.front().move.move).squaresIn(grid_)) {
                look.canvas.box(areaOf(square), 0.15 * unit(), look.theme.lit);
            }
        }
    }

    // Where values are on show, a head has its own below its letter.
    void paintCoin(const Look& look, std::size_t square, const std::optional<Stroke>& ring) const {
        const bool heads = grid_[square] == 1;
        const QPointF centre = areaOf(square).center();
        const QColor fill = heads ? look.theme.gold : look.theme.card;
        look.canvas.disc(centre, 0.4 * unit(), fill,
                         ring.value_or(Stroke{heads ? fill.darker(135) : look.theme.stone,
                                              std::min(1.4 * look.hairline, unit() / 14)}));
        const bool valued = heads && look.layout.options().values && unit() >= 2.8 * look.em;
        if (unit() >= 1.1 * look.em) {
            look.canvas.text(centre - QPointF(0, valued ? 0.4 * look.em : 0), Qt::AlignHCenter, heads ? "H" : "T",
                             heads ? Qt::black : look.theme.muted,
                             unit() < 1.6 * look.em ? TextSize::Tiny : (heads ? TextSize::Bold : TextSize::Small));
        }
        if (valued) {
            look.canvas.text(centre + QPointF(0, 0.5 * look.em), Qt::AlignHCenter,
                             QString::number(nimProduct(square / grid_.columns(), square % grid_.columns())),
                             Qt::black, TextSize::Tiny);
        }
    }

    // On each head from which a move wins. Those moves are in the order of their heads.
    void paintStars(const Look& look) const {
        if (!look.scene.hasWinningMove(look.cell)) {
            return;
        }
        const SumMoveSet& winning = look.scene.analysis->winning(look.scene.mover);
        const qreal size = std::min(0.15 * unit(), 0.6 * look.em);
        MoveCount index = *winning.indexOf(*winning.firstIn(look.cell.component, 0));
        for (const MoveCount end = index + winning.countIn(look.cell.component, 0); index < end;) {
            const std::size_t head = cornersOf(winning.at(index).move).head;
            const QPointF corner = areaOf(head).topLeft() + (QPointF(size, size) * 1.1);
            look.canvas.disc(corner, size * 1.1, look.theme.card);
            look.canvas.star(corner, size, look.theme.win);
            index += countLeading(
                end - index, [&](MoveCount next) { return cornersOf(winning.at(index + next).move).head == head; });
        }
    }

    // In play, on each coin that can be picked next.
    void paintDots(const Look& look) const {
        if (!look.scene.legal || (look.scene.picked && look.scene.picked->cell != look.cell)) {
            return;
        }
        const std::vector<std::size_t> picked = look.picked();
        const qreal size = std::min(0.09 * unit(), 0.4 * look.em);
        for (std::size_t square = 0; square < grid_.size(); ++square) {
            const Corners corners = picked.empty() ? Corners{square, 0} : Corners{picked.front(), square};
            if (grid_[corners.head] == 1 && corners.isRectangleIn(grid_)) {
                look.canvas.disc(areaOf(square).bottomRight() - (QPointF(1, 1) * 0.2 * unit()), size,
                                 look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
            }
        }
    }

    Component game_;
    GridView grid_;
};

}  // namespace

template <>
BoardFigure makeFigure<Grid>();

template <>
BoardFigure makeFigure<CoinGrid>() {
    BoardFigure figure = makeFigure<Grid>();
    figure.diagram = [](const Component& game, std::size_t, const BoardOptions&) -> std::shared_ptr<Diagram> {
        return std::make_shared<CoinGridDiagram>(game);
    };
    return figure;
}

}  // namespace nimscope
