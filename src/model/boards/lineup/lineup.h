#pragma once

#include "model/boards/counts/counts.h"

namespace nimscope {

// The base of the kinds whose counts make one game together, where those of Heaps are a game each.
class Lineup : public Counts {
public:
    using Counts::Counts;

    [[nodiscard]] Message locate(Message words, std::size_t number) const override {
        return phrase("Notation", "%1 (%2)").with(std::move(words), Message(cells().name).with(number));
    }
};

// A move that shifts something down a line: so many coins from a stair, or the coin on a cell by so many cells.
struct Lowering {
    Count from = 0;
    Count amount = 0;
};
[[nodiscard]] constexpr Move moveOf(Lowering lowering) { return {0, {lowering.from, lowering.amount}}; }
[[nodiscard]] constexpr Lowering loweringOf(const Move& move) { return {move.places[0], move.places[1]}; }

}  // namespace nimscope
