#include "figures/board/diagram.h"

namespace nimscope {

std::optional<Move> Diagram::Look::move() const {
    return scene.move && cellOf(*scene.move) == cell ? std::optional(scene.move->move) : std::nullopt;
}

bool Diagram::Look::wins(const Move& move) const {
    return scene.analysis && scene.analysis->winning(scene.mover).contains({cell.component, move});
}

qreal Diagram::unitAt(qreal height, qreal em) const { return std::min(height / size().height(), 5 * em); }

qreal Diagram::widthAt(qreal height, qreal em) const { return size().width() * unitAt(height, em); }

void Diagram::place(const QRectF& area, qreal em) {
    unit_ = std::max(std::min(unitAt(area.height(), em), area.width() / size().width()), 0.01);
    origin_ = area.center() - (QPointF(size().width(), size().height()) * unit_ / 2);
}

std::shared_ptr<Diagram> makeDiagram(const Component& game, std::size_t cell, bool values) {
    switch (game.shape()) {
        case Shape::Grid:
            return makeGridDiagram(game, values);
        case Shape::Tree:
            return makeTreeDiagram(game);
        case Shape::Cakes:
            return makeCakeDiagram(game, cell);
        default:
            return nullptr;
    }
}

}  // namespace nimscope
