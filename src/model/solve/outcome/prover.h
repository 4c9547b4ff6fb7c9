#pragma once

#include "model/core/ruleset.h"
#include "model/solve/outcome/duel.h"

namespace nimscope {

// A board that is to be searched. Its game offers BoardSearches, and must outlive whatever searches it.
struct SearchedBoard {
    const Ruleset* game;
    BoardSearches::Part part;
};

// A sum as the searches take it.
struct Puzzle {
    std::vector<SearchedBoard> boards;
    std::vector<Value> values;

    // With any nimber from this on as the sum of the values' own, the outcome is the same.
    [[nodiscard]] std::uint64_t remoteNimber() const;
};

// Puts questions to a Team, and keeps each thread's tables from one question to the next. It must be used inside a
// JobScope.
class Prover : Pinned {
public:
    explicit Prover(const Budget& budget);
    ~Prover();

    [[nodiscard]] bool wins(const Puzzle& puzzle, Player first);
    // It searches no large board.
    [[nodiscard]] Duel::Glance glance(const Puzzle& puzzle, Player moved);
    // The board's game must be impartial.
    [[nodiscard]] Nimber nimberOf(const SearchedBoard& board);

private:
    class Desk;

    Desk& deskOf(const Team::Seat& seat);
    std::optional<bool> winsByStops(Puzzle puzzle, Player first);
    bool winsImpartial(const Puzzle& puzzle, Nimber rest);

    Team team_;
    std::vector<std::unique_ptr<Desk>> desks_;  // by seat
};

}  // namespace nimscope
