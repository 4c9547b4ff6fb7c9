#include "model/boards/scripted/item_edits.h"

#include <algorithm>

namespace nimscope {
namespace {

// `change` gets the rows, each as a list of its own.
Items withRows(ItemsView grid, const auto& change) {
    std::vector<Items> rows;
    for (const ItemsView row : rowsOf(grid)) {
        rows.emplace_back(row.begin(), row.end());
    }
    change(rows);
    Items changed;
    for (const Items& row : rows) {
        changed.insert(changed.end(), row.begin(), row.end());
        changed.push_back(rowEnd);
    }
    return changed;
}

}  // namespace

GridPlace gridPlaceOf(ItemsView grid, std::size_t place) {
    const ItemsView earlier = grid.first(std::min(place, grid.size()));
    return {static_cast<std::size_t>(std::ranges::count(earlier, rowEnd)),
            static_cast<std::size_t>(std::find(earlier.rbegin(), earlier.rend(), rowEnd) - earlier.rbegin())};
}

std::size_t placeNear(ItemsView grid, GridPlace square) {
    const std::vector<ItemsView> rows = rowsOf(grid);
    if (rows.empty()) {
        return 0;
    }
    const ItemsView row = rows[std::min(square.row, rows.size() - 1)];
    return static_cast<std::size_t>(row.data() - grid.data()) +
           std::min(square.column, std::max<std::size_t>(row.size(), 1) - 1);
}

std::array<std::size_t, 2> sidesOf(ItemsView grid) {
    const std::vector<ItemsView> rows = rowsOf(grid);
    return {rows.size(), rows.empty() ? 0 : std::ranges::max(rows, {}, &ItemsView::size).size()};
}

Items resizedWord(ItemsView word, std::uint64_t length, Item blank) {
    if (length > limits::scriptItems) {
        throw pastLimit(tooManyItems());
    }
    Items resized(word.begin(), word.end());
    resized.resize(length, blank);
    return resized;
}

Items resizedGrid(ItemsView grid, std::uint64_t rows, std::uint64_t columns, Item blank) {
    if (std::max<Wide>(rows, 1) * (Wide{columns} + 1) > limits::scriptItems) {
        throw pastLimit(tooManyItems());
    }
    const std::size_t gained = columns - std::min<std::size_t>(columns, sidesOf(grid)[1]);
    return withRows(grid, [&](std::vector<Items>& all) {
        for (Items& row : all) {
            row.resize(std::min<std::size_t>(row.size() + gained, columns), blank);
        }
        all.resize(rows, Items(rows > 0 ? std::max<std::size_t>(columns, 1) : 0, blank));
    });
}

Items withNewRow(ItemsView grid, std::size_t row, Item blank) {
    return withRows(grid, [&](std::vector<Items>& rows) {
        const std::size_t length = row < rows.size() ? rows[row].size() : 1;
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(std::min(row + 1, rows.size())),
                    Items(length, blank));
    });
}

Items withNewColumn(ItemsView grid, std::size_t column, Item blank) {
    return withRows(grid, [&](std::vector<Items>& rows) {
        for (Items& row : rows) {
            if (column <= row.size()) {
                row.insert(row.begin() + static_cast<std::ptrdiff_t>(std::min(column + 1, row.size())), blank);
            }
        }
    });
}

Items withoutRow(ItemsView grid, std::size_t row) {
    return withRows(grid, [&](std::vector<Items>& rows) {
        if (row < rows.size()) {
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
        }
    });
}

Items withoutColumn(ItemsView grid, std::size_t column) {
    return withRows(grid, [&](std::vector<Items>& rows) {
        for (Items& row : rows) {
            if (column < row.size()) {
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    });
}

}  // namespace nimscope
