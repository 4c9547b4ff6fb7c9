// A pair of heaps as a queen: the first is her column and the second her row, from 0 in the lower left corner.
#include <cmath>

#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

constexpr Count longestSide = 65;  // a longer one is drawn without its squares
constexpr qreal extent = 8;        // units
constexpr qreal rim = 0.45;

// In steps, so that the board stays put for a few moves.
Count sideOf(const Component& game, std::size_t cell) {
    return std::max<Count>(((std::max(game.count(cell, 0), game.count(cell, 1)) / 5) + 1) * 5, 10);
}

class QueenDiagram final : public Diagram {
public:
    QueenDiagram(Component game, std::size_t cell)
        : game_(std::move(game)),
          cell_(cell),
          side_(sideOf(game_, cell)),
          queen_{game_.count(cell, 0), game_.count(cell, 1)} {}

    [[nodiscard]] QSizeF size() const override { return {extent + rim, extent + rim}; }
    [[nodiscard]] std::size_t spotCount() const override { return side_ <= longestSide ? side_ * side_ : 0; }
    [[nodiscard]] QRectF areaOf(std::size_t square) const override {
        return squareOf(countsOfSquare(game_, cell_, square));
    }

    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override {
        const QPointF at = QPointF(point.x() - whole().left(), whole().bottom() - point.y()) / pitch();
        if (spotCount() == 0 || std::min(at.x(), at.y()) < 0 ||
            std::max(at.x(), at.y()) >= static_cast<qreal>(side_)) {
            return std::nullopt;
        }
        return (static_cast<std::size_t>(at.y()) * side_) + static_cast<std::size_t>(at.x());
    }

    [[nodiscard]] QString nameOf(std::size_t square) const override {
        const auto [first, second] = countsOfSquare(game_, cell_, square);
        return QString("(%1, %2)").arg(first).arg(second);
    }

    [[nodiscard]] bool hasPieceOn(std::size_t square) const override {
        return countsOfSquare(game_, cell_, square) == queen_;
    }

    // A square that she cannot reach means taking nothing.
    [[nodiscard]] Move moveAt(std::size_t square) const override {
        const auto [first, second] = countsOfSquare(game_, cell_, square);
        if (first <= queen_[0] && second <= queen_[1]) {
            const std::array taken{queen_[0] - first, queen_[1] - second};
            if (taken[0] == 0 || taken[1] == 0) {
                return moveOf(cell_, Take{taken[0] == 0 ? 1U : 0U, taken[0] + taken[1]});
            }
            return moveOf(cell_, Take{Take::both, taken[0] == taken[1] ? taken[0] : 0});
        }
        return moveOf(cell_, Take());
    }

    void paint(const Look& look) const override {
        paintSquares(look);
        const qreal mark = std::clamp(0.3 * pitch(), 0.15 * look.em, 0.55 * look.em);
        for (Count stack = 0; stack <= Take::both && spotCount() > 0; ++stack) {
            for (Take take{stack, 1}; take.from(0) <= queen_[0] && take.from(1) <= queen_[1]; ++take.amount) {
                if (look.wins(moveOf(cell_, take))) {
                    look.canvas.star(squareAfter(take).center(), 1.3 * mark, look.theme.win);
                } else if (look.scene.legal) {
                    look.canvas.disc(squareAfter(take).center(), 0.45 * mark, look.playerColor(look.scene.mover));
                }
            }
        }
        const QPointF queen = squareOf(queen_).center();
        if (const Take take = takeOf(look.move().value_or(Move()));
            take.amount > 0 && take.from(0) <= queen_[0] && take.from(1) <= queen_[1]) {
            const QPointF to = squareAfter(take).center();
            look.canvas.arrow(
                queen,
                to + ((queen - to) / QLineF(queen, to).length() * std::min(mark, QLineF(queen, to).length() / 2)),
                {look.moveColor(), 2.2 * look.hairline});
        }
        paintQueen(look, queen, std::max(0.9 * pitch(), 0.8 * look.em));
    }

private:
    [[nodiscard]] QRectF whole() const { return {toFigure({rim, 0}), QSizeF(extent, extent) * unit()}; }
    [[nodiscard]] qreal pitch() const { return extent * unit() / static_cast<qreal>(side_); }
    [[nodiscard]] QRectF squareOf(std::array<Count, 2> counts) const {
        return {whole().bottomLeft() +
                    (QPointF(static_cast<qreal>(counts[0]), -static_cast<qreal>(counts[1] + 1)) * pitch()),
                QSizeF(pitch(), pitch())};
    }
    [[nodiscard]] QRectF squareAfter(Take take) const {
        return squareOf({queen_[0] - take.from(0), queen_[1] - take.from(1)});
    }

    void paintSquares(const Look& look) const {
        QList<QRectF> dark;
        for (std::size_t square = 0; square < spotCount(); ++square) {
            if (((square / side_) + (square % side_)) % 2 == 0) {
                dark << areaOf(square);
            }
        }
        look.canvas.box(whole(), 0, look.theme.card);
        look.canvas.boxes(dark, look.theme.grid);
        look.canvas.box(whole(), 0, {}, {look.theme.stone, 1.4 * look.hairline});
        const Count step =
            pitch() >= 1.1 * look.em ? 1 : 5 * static_cast<Count>(std::ceil(0.24 * look.em / pitch()));
        for (Count n = 0; n < side_ && spotCount() > 0; n += step) {
            const QRectF square = squareOf({n, n});
            look.canvas.text({square.center().x(), whole().bottom() + (0.5 * look.em)}, Qt::AlignHCenter,
                             QString::number(n), look.theme.muted, TextSize::Tiny);
            look.canvas.text({whole().left() - (0.2 * look.em), square.center().y()}, Qt::AlignRight,
                             QString::number(n), look.theme.muted, TextSize::Tiny);
        }
    }

    static void paintQueen(const Look& look, QPointF centre, qreal size) {
        QPainterPath crown;
        crown.addPolygon(QPolygonF({{-0.32, 0.42},
                                    {-0.3, 0.2},
                                    {-0.45, -0.28},
                                    {-0.18, 0},
                                    {0, -0.4},
                                    {0.18, 0},
                                    {0.45, -0.28},
                                    {0.3, 0.2},
                                    {0.32, 0.42}}));
        crown.closeSubpath();
        look.canvas.shape(QTransform().translate(centre.x(), centre.y()).scale(size, size).map(crown),
                          look.theme.text, {look.theme.card, look.hairline});
        for (const QPointF tip : {QPointF(-0.43, -0.3), QPointF(0, -0.4), QPointF(0.43, -0.3)}) {
            look.canvas.disc(centre + (tip * size), 0.08 * size, look.theme.text);
        }
    }

    Component game_;
    std::size_t cell_;
    Count side_;
    std::array<Count, 2> queen_;
};

}  // namespace

std::shared_ptr<Diagram> makeQueenDiagram(const Component& game, std::size_t cell,
                                          const BoardOptions& /*options*/) {
    return game.cellCount() <= 3 ? std::make_shared<QueenDiagram>(game, cell) : nullptr;
}

std::array<Count, 2> countsOfSquare(const Component& game, std::size_t cell, std::size_t square) {
    return {square % sideOf(game, cell), square / sideOf(game, cell)};
}

}  // namespace nimscope
