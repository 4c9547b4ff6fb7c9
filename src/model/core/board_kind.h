#pragma once

#include <optional>

#include "model/core/move.h"
#include "model/support/pinned.h"
#include "model/support/scanner.h"

namespace nimscope {

class Position;

// What a position looks like: how a list of counts falls into cells, and how it is read, written and named.
// A kind knows no rule of any game. Each one lives in a folder of model/boards.
class BoardKind : public Interface {
public:
    struct Cells {
        Message name;                      // such as "heap %1"; cells of one name are numbered together
        std::size_t width = 0;             // the counts in one cell, or 0 if the whole state is one cell
        std::vector<Message> counts = {};  // what they are called, if there are several
        Message nameInRow = {};            // such as "pile %1 of row %2"; only a row has this
        std::size_t firstInRow = 0;        // each row is numbered afresh, from here
        Count fresh = 0;                   // each count of a new cell
        bool typed = true;                 // whether a count is any number that a person may type
        bool varying = false;              // the cells have no one width, and each starts with its own length
    };

    explicit BoardKind(Cells cells) : cells_(std::move(cells)) {}

    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] std::size_t width() const { return cells_.width; }
    // Returns whether a state is one cell, whatever it holds.
    [[nodiscard]] bool isOneCell() const { return width() == 0 && !cells_.varying; }
    [[nodiscard]] std::size_t cellsIn(StateView state) const {
        return width() > 0 ? state.size() / width() : unevenCellsIn(state);
    }
    [[nodiscard]] StateView cellOf(StateView state, std::size_t cell) const {
        return width() > 0 ? state.subspan(cell * width(), width()) : unevenCellOf(state, cell);
    }
    // Returns the state with `cells`, of which there may be any number, in the place of one cell.
    [[nodiscard]] State withCellReplaced(StateView state, std::size_t cell, StateView cells) const;
    // Returns whether each cell is a term of the notation, as in coins(5,1) + coins(4,0).
    [[nodiscard]] bool isTermPerCell() const { return width() > 1 || cells_.varying; }
    // In a row, a cell is not a game. Each piece in it is one, which depends only on the cell's place.
    [[nodiscard]] bool isRow() const { return !cells_.nameInRow.empty(); }

    // Appends what stands between a term's brackets to `state`. Throws Error, with the place.
    virtual void read(Scanner& scanner, State& state) const = 0;
    // Appends the terms that spell the state to `text`. Each starts with `lead`, such as " + nim(".
    virtual void write(StateView state, std::string_view lead, std::string& text) const = 0;

    // Returns a name such as "pile 3".
    [[nodiscard]] virtual Message nameOf(const Position& position, CellRef cell) const;
    // Adds the cell's number to the words for a move in a sum, if such words do not have it already.
    [[nodiscard]] virtual Message locate(Message words, std::size_t /*number*/) const { return words; }
    // Returns the cells that an explanation points at for a move, with the move's own cell first.
    [[nodiscard]] virtual std::vector<std::size_t> cellsOf(const Move& move) const { return {move.cell}; }
    // Returns why the board has no room for a move under any rules, or nothing if it has.
    [[nodiscard]] virtual std::optional<Message> whyImpossible(StateView /*state*/, const Move& /*move*/) const {
        return std::nullopt;
    }
    // Returns the n under which the cell is found in its game's table. The game must have one.
    [[nodiscard]] virtual Count tableRowOf(StateView state, std::size_t cell) const { return state[cell]; }
    // Returns the state with the players swapped, on a kind of board that shows no minus sign.
    [[nodiscard]] virtual std::optional<State> negative(StateView /*state*/) const { return std::nullopt; }

private:
    [[nodiscard]] std::size_t unevenCellsIn(StateView state) const;
    [[nodiscard]] StateView unevenCellOf(StateView state, std::size_t cell) const;

    Cells cells_;
};

}  // namespace nimscope
