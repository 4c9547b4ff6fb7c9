#include "app/boards/board_input.h"

namespace nimscope {
namespace {

// A click beside a thin chip counts, and one above the stack does not.
std::optional<Count> pieceAt(const CounterBox& counter, QPointF point) {
    const auto distanceTo = [point](const QRectF& piece) {
        return std::pair(std::max({piece.top() - point.y(), point.y() - piece.bottom(), 0.0}),
                         std::abs(piece.center().x() - point.x()));
    };
    const auto piece = std::ranges::min_element(counter.pieces, {}, distanceTo);
    return piece != counter.pieces.end() && distanceTo(*piece).first <= 0.2 * piece->height()
               ? std::optional<Count>(piece - counter.pieces.begin())
               : std::nullopt;
}

Hit hitInCard(const CellBox& box, QPointF point) {
    const auto isPassed = [&](const CounterBox& counter) {
        return box.inside ? !counter.lane.contains(point) : point.x() > counter.room.right();
    };
    const auto counter = std::ranges::find_if_not(box.counters, isPassed);
    Hit hit{box.remove.contains(point) ? Hit::Part::Remove : Hit::Part::Card, box.cell, 0, point};
    if (counter != box.counters.end()) {
        hit.counter = static_cast<std::size_t>(counter - box.counters.begin());
        hit.piece = pieceAt(*counter, point);
    } else if (!box.counters.empty()) {
        hit.counter = box.counters.size() - 1;
    }
    return hit;
}

}  // namespace

Hit hitAt(const BoardLayout& layout, QPointF point) {
    using enum Hit::Part;
    if (layout.append().contains(point)) {
        return {Append, layout.cells().back().cell, 0, point};
    }
    for (const CellBox& box : layout.cells()) {
        if (box.add.contains(point)) {
            return {Append, box.cell, box.counters.size(), point};
        }
        for (std::size_t index = 0; index < box.counters.size(); ++index) {
            const CounterBox& counter = box.counters[index];
            for (const auto& [rectangle, part] : {std::pair(counter.minus, Minus), std::pair(counter.plus, Plus),
                                                  std::pair(counter.number, Number)}) {
                if (rectangle.contains(point)) {
                    return {part, box.cell, index, point};
                }
            }
        }
        if (const std::optional<std::size_t> spot =
                box.diagram && !box.remove.contains(point) ? box.diagram->spotAt(point) : std::nullopt) {
            return {Spot, box.cell, 0, point, *spot};
        }
        if (box.card.contains(point)) {
            return hitInCard(box, point);
        }
    }
    return {};
}

}  // namespace nimscope
