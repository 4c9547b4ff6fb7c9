#pragma once

#include <QRectF>
#include <span>

#include "model/boards/scripted/items.h"

namespace nimscope {

// Sets lists, words or grids in lines, with one square for each item. Each length, or each number of rows, has
// lines of its own, the least at the top. Places are in squares, and y runs down.
struct TileLayout {
    struct Group {
        int size;      // that length or number
        qreal middle;  // of its first line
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
