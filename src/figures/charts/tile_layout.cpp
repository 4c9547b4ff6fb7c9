#include "figures/charts/tile_layout.h"

#include <algorithm>
#include <map>

namespace nimscope {
namespace {

constexpr qreal gapAcross = 0.7;
constexpr qreal gapDown = 0.35;

struct Shelf {
    QSize size;
    std::vector<std::size_t> states = {};
    std::size_t perLine = 0;
    std::size_t lines = 0;
};

QSize squaresOf(const Items& state, StateType::Kind kind) {
    if (kind != StateType::Kind::Grid) {
        return {static_cast<int>(state.size()), 1};
    }
    const std::vector<ItemsView> rows = rowsOf(state);
    return {rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

std::vector<Shelf> shelvesOf(std::span<const Items> states, StateType::Kind kind, qreal width) {
    std::map<std::pair<int, int>, Shelf> bySize;
    for (std::size_t index = 0; index < states.size(); ++index) {
        const QSize size = squaresOf(states[index], kind);
        bySize.try_emplace({size.width() * size.height(), size.height()}, Shelf{size})
            .first->second.states.push_back(index);
    }
    std::vector<Shelf> shelves;
    for (auto& [order, shelf] : bySize) {
        shelf.perLine = static_cast<std::size_t>(width / (shelf.size.width() + gapAcross));
        if (shelf.perLine > 0) {
            shelves.push_back(std::move(shelf));
        }
    }
    return shelves;
}

// A line at a time to each in turn.
void shareLines(std::vector<Shelf>& shelves, qreal height) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (Shelf& shelf : shelves) {
            if (shelf.lines * shelf.perLine < shelf.states.size() && shelf.size.height() + gapDown <= height) {
                height -= shelf.size.height() + gapDown;
                ++shelf.lines;
                grew = true;
            }
        }
    }
}

}  // namespace

TileLayout::TileLayout(std::span<const Items> states, StateType::Kind kind, QSizeF room) {
    std::vector<Shelf> shelves = shelvesOf(states, kind, room.width());
    shareLines(shelves, room.height());
    qreal top = gapDown / 2;
    for (const Shelf& shelf : shelves) {
        if (shelf.lines > 0) {
            groups.push_back({shelf.size, top});
        }
        const QSizeF pitch = QSizeF(shelf.size) + QSizeF(gapAcross, gapDown);
        for (std::size_t index = 0; index < std::min(shelf.states.size(), shelf.lines * shelf.perLine); ++index) {
            const std::size_t line = index / shelf.perLine;
            const QPointF corner((gapAcross / 2) + (static_cast<qreal>(index % shelf.perLine) * pitch.width()),
                                 top + (static_cast<qreal>(line) * pitch.height()));
            tiles.push_back({shelf.states[index], QRectF(corner, shelf.size)});
        }
        top += static_cast<qreal>(shelf.lines) * pitch.height();
    }
}

}  // namespace nimscope
