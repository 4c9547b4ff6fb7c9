#pragma once

#include <QRectF>
#include <span>

#include "model/boards/scripted/items.h"

namespace nimscope {

// Sets lists, words or grids in lines, with one square for each item. Each size has lines of its own, the smallest
// at the top. Lengths are in squares, and y runs down.
struct TileLayout {
    struct Group {
        QSize size;  // of each of its states
        qreal top;
    };
    struct Tile {
        std::size_t state;
        QRectF place;
    };

    // What finds no room is left out, from the end of each group and then from the last group on.
    TileLayout(std::span<const Items> states, StateType::Kind kind, QSizeF room);

    std::vector<Group> groups;
    std::vector<Tile> tiles;
};

}  // namespace nimscope
