#pragma once

#include <QCoreApplication>
#include <memory>

#include "figures/canvas.h"
#include "figures/scene.h"
#include "figures/theme.h"

namespace nimscope {

// The picture of a cell that is more than a count: a grid, a tree or a cake. Its *spots* are what can be
// pointed at, such as squares and edges. It is laid out in units of its own, and scaled to fit its card.
class Diagram {
public:
    struct Look {
        Canvas& canvas;
        const Scene& scene;
        const Theme& theme;
        CellRef cell;
        bool editing;
        bool values;

        // The scene's move, if it is in this cell.
        [[nodiscard]] std::optional<Move> move() const;
        [[nodiscard]] QColor moveColor() const { return scene.showsWinningMove() ? theme.win : theme.text; }
        [[nodiscard]] QColor playerColor(Player player) const {
            return player == Player::Left ? theme.left : theme.right;
        }
        [[nodiscard]] bool isLegal(const Move& move) const {
            return scene.isLegal && scene.isLegal({cell.component, move});
        }
        [[nodiscard]] bool wins(const Move& move) const;
    };

    Diagram() = default;
    Diagram(const Diagram&) = delete;
    Diagram& operator=(const Diagram&) = delete;
    virtual ~Diagram() = default;

    // In units.
    [[nodiscard]] virtual QSizeF size() const = 0;
    // The width that it would fill at this height.
    [[nodiscard]] qreal widthAt(qreal height, qreal em) const;
    [[nodiscard]] qreal heightAt(qreal width) const { return width * size().height() / size().width(); }
    void place(const QRectF& area, qreal em);

    [[nodiscard]] virtual std::size_t spotCount() const = 0;
    [[nodiscard]] virtual QRectF areaOf(std::size_t spot) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> spotAt(QPointF point) const = 0;
    // Where an arrow key leads. Empty at the rim.
    [[nodiscard]] virtual std::optional<std::size_t> neighbour(std::size_t spot, int key) const = 0;
    [[nodiscard]] virtual QString nameOf(std::size_t spot) const = 0;
    // What picking the spot could mean, legal or not. It is never empty.
    [[nodiscard]] virtual std::vector<Move> movesAt(std::size_t spot,
                                                    const std::function<bool(const Move&)>& isLegal) const = 0;
    // Lines for below the card.
    [[nodiscard]] virtual QStringList captions() const { return {}; }

    virtual void paint(const Look& look) const = 0;

protected:
    [[nodiscard]] qreal unit() const { return unit_; }
    [[nodiscard]] QPointF toFigure(QPointF units) const { return origin_ + (units * unit_); }
    [[nodiscard]] QPointF toUnits(QPointF point) const { return (point - origin_) / unit_; }

private:
    [[nodiscard]] qreal unitAt(qreal height, qreal em) const;

    QPointF origin_;
    qreal unit_ = 1;
};

// Null for a shape that has none.
[[nodiscard]] std::shared_ptr<Diagram> makeDiagram(const Component& game, std::size_t cell, bool values);
[[nodiscard]] std::shared_ptr<Diagram> makeGridDiagram(const Component& game, bool values);
[[nodiscard]] std::shared_ptr<Diagram> makeTreeDiagram(const Component& game);
[[nodiscard]] std::shared_ptr<Diagram> makeCakeDiagram(const Component& game, std::size_t cell);

}  // namespace nimscope
