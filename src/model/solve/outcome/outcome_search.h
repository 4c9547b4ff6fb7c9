#pragma once

#include "model/core/position.h"

namespace nimscope {

// Finds who wins a position that hasValues(), without finding its value. It keeps what it has proved, so each
// further question is quicker. One thread at a time may ask, and the search uses as many as the budget allows.
//
// Every question answers to the thread's JobScope, or else to a scope of its own, and may throw Cancelled or Error.
class OutcomeSearch : Pinned {
public:
    // Returns whether this may be much quicker than the position's value. It takes no longer than reading it.
    [[nodiscard]] static bool helpsWith(const Position& position);

    // The job must outlive the search.
    OutcomeSearch(Position position, const Job& job);
    ~OutcomeSearch();

    [[nodiscard]] bool wins(Player first);
    // Returns nothing if `first` loses.
    [[nodiscard]] std::optional<SumMove> winningMove(Player first);
    // The move must be legal for the mover.
    [[nodiscard]] bool isWinning(Player mover, const SumMove& move);

private:
    class Work;

    std::unique_ptr<Work> work_;
};

}  // namespace nimscope
