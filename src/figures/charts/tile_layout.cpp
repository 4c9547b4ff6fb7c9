#include "figures/charts/tile_layout.h"

#include <map>
#include <utility>

namespace nimscope {
namespace {

constexpr qreal gapAcross = 0.7;

// Grids need more, or they would run into each other.
qreal gapBelow(qreal height) { return height > 1 ? 0.7 : 0.3; }

using Line = std::vector<TileLayout::Tile>;

struct Shelf {
    std::vector<Line> lines;
    std::size_t shown = 0;

    [[nodiscard]] qreal height() const { return lines.front().front().place.height(); }
    [[nodiscard]] qreal pitch() const { return height() + gapBelow(height()); }
};

QSize squaresOf(const Items& state, StateType::Kind kind) {
    if (kind != StateType::Kind::Grid) {
        return {static_cast<int>(state.size()), 1};
    }
    const std::vector<ItemsView> rows = rowsOf(state);
    return {rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

std::map<int, Shelf> shelvesOf(std::span<const Items> states, StateType::Kind kind, qreal width) {
    std::map<int, Shelf> shelves;
    for (std::size_t index = 0; index < states.size(); ++index) {
        const QSize size = squaresOf(states[index], kind);
        if (size.width() + gapAcross > width) {
            continue;
        }
        std::vector<Line>& lines = shelves[kind == StateType::Kind::Grid ? size.height() : size.width()].lines;
        qreal left = lines.empty() ? width : lines.back().back().place.right() + gapAcross;
        if (left + size.width() + (gapAcross / 2) > width) {
            lines.emplace_back();
            left = gapAcross / 2;
        }
        lines.back().push_back({index, QRectF(QPointF(left, 0), size)});
    }
    return shelves;
}

// A line at a time to each in turn.
void shareHeight(std::map<int, Shelf>& shelves, qreal height) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (auto& [size, shelf] : shelves) {
            if (shelf.shown < shelf.lines.size() && shelf.pitch() <= height) {
                height -= shelf.pitch();
                ++shelf.shown;
                grew = true;
            }
        }
    }
}

}  // namespace

TileLayout::TileLayout(std::span<const Items> states, StateType::Kind kind, QSizeF room) {
    std::map<int, Shelf> shelves = shelvesOf(states, kind, room.width());
    shareHeight(shelves, room.height());
    qreal top = 0;
    for (const auto& [size, shelf] : shelves) {
        if (shelf.shown > 0) {
            groups.push_back({size, top + (shelf.pitch() / 2)});
        }
        for (const Line& line : std::span(shelf.lines).first(shelf.shown)) {
            for (const Tile& tile : line) {
                tiles.push_back({tile.state, tile.place.translated(0, top + (gapBelow(shelf.height()) / 2))});
            }
            top += shelf.pitch();
        }
    }
}

}  // namespace nimscope
