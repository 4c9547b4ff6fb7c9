#pragma once

#include <optional>

#include "model/support/message.h"
#include "model/values/value.h"

namespace nimscope {

// What counts as winning. It belongs to a Position, and picks the Solver.
enum class Convention : std::uint8_t { Normal };

// The convention as a sentence of the rules: of one game, and of a sum.
struct Ending {
    Message alone;
    Message inSum;
};
[[nodiscard]] Ending endingOf(Convention convention);

enum class Result : std::uint8_t { Win, Loss, Draw };

// How a position ends under best play. Only a Solver works this out; views read it.
struct Verdict {
    std::array<Result, 2> results{};  // for Left when Left starts, and for Right when Right starts
    std::optional<Value> value;       // if the convention has values; it need not be settled

    // Returns nothing for a draw.
    [[nodiscard]] std::optional<Player> winner(Player first) const;
    [[nodiscard]] Outcome outcome() const;
};

// Returns who wins, in words.
[[nodiscard]] Message describe(Outcome outcome);
// Returns "Alice", "Bob", or "Nobody" for the winner of a draw.
[[nodiscard]] Message nameOf(std::optional<Player> player);

}  // namespace nimscope
