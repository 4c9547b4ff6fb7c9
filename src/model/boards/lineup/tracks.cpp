#include "model/boards/lineup/tracks.h"

#include <algorithm>

namespace nimscope {
namespace {

constexpr Count contentOf(Player owner) { return 1 + indexOf(owner); }

Message noCellZero() { return phrase("Strip", "the cells of this strip count from 1"); }
Message cellIsFull(Count cell) {
    return phrase("Strip", "cell %1 has a coin already, and holds only one").with(cell);
}

Grid::Setup setupOfLanes() {
    return {.pieces = {{0, '.', Piece::Look::Empty, phrase("Northcott", "empty")},
                       {contentOf(Player::Left), 'x', Piece::Look::Disc, phrase("Northcott", "Alice's checker"),
                        Player::Left},
                       {contentOf(Player::Right), 'o', Piece::Look::Tile, phrase("Northcott", "Bob's checker"),
                        Player::Right}},
            .start = Lanes::fresh};
}

}  // namespace

void Strip::read(Scanner& scanner, State& coins) const {
    const Scanner start = scanner.here();
    Counts::read(scanner, coins);
    std::ranges::sort(coins);
    if (coins.front() < firstCell()) {
        start.fail(noCellZero(), scanner.offset() - start.offset());
    }
    if (const auto twin = std::ranges::adjacent_find(coins); twin != coins.end() && !stacksCoins()) {
        start.fail(cellIsFull(*twin), scanner.offset() - start.offset());
    }
}

std::vector<Checker> Strip::checkersOf(StateView coins, std::size_t most) const {
    std::vector<Checker> checkers;
    for (const Count cell : coins.first(std::min(most, coins.size()))) {
        checkers.push_back({0, cell});
    }
    return checkers;
}

Move Strip::moveBy(StateView /*coins*/, Hop hop) const {
    return moveOf(Lowering{hop.from, hop.from - std::min(hop.from, hop.to)});
}

Hop Strip::hopOf(StateView /*coins*/, const Move& move) const {
    const auto [from, amount] = loweringOf(move);
    return {0, from, from - amount};
}

State Strip::withHop(State coins, Hop hop) const {
    coins.erase(std::ranges::lower_bound(coins, hop.from));
    return withCoin(std::move(coins), hop.to);
}

State Strip::withCoin(State coins, Count cell) const {
    if (cell > limits::count) {
        throw pastLimit(countTooLarge());
    }
    if (coins.size() == limits::cells) {
        throw pastLimit(tooManyCells());
    }
    if (cell < firstCell()) {
        throw badInput(noCellZero());
    }
    if (!stacksCoins() && std::ranges::binary_search(coins, cell)) {
        throw badInput(cellIsFull(cell));
    }
    coins.insert(std::ranges::lower_bound(coins, cell), cell);
    return coins;
}

State Strip::withoutCoin(State coins, Count cell) {
    if (coins.size() == 1) {
        throw badInput(phrase("Strip", "a strip needs at least one coin"));
    }
    coins.erase(std::ranges::lower_bound(coins, cell));
    return coins;
}

Lanes::Lanes()
    : Tracks({.name = phrase("Notation", "board %1"),
              .counts = {phrase("Board", "rows"), phrase("Board", "columns")}}),
      grid_(setupOfLanes(), 2) {}

State Lanes::fresh(Count rows, Count columns) {
    State state = makeGrid(rows, columns, 0);
    if (columns < 2) {
        throw badInput(phrase("Northcott", "a row needs at least two squares, one for each checker"));
    }
    for (std::size_t row = 0; row < rows; ++row) {
        setRow(state, row, {0, columns - 1});
    }
    return state;
}

std::array<std::size_t, 2> Lanes::columnsIn(GridView grid, std::size_t row) {
    std::array<std::size_t, 2> columns{};
    for (std::size_t column = 0; column < grid.columns(); ++column) {
        if (const Count content = grid[(row * grid.columns()) + column]; content > 0) {
            columns[content - 1] = column;
        }
    }
    return columns;
}

void Lanes::setRow(State& state, std::size_t row, std::array<std::size_t, 2> columns) {
    const std::size_t width = GridView(state).columns();
    for (std::size_t column = 0; column < width; ++column) {
        setSquare(state, (row * width) + column, 0);
    }
    for (const Player owner : bothPlayers) {
        setSquare(state, (row * width) + columns[indexOf(owner)], contentOf(owner));
    }
}

State Lanes::resized(StateView state, Count rows, Count columns) {
    State other = fresh(rows, columns);
    for (std::size_t row = 0; row < std::min<Count>(rows, GridView(state).rows()); ++row) {
        const auto [alice, bob] = columnsIn(GridView(state), row);
        setRow(other, row,
               {std::min<std::size_t>(alice, columns - (alice < bob ? 2 : 1)),
                std::min<std::size_t>(bob, columns - (alice < bob ? 1 : 2))});
    }
    return other;
}

void Lanes::read(Scanner& scanner, State& state) const {
    const Scanner start = scanner.here();
    grid_.read(scanner, state);
    const GridView grid(state);
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        std::array<std::size_t, 3> found{};
        for (std::size_t column = 0; column < grid.columns(); ++column) {
            ++found[grid[(row * grid.columns()) + column]];
        }
        if (found[contentOf(Player::Left)] != 1 || found[contentOf(Player::Right)] != 1) {
            start.fail(phrase("Northcott", "each row needs one x and one o, but row %1 has %2 and %3")
                           .with(row + 1, found[contentOf(Player::Left)], found[contentOf(Player::Right)]),
                       scanner.offset() - start.offset());
        }
    }
}

std::vector<Checker> Lanes::checkersOf(StateView state, std::size_t most) const {
    const GridView grid(state);
    std::vector<Checker> checkers;
    for (std::size_t square = 0; square < grid.size() && checkers.size() < most; ++square) {
        if (grid[square] > 0) {
            checkers.push_back(
                {square / grid.columns(), square % grid.columns(), grid_.pieceOn(grid, square).owner});
        }
    }
    return checkers;
}

Move Lanes::moveBy(StateView state, Hop hop) const {
    const std::size_t first = hop.row * GridView(state).columns();
    return {0, {first + hop.from, first + hop.to}};
}

Hop Lanes::hopOf(StateView state, const Move& move) const {
    const std::size_t columns = GridView(state).columns();
    return {move.places[0] / columns, move.places[0] % columns, move.places[1] % columns};
}

State Lanes::withHop(State state, Hop hop) const {
    const Move move = moveBy(state, hop);
    const Count displaced = GridView(state)[move.places[1]];
    setSquare(state, move.places[1], GridView(state)[move.places[0]]);
    setSquare(state, move.places[0], displaced);
    return state;
}

}  // namespace nimscope
