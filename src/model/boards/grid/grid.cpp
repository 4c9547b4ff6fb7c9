#include "model/boards/grid/grid.h"

#include <fmt/format.h>

#include <algorithm>

namespace nimscope {

State makeGrid(Count rows, Count columns, Count content) {
    if (rows == 0 || columns == 0) {
        throw badInput(phrase("Grid", "a board needs at least one row and one column"));
    }
    if (Wide{rows} * columns > limits::squares) {
        throw pastLimit(phrase("Grid", "a board can have at most %1 squares").with(limits::squares));
    }
    State grid(1 + (rows * columns), content);
    grid.front() = columns;
    return grid;
}

std::string columnName(std::size_t column) {
    return (column < 26 ? "" : columnName((column / 26) - 1)) + static_cast<char>('a' + (column % 26));
}

std::string GridView::nameOf(std::size_t square) const {
    return columnName(square % columns()) + std::to_string((square / columns()) + 1);
}

Grid::Grid(Setup setup, std::size_t picks)
    : BoardKind({phrase("Notation", "board %1"), 0, {phrase("Board", "rows"), phrase("Board", "columns")}}),
      setup_(std::move(setup)),
      picks_(picks) {}

void Grid::read(Scanner& scanner, State& state) const {
    if (!scanner.atDigit()) {
        readRows(scanner, state);
        return;
    }
    const Scanner start = scanner.here();
    const std::string rows = scanner.readDigits();
    if (!scanner.accept(U'x') && !scanner.accept(U'X') && !scanner.accept(U'×')) {
        scanner.failExpectingCharacter(phrase("Grid", "\"x\" between the rows and the columns, as in 3x4"));
    }
    const Count columns = scanner.readCount();
    try {
        state = startingBoard(parseCount(rows), columns);
    } catch (const Error& error) {
        start.fail(error.cause(), scanner.offset() - start.offset(), error.kind());
    }
}

void Grid::readRows(Scanner& scanner, State& state) const {
    std::string letters;
    for (const Piece& piece : setup_.pieces) {
        letters += fmt::format("{}\"{}\"", letters.empty() ? "" : ", ", piece.letter);
    }
    state = {0};
    do {
        const Scanner rowStart = scanner.here();
        const std::size_t before = state.size();
        do {
            const char32_t found = scanner.peek();
            const auto piece = std::ranges::find_if(setup_.pieces, [found](const Piece& one) {
                return found < 0x80 && std::tolower(static_cast<int>(found)) == std::tolower(one.letter);
            });
            if (piece == setup_.pieces.end()) {
                scanner.failExpectingCharacter(phrase("Grid", "a square: one of %1").with(userText(letters)));
            }
            if (state.size() > limits::squares) {
                scanner.fail(phrase("Grid", "a board can have at most %1 squares").with(limits::squares), 1,
                             Error::Kind::Limit);
            }
            scanner.accept(found);
            state.push_back(piece->content);
        } while (scanner.peek() != U'|' && scanner.peek() != U')' && scanner.peek() != Scanner::end);
        const std::size_t length = state.size() - before;
        if (before > 1 && length != state.front()) {
            rowStart.fail(
                phrase("Grid", "the first row has %1 squares, but this one has %2").with(state.front(), length),
                length);
        }
        state.front() = length;
    } while (scanner.accept(U'|'));
}

void Grid::write(StateView state, std::string_view lead, std::string& text) const {
    const GridView grid(state);
    text += lead;
    if (setup_.writesSize && std::ranges::equal(state, startingBoard(grid.rows(), grid.columns()))) {
        text += fmt::format("{}x{})", grid.rows(), grid.columns());
        return;
    }
    for (std::size_t square = 0; square < grid.size(); ++square) {
        text += square > 0 && square % grid.columns() == 0 ? "|" : "";
        text += pieceOn(grid, square).letter;
    }
    text += ')';
}

Message Grid::locate(Message words, std::size_t number) const {
    return phrase("Notation", "Board %1: %2").with(number, std::move(words));
}

const Piece& Grid::pieceOn(GridView grid, std::size_t square) const {
    return *std::ranges::find(setup_.pieces, grid[square], &Piece::content);
}

bool Grid::laysPieces() const {
    return std::ranges::none_of(setup_.pieces, [](const Piece& piece) { return piece.owner.has_value(); });
}

Grid::Picks Grid::picksOf(const Move& move) const { return {move.places.begin(), move.places.begin() + picks_}; }

std::map<std::size_t, std::vector<SumMove>> Grid::byNextPick(std::span<const SumMove> moves,
                                                             const Picks& begun) const {
    std::map<std::size_t, std::vector<SumMove>> next;
    for (const SumMove& move : moves) {
        Picks picks = picksOf(move.move);
        for (int order = 0; order < (setup_.eitherOrder ? 2 : 1); ++order, std::ranges::reverse(picks)) {
            if (begun.size() < picks.size() && std::equal(begun.begin(), begun.end(), picks.begin())) {
                next[picks[begun.size()]].push_back(move);
            }
        }
    }
    return next;
}

State Grid::startingBoard(Count rows, Count columns) const {
    return setup_.start != nullptr ? setup_.start(rows, columns)
                                   : makeGrid(rows, columns, setup_.pieces.front().content);
}

State Grid::withNextPiece(State state, std::size_t square) const {
    const std::size_t next = &pieceOn(GridView(state), square) - setup_.pieces.data() + 1;
    setSquare(state, square, setup_.pieces[next % setup_.pieces.size()].content);
    return state;
}

State Grid::resized(StateView state, Count rows, Count columns) const {
    const GridView grid(state);
    State larger = startingBoard(rows, columns);
    for (std::size_t square = 0; square < grid.size(); ++square) {
        if (square / grid.columns() < rows && square % grid.columns() < columns) {
            setSquare(larger, (square / grid.columns() * columns) + (square % grid.columns()), grid[square]);
        }
    }
    return larger;
}

}  // namespace nimscope
