#pragma once

#include "model/core/board_kind.h"
#include "model/values/player.h"

#include <map>

namespace nimscope {

// A grid's state is the number of its columns, and then what lies on each square, row by row. Squares count from 0.
class GridView {
public:
    explicit GridView(StateView state) : state_(state) {}

    [[nodiscard]] std::size_t columns() const { return state_.front(); }
    [[nodiscard]] std::size_t rows() const { return size() / columns(); }
    [[nodiscard]] std::size_t size() const { return state_.size() - 1; }
    [[nodiscard]] Count operator[](std::size_t square) const { return state_[square + 1]; }

    // Returns the square so many rows down and columns to the right, if the grid has it.
    [[nodiscard]] std::optional<std::size_t> step(std::size_t square, int down, int right) const {
        const std::size_t row = (square / columns()) + down;
        const std::size_t column = (square % columns()) + right;
        return row < rows() && column < columns() ? std::optional((row * columns()) + column) : std::nullopt;
    }
    // Returns a name such as "b3": a letter for the column, and the row counted from the top.
    [[nodiscard]] std::string nameOf(std::size_t square) const;

private:
    StateView state_;
};

inline void setSquare(State& grid, std::size_t square, Count content) { grid[square + 1] = content; }
// Throws Error past the limit on squares.
[[nodiscard]] State makeGrid(Count rows, Count columns, Count content);
// Returns a to z, then aa, ab and so on.
[[nodiscard]] std::string columnName(std::size_t column);

// A move that pushes over the piece on one square. It falls to the left, which is -1, or to the right, which is 1.
[[nodiscard]] constexpr Move toppling(std::size_t square, int fall) { return {0, {square, fall < 0 ? 0U : 1U}}; }
[[nodiscard]] constexpr std::size_t toppledBy(const Move& move) { return move.places[0]; }
[[nodiscard]] constexpr int fallOf(const Move& move) { return move.places[1] == 0 ? -1 : 1; }

// One of the things that may lie on a square. An empty square is one too.
struct Piece {
    // An arrowhead points away from its owner's side, and bears its letter. A domino stands on end.
    enum class Look : std::uint8_t { Empty, Block, Disc, Tile, Arrowhead, Domino };

    Count content;  // what the state holds for it
    char letter;    // in the notation
    Look look;
    Message name;
    std::optional<Player> owner = {};
};

// A grid of squares, with the pieces that one game declares. The places of a move are the squares that a player
// picks to make it.
class Grid : public BoardKind {
public:
    using Picks = std::vector<std::size_t>;

    struct Setup {
        std::vector<Piece> pieces;  // in the order in which the editor goes through them
        // Makes the board that "3x4" stands for. Without it, that is filled with the first piece.
        State (*start)(Count rows, Count columns) = nullptr;
        bool writesSize = false;   // whether such a board is also written as "3x4"
        bool eitherOrder = false;  // whether a move's squares may be picked from the last to the first as well
    };

    // `picks` is the number of squares in a move.
    Grid(Setup setup, std::size_t picks);

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message locate(Message words, std::size_t number) const override;

    [[nodiscard]] const std::vector<Piece>& pieces() const { return setup_.pieces; }
    [[nodiscard]] const Piece& pieceOn(GridView grid, std::size_t square) const;
    // Returns whether a move lays something down. If not, it moves a piece that belongs to a player.
    [[nodiscard]] bool laysPieces() const;
    // Returns whether the pieces are standing dominoes, and the moves are made by toppling().
    [[nodiscard]] bool topplesPieces() const { return setup_.pieces.front().look == Piece::Look::Domino; }
    [[nodiscard]] std::size_t picksInMove() const { return picks_; }
    // Returns the squares of a move, in the order of its places.
    [[nodiscard]] Picks picksOf(const Move& move) const;
    // Returns each square that can be picked after `begun` on the way to one of `moves`, with the moves that it
    // leaves.
    [[nodiscard]] std::map<std::size_t, std::vector<SumMove>> byNextPick(std::span<const SumMove> moves,
                                                                         const Picks& begun) const;

    // These two are the editor's.
    [[nodiscard]] State withNextPiece(State state, std::size_t square) const;
    [[nodiscard]] State resized(StateView state, Count rows, Count columns) const;

private:
    [[nodiscard]] State startingBoard(Count rows, Count columns) const;
    void readRows(Scanner& scanner, State& state) const;

    Setup setup_;
    std::size_t picks_;
};

}  // namespace nimscope
