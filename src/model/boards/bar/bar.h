#pragma once

#include "model/core/board_kind.h"

namespace nimscope {

// A bar of chocolate, which bites have made a staircase. Its rows start at the left, and none is longer than the
// one above it. The state lists blocks of equal rows, as their number and their length, so a bar of any size is
// small.
class BarView {
public:
    struct Block {
        Count rows;
        Count length;
    };

    explicit BarView(StateView state) : state_(state) {}

    [[nodiscard]] std::size_t blocks() const { return state_.size() / 2; }
    [[nodiscard]] Block block(std::size_t index) const { return {state_[2 * index], state_[(2 * index) + 1]}; }
    [[nodiscard]] Count columns() const { return block(0).length; }
    [[nodiscard]] Count rows() const { return heightOf(0); }
    [[nodiscard]] Count squares() const;
    // These two return 0 outside the bar.
    [[nodiscard]] Count lengthOf(Count row) const;
    [[nodiscard]] Count heightOf(Count column) const;
    [[nodiscard]] bool isRectangle() const { return blocks() == 1; }

private:
    StateView state_;
};

// A bite takes this square, and all that lie below it and to its right. Rows and columns count from 0.
struct Bite {
    Count row = 0;
    Count column = 0;

    [[nodiscard]] constexpr bool takes(Count otherRow, Count otherColumn) const {
        return otherRow >= row && otherColumn >= column;
    }
};
[[nodiscard]] constexpr Move moveOf(Bite bite) { return {0, {bite.row, bite.column}}; }
[[nodiscard]] constexpr Bite biteOf(const Move& move) { return {move.places[0], move.places[1]}; }
// Returns a name such as "b3", as on a grid.
[[nodiscard]] std::string nameOfSquare(Bite bite);

// Throws Error for a bar with no square, or past the limit on its sides.
[[nodiscard]] State makeBar(Count rows, Count columns);
// The bite must not be of the first square.
[[nodiscard]] State bitten(StateView bar, Bite bite);
// Returns the least bar that has all this one's squares, and that square too.
[[nodiscard]] State filledUpTo(StateView bar, Bite square);

class Bar final : public BoardKind {
public:
    static constexpr Count longestSide = 1'000'000'000;
    static constexpr std::size_t mostBlocks = 1000;

    Bar();

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message locate(Message words, std::size_t number) const override;
};

}  // namespace nimscope
