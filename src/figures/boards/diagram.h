#pragma once

#include <QCoreApplication>

#include "figures/canvas.h"
#include "figures/scene.h"
#include "figures/theme.h"

namespace nimscope {

class BoardLayout;

// All that it takes to draw one cell of a board.
struct Look {
    Canvas& canvas;
    const Scene& scene;
    const Theme& theme;
    const BoardLayout& layout;
    CellRef cell;
    qreal em = canvas.typeface().em();
    qreal hairline = canvas.typeface().hairline();

    [[nodiscard]] bool isPlain() const;
    [[nodiscard]] const Component& game() const { return scene.position[cell.component]; }
    // Returns the scene's move, if it is in this cell.
    [[nodiscard]] std::optional<Move> move() const {
        return scene.move && cellOf(*scene.move) == cell ? std::optional(scene.move->move) : std::nullopt;
    }
    // Returns the spots of this cell that have been picked for a move so far.
    [[nodiscard]] std::vector<std::size_t> picked() const {
        return scene.picked && scene.picked->cell == cell ? scene.picked->spots : std::vector<std::size_t>();
    }
    [[nodiscard]] bool wins(const Move& move) const {
        return scene.analysis && scene.analysis->winning(scene.mover).contains({cell.component, move});
    }
    [[nodiscard]] QColor moveColor() const { return scene.showsWinningMove() ? theme.win : theme.text; }
    [[nodiscard]] QColor moveTextColor() const { return scene.showsWinningMove() ? theme.winText : theme.text; }
    [[nodiscard]] QColor playerColor(Player player) const {
        return player == Player::Left ? theme.left : theme.right;
    }
};

// The picture of a cell that is more than a count: a grid, a tree or a cake. Its *spots* are what can be
// pointed at, such as squares and edges. It is laid out in units of its own, and scaled to fit its card.
class Diagram : public Interface {
public:
    // In units.
    [[nodiscard]] virtual QSizeF size() const = 0;
    // Returns the largest unit at which it fits.
    [[nodiscard]] qreal unitIn(QSizeF room, qreal em) const {
        return std::max(
            std::min({room.height() / size().height(), room.width() / size().width(), largestUnit() * em}), 0.01);
    }
    // In the middle of the area, or standing on its lower edge.
    void place(const QRectF& area, qreal unit, bool standing) {
        unit_ = unit;
        origin_ = area.center() - (QPointF(size().width(), size().height()) * unit / 2);
        origin_.setY(standing ? area.bottom() - (size().height() * unit) : origin_.y());
    }

    [[nodiscard]] virtual std::size_t spotCount() const = 0;
    [[nodiscard]] virtual QRectF areaOf(std::size_t spot) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> spotAt(QPointF point) const = 0;
    // Returns where an arrow key leads, or nothing at the rim.
    [[nodiscard]] virtual std::optional<std::size_t> neighbour(std::size_t /*spot*/, int /*key*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual QString nameOf(std::size_t spot) const = 0;
    // Returns the move, legal or not, that picking this spot and no other means.
    [[nodiscard]] virtual Move moveAt(std::size_t spot) const = 0;
    // Returns whether something lies on the spot that can be carried.
    [[nodiscard]] virtual bool hasPieceOn(std::size_t /*spot*/) const { return false; }
    // The values that are written in the picture.
    [[nodiscard]] virtual QStringList labels() const { return {}; }
    // Lines for below the card.
    [[nodiscard]] virtual QStringList captions() const { return {}; }
    // Whether the picture has the cell's value in it, so that the captions need not.
    [[nodiscard]] virtual bool statesValue() const { return false; }

    virtual void paint(const Look& look) const = 0;

protected:
    // In ems.
    [[nodiscard]] virtual qreal largestUnit() const { return 9; }
    [[nodiscard]] qreal unit() const { return unit_; }
    [[nodiscard]] QPointF toFigure(QPointF units) const { return origin_ + (units * unit_); }
    [[nodiscard]] QPointF toUnits(QPointF point) const { return (point - origin_) / unit_; }

private:
    QPointF origin_;
    qreal unit_ = 1;
};

}  // namespace nimscope
