#pragma once

#include "model/core/position.h"

// Answers for a position that a whole analysis would take too long over.
namespace nimscope {

// What happens if one player starts.
struct Prospect {
    struct WinningMove {
        std::size_t term;
        Message words;
        std::string spelling;
    };

    Result result = Result::Draw;
    std::optional<WinningMove> move = {};  // a conjecture has none
};

struct Forecast {
    std::array<std::optional<Prospect>, 2> prospects = {};  // by who starts; each may be unknown
    bool prospectsAreProved = true;
    // These two are always conjectures. The score is Alice's total less Bob's, when she starts.
    std::optional<Value> value = {};
    std::optional<Wide> score = {};
    // The guessed rule behind whatever is a conjecture, and how far it has been checked.
    std::vector<Message> rule = {};

    [[nodiscard]] std::optional<Outcome> outcome() const;
    // Says who wins and what it is worth, and which of that is a conjecture.
    [[nodiscard]] std::vector<Message> words() const;
};

// Finds who wins if each of these players starts, with as little search as it can. If a scripted game is too large
// even for that, a guessed rule may answer. Throws Error.
[[nodiscard]] Forecast findWinners(const Position& position, std::span<const Player> starters, const Job& job);

// Returns what can still be said about a position whose Analysis has failed so, if anything. It takes up to the
// budget's time for scripts again, and must not be inside a JobScope.
[[nodiscard]] std::optional<Forecast> forecastAfter(const Error& failure, const Position& position, const Job& job);

}  // namespace nimscope
