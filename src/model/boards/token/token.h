#pragma once

#include "model/boards/counts/counts.h"
#include "model/values/value.h"

namespace nimscope {

// A value by itself, such as 3/4 or {1|0}. A move is a Choice. Its list is `smallerNimbers`, where the index is the
// nimber that is left, or else that of one player's options.
class Token final : public BoardKind {
public:
    static constexpr Count smallerNimbers = 0;
    static constexpr Count optionsOf(Player player) { return 1 + indexOf(player); }

    [[nodiscard]] static State encode(const Value& value);
    [[nodiscard]] static Value decode(StateView state);
    [[nodiscard]] static bool isNimber(StateView state) { return state.size() == 5 && state[2] == 0; }

    Token() : BoardKind({phrase("Notation", "term %1")}) {}

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message nameOf(const Position& position, CellRef cell) const override;
    [[nodiscard]] std::optional<State> negative(StateView state) const override { return encode(-decode(state)); }
};

}  // namespace nimscope
