#include "app/boards/board_input.h"

namespace nimscope {

Hit hitAt(const BoardLayout& layout, QPointF point) {
    using enum Hit::Part;
    if (layout.append().contains(point)) {
        return {Append, layout.cells().back().cell, 0, point};
    }
    for (const CellBox& box : layout.cells()) {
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
            const auto passed =
                std::count_if(box.counters.begin(), box.counters.end() - (box.counters.empty() ? 0 : 1),
                              [&](const CounterBox& counter) { return point.x() > counter.pieces.right(); });
            return {box.remove.contains(point) ? Remove : Card, box.cell, static_cast<std::size_t>(passed), point};
        }
    }
    return {};
}

}  // namespace nimscope
