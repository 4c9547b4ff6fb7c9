#include "model/games/corners_argument.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace nimscope {
namespace {

using enum Tableau::Look;

Tableau::Entry entryOf(std::uint64_t number, Tableau::Look look = Plain) {
    return {math(std::to_string(number)), look};
}

// Those in row 0 or column 0 have no move, and are worth 0. The last comes first.
std::vector<std::size_t> headsOf(GridView grid) {
    std::vector<std::size_t> heads;
    for (std::size_t square = grid.size(); square-- > grid.columns();) {
        if (grid[square] == 1 && square % grid.columns() > 0) {
            heads.push_back(square);
        }
    }
    return heads;
}

Tableau tableOfProducts(const std::vector<Count>& rows, const std::vector<Count>& columns, Message caption,
                        const std::function<bool(Count row, Count column)>& isLit) {
    Tableau table{.rows = {{{userText("⊗"), Label}}}, .caption = std::move(caption)};
    for (const Count column : columns) {
        table.rows.front().push_back(entryOf(column, Label));
    }
    for (const Count row : rows) {
        table.rows.push_back({entryOf(row, Label)});
        for (const Count column : columns) {
            table.rows.back().push_back(entryOf(nimProduct(row, column), isLit(row, column) ? Lit : Plain));
        }
    }
    return table;
}

// As many lines as a picture has room for, up to this one. Line 0 is all zeros, and is left out if there are
// others.
std::vector<Count> linesUpTo(Count last, Count room) {
    std::vector<Count> lines;
    for (Count line = last > room ? last - room + 1 : std::min<Count>(last, 1); line <= last; ++line) {
        lines.push_back(line);
    }
    return lines;
}

std::vector<Count> powersIn(Count number) {
    std::vector<Count> powers;
    for (; number != 0; number &= number - 1) {
        powers.push_back(Count{1} << std::countr_zero(number));
    }
    return powers;
}

Step tartanStep(GridView grid, std::size_t example) {
    const Count lastColumn = std::min<Count>(grid.columns() - 1, std::max<Count>(example % grid.columns(), 8));
    const Count lastRow = std::min<Count>(grid.rows() - 1, std::max<Count>(example / grid.columns(), 5));
    return {
        phrase("Corners", "The Tartan theorem"),
        {phrase("Corners", "So a head is worth the nim product of those two values: row ⊗ column.")},
        {},
        tableOfProducts(linesUpTo(lastRow, 5), linesUpTo(lastColumn, 8), phrase("Corners", "boxed: a head"),
                        [grid](Count row, Count column) { return grid[(row * grid.columns()) + column] == 1; })};
}

// The head with the most of them shows the method best.
int termsOf(GridView grid, std::size_t head) {
    return std::popcount(head / grid.columns()) * std::popcount(head % grid.columns());
}

Step productStep(GridView grid, std::size_t head) {
    const Count row = head / grid.columns();
    const Count column = head % grid.columns();
    return {phrase("Corners", "The nim product"),
            {phrase("Corners", "Different numbers among 2, 4, 16, 256, … multiply as usual, and each times itself "
                               "is 3/2 of itself. For any others, multiply out, and add by the nim-sum."),
             phrase("Corners", "For %1 ⊗ %2, split both into powers of 2. These products have the nim-sum %3.")
                 .with(row, column, nimProduct(row, column))},
            {},
            tableOfProducts(powersIn(row), powersIn(column), {}, [](Count, Count) { return false; })};
}

Step sumStep(GridView grid, const std::vector<std::size_t>& heads) {
    constexpr std::size_t mostRows = 6;
    Explained::Terms terms;
    const std::uint64_t total = worthOfHeads(grid);
    std::uint64_t others = total;
    for (const std::size_t head : std::span(heads).first(heads.size() > mostRows ? mostRows - 1 : heads.size())) {
        terms.emplace_back(userText(fmt::format("{} ⊗ {}", head / grid.columns(), head % grid.columns())),
                           worthOfHead(grid, head));
        others ^= terms.back().second;
    }
    if (heads.size() > mostRows) {
        terms.emplace_back(phrase("Why", "%1 others").with(heads.size() - terms.size()), others);
    }
    terms.emplace_back(phrase("Why", "nim-sum"), total);
    return {phrase("Corners", "Add up the heads"),
            {phrase("Corners", "The board's SG value is the nim-sum of its heads: %1. Those in row 0 or column 0 "
                               "are worth 0.")
                 .with(total)},
            {},
            binaryLedger(terms)};
}

}  // namespace

std::uint64_t worthOfHeads(GridView grid) {
    std::uint64_t sum = 0;
    for (const std::size_t head : headsOf(grid)) {
        sum ^= worthOfHead(grid, head);
    }
    return sum;
}

// The nim product distributes over the nim-sum.
std::uint64_t worthOfCorners(GridView grid, Corners corners) {
    return nimProduct((corners.head / grid.columns()) ^ (corners.opposite / grid.columns()),
                      (corners.head % grid.columns()) ^ (corners.opposite % grid.columns()));
}

std::vector<Step> CornersArgument::stepsToValue(StateView cell) const {
    const GridView grid(cell);
    const std::vector<std::size_t> heads = headsOf(grid);
    if (heads.empty()) {
        return {};
    }
    return {
        {phrase("Why", "A head is a game"),
         {phrase("Turning", "Turning a coin to tails is as good as adding a second head there, because two equal "
                            "games cancel. So each head is a game of its own.")}},
        {phrase("Corners", "Down and across"),
         {phrase("Corners", "In Twins, you turn two coins of a line, the later one from heads to tails. A head "
                            "at place n is a Nim heap, and is worth n."),
          phrase("Corners", "A move here is a move of Twins among the rows, and another among the columns. It "
                            "turns the coins where those lines cross, like the threads of a tartan.")}},
        tartanStep(grid, heads.front()),
        productStep(grid, std::ranges::max(heads, {}, [&](std::size_t head) { return termsOf(grid, head); })),
        sumStep(grid, heads)};
}

std::vector<Step> CornersArgument::stepsToWinner(StateView cell, const Message& mover) const {
    std::vector<Step> steps = stepsToValue(cell);
    if (!steps.empty()) {
        const std::uint64_t sum = worthOfHeads(GridView(cell));
        steps.push_back(
            {phrase("Why", "Who wins"),
             {sum != 0 ? phrase("Why", "The nim-sum %1 is not 0, so some move makes it 0. %2 is to move, and wins.")
                             .with(sum, mover)
                       : phrase("Why", "The nim-sum is 0, and every move spoils that. %1 is to move, and loses.")
                             .with(mover)}});
    }
    return steps;
}

Step CornersArgument::stepAfter(StateView cell, const Move& move) const {
    const GridView grid(cell);
    const auto [head, opposite] = cornersOf(move);
    const std::uint64_t before = worthOfHeads(grid);
    const std::uint64_t change = worthOfCorners(grid, cornersOf(move));
    return {
        {},
        {phrase("Corners", "The four corners have the nim-sum %1, so the board goes from %2 to %3.")
             .with(change, before, before ^ change)},
        {},
        tableOfProducts({opposite / grid.columns(), head / grid.columns()},
                        {opposite % grid.columns(), head % grid.columns()}, {}, [](Count, Count) { return true; })};
}

}  // namespace nimscope
