#pragma once

#include "model/boards/counts/counts.h"
#include "model/values/loopy/loopy_game.h"

namespace nimscope {

// A loopy value by itself, such as over or {on|0}. A move is a Choice: its list is the index of a player, and its
// index is that of one of their options.
class Loop final : public BoardKind {
public:
    // The game must be tidy.
    [[nodiscard]] static State encode(const loopy::Game& game);
    [[nodiscard]] static loopy::Game decode(StateView state);

    Loop() : BoardKind({phrase("Notation", "term %1")}) {}

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message nameOf(const Position& position, CellRef cell) const override;
    [[nodiscard]] std::optional<State> negative(StateView state) const override;
};

}  // namespace nimscope
