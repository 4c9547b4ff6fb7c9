#pragma once

#include "model/core/board_kind.h"

// The kinds of board that are a line of cells, each with a fixed number of counts. Each kind is followed by the
// named form of its moves.
namespace nimscope {

class Counts : public BoardKind {
public:
    using BoardKind::BoardKind;

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
};

// Returns a row that holds a single piece. Throws Error past the limit on cells.
[[nodiscard]] State rowWithOne(Count cells, std::size_t at);

// A row of piles of stones. A pile's rank, its n in the table, is the number of piles to its right.
class Piles final : public Counts {
public:
    Piles()
        : Counts({.name = phrase("Notation", "pile %1"),
                  .width = 1,
                  .nameInRow = phrase("Notation", "pile %1 of row %2")}) {}

    [[nodiscard]] std::vector<std::size_t> cellsOf(const Move& move) const override;
    [[nodiscard]] Count tableRowOf(StateView piles, std::size_t pile) const override {
        return piles.size() - 1 - pile;
    }
};

// A stone leaves one pile, and two piles gain one each. The nearer comes first.
struct Sowing {
    std::size_t from = 0;
    std::size_t near = 0;
    std::size_t far = 0;
};
[[nodiscard]] constexpr Move moveOf(Sowing sowing) { return {sowing.from, {sowing.near, sowing.far}}; }
[[nodiscard]] constexpr Sowing sowingOf(const Move& move) { return {move.cell, move.places[0], move.places[1]}; }

// A row of coins, where 1 is heads and 0 is tails. They are numbered from 1.
class Turns final : public Counts {
public:
    Turns()
        : Counts({.name = phrase("Notation", "coin %1"),
                  .width = 1,
                  .nameInRow = phrase("Notation", "coin %1 of row %2"),
                  .firstInRow = 1,
                  .typed = false}) {}

    void read(Scanner& scanner, State& coins) const override;
    void write(StateView coins, std::string_view lead, std::string& text) const override;
    [[nodiscard]] std::vector<std::size_t> cellsOf(const Move& move) const override;
    [[nodiscard]] Count tableRowOf(StateView /*coins*/, std::size_t coin) const override { return coin + 1; }
};

// The numbers of up to three turned coins, from right to left, where 0 is none. If the third is the same as the
// first, the whole run from the second to the first is turned.
struct Flip {
    Count first = 1;
    Count second = 0;
    Count third = 0;

    [[nodiscard]] constexpr bool isRun() const { return third == first; }
    [[nodiscard]] constexpr bool turns(Count coin) const {
        return coin == first || coin == second || coin == third || (isRun() && coin > second && coin < first);
    }
};
[[nodiscard]] constexpr Move moveOf(Flip flip) { return {flip.first - 1, {flip.second, flip.third}}; }
[[nodiscard]] constexpr Flip flipOf(const Move& move) { return {move.cell + 1, move.places[0], move.places[1]}; }

// Cakes, each of so many rows and columns.
class Cakes final : public Counts {
public:
    Cakes()
        : Counts({.name = phrase("Notation", "cake %1"),
                  .width = 2,
                  .counts = {phrase("Board", "rows"), phrase("Board", "columns")},
                  .fresh = 1}) {}
};

// A part is cut off a cake's rows, which are side 0, or its columns, which are side 1.
struct Slice {
    Count side = 0;
    Count part = 0;
};
[[nodiscard]] constexpr Move moveOf(std::size_t cake, Slice slice) { return {cake, {slice.side, slice.part}}; }
[[nodiscard]] constexpr Slice sliceOf(const Move& move) { return {move.places[0], move.places[1]}; }

// A move that has no shape on the board: one entry of a list of options. The game says what each list is.
struct Choice {
    Count list = 0;
    Count index = 0;
};
[[nodiscard]] constexpr Move moveOf(std::size_t cell, Choice choice) { return {cell, {choice.list, choice.index}}; }
[[nodiscard]] constexpr Choice choiceOf(const Move& move) { return {move.places[0], move.places[1]}; }

}  // namespace nimscope
