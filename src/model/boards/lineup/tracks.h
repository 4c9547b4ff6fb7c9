#pragma once

#include "model/boards/grid/grid.h"
#include "model/boards/lineup/lineup.h"

// The kinds of board on which pieces slide along rows of cells.
namespace nimscope {

struct Checker {
    std::size_t row = 0;
    Count cell = 0;
    std::optional<Player> owner = {};  // a coin has none
};

struct Hop {
    std::size_t row = 0;
    Count from = 0;
    Count to = 0;
};

class Tracks : public Lineup {
public:
    using Lineup::Lineup;

    // Returns the first pieces, row by row and from left to right. There is one in every row.
    [[nodiscard]] virtual std::vector<Checker> checkersOf(StateView state, std::size_t most) const = 0;
    // Returns the move, legal or not. Its first place tells the piece.
    [[nodiscard]] virtual Move moveBy(StateView state, Hop hop) const = 0;
    [[nodiscard]] virtual Hop hopOf(StateView state, const Move& move) const = 0;
    // Puts a piece anywhere in its row, as the editor may. Throws Error if there is no room.
    [[nodiscard]] virtual State withHop(State state, Hop hop) const = 0;
};

// One strip of coins, whose state is their cells in rising order. A move is a Lowering.
class Strip final : public Tracks {
public:
    enum class Coins : std::uint8_t {
        Apart,    // the cells count from 1
        Stacked,  // they may share a cell, and the cells count from 0
    };

    explicit Strip(Coins coins) : Tracks({.name = phrase("Notation", "strip %1")}), coins_(coins) {}

    [[nodiscard]] bool stacksCoins() const { return coins_ == Coins::Stacked; }
    [[nodiscard]] Count firstCell() const { return stacksCoins() ? 0 : 1; }

    void read(Scanner& scanner, State& coins) const override;
    [[nodiscard]] std::vector<Checker> checkersOf(StateView coins, std::size_t most) const override;
    [[nodiscard]] Move moveBy(StateView coins, Hop hop) const override;
    [[nodiscard]] Hop hopOf(StateView coins, const Move& move) const override;
    [[nodiscard]] State withHop(State coins, Hop hop) const override;

    // These two are the editor's, and throw Error.
    [[nodiscard]] State withCoin(State coins, Count cell) const;
    [[nodiscard]] static State withoutCoin(State coins, Count cell);

private:
    Coins coins_;
};

// A board with one checker of each player in every row. Its states and moves are those of a Grid.
class Lanes final : public Tracks {
public:
    Lanes();

    // Returns the board with Alice's checkers on the left edge, and Bob's on the right. Throws Error.
    [[nodiscard]] static State fresh(Count rows, Count columns);
    // Returns the columns of Alice's checker and of Bob's.
    [[nodiscard]] static std::array<std::size_t, 2> columnsIn(GridView grid, std::size_t row);
    static void setRow(State& state, std::size_t row, std::array<std::size_t, 2> columns);
    // The checkers stay where they are, or come in as far as they must.
    [[nodiscard]] static State resized(StateView state, Count rows, Count columns);

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override {
        grid_.write(state, lead, text);
    }
    [[nodiscard]] Message locate(Message words, std::size_t number) const override {
        return grid_.locate(std::move(words), number);
    }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return grid_.pieces(); }
    [[nodiscard]] std::vector<Checker> checkersOf(StateView state, std::size_t most) const override;
    [[nodiscard]] Move moveBy(StateView state, Hop hop) const override;
    [[nodiscard]] Hop hopOf(StateView state, const Move& move) const override;
    // The two squares swap what they hold.
    [[nodiscard]] State withHop(State state, Hop hop) const override;

private:
    Grid grid_;
};

}  // namespace nimscope
