#pragma once

#include <optional>

#include "model/support/message.h"
#include "model/support/pinned.h"
#include "model/values/value.h"

namespace nimscope {

// What counts as winning. It belongs to a Position, and picks the Solver.
enum class Convention : std::uint8_t { Normal, Misere };

// The convention as a sentence of the rules: of one game, and of a sum.
struct Ending {
    Message alone;
    Message inSum;
};
[[nodiscard]] Ending endingOf(Convention convention);

enum class Result : std::uint8_t { Win, Loss, Draw };

// Whatever a Solver keeps from judging a position, to find its moves and to explain it.
struct Workings : Interface {};

// How a position ends under best play. Only a Solver works this out; views read it.
struct Verdict {
    std::array<Result, 2> results{};  // for Left when Left starts, and for Right when Right starts
    std::optional<Value> value;       // if the convention has values; it need not be settled
    // The rest is for positions that have no such value.
    Message summary = {};                        // stands in its place, as in "genus 2^20"; it may be empty
    std::optional<std::string> loopyValue = {};  // in the notation
    std::optional<std::string> genus = {};
    std::optional<std::string> misereForm = {};
    // Each is by who starts. A score is Left's total less Right's at the end.
    std::optional<std::array<Wide, 2>> scores = {};
    std::array<std::optional<std::uint64_t>, 2> movesToEnd = {};  // with the winner hurrying and the loser delaying
    std::shared_ptr<const Workings> workings = {};

    // Returns nothing for a draw.
    [[nodiscard]] std::optional<Player> winner(Player first) const;
    [[nodiscard]] Outcome outcome() const;
};

// Returns who wins, in words.
[[nodiscard]] Message describe(Outcome outcome);
// The same, but it also tells a draw for both starters from a draw for one.
[[nodiscard]] Message describe(const Verdict& verdict);
// Returns "Alice", "Bob", or "Nobody" for the winner of a draw.
[[nodiscard]] Message nameOf(std::optional<Player> player);

}  // namespace nimscope
