#include "model/games/take_away_argument.h"

#include "model/boards/counts/stacks.h"

namespace nimscope {
namespace {

constexpr Count mostShown = 9;

}  // namespace

Tableau TakeAwayArgument::heapsBetween(Count first, Count last, Count lit) const {
    using enum Tableau::Look;
    Tableau heaps{.rows = {{}, {}}};
    for (Count heap = first; heap <= last; ++heap) {
        const bool loses = heap % (most_ + 1) == 0;
        heaps.rows[0].push_back({math(std::to_string(heap)), heap == lit ? Lit : Label});
        heaps.rows[1].push_back({userText(loses ? "P" : "N"), loses ? Filled : Plain});
    }
    return heaps;
}

std::vector<Step> TakeAwayArgument::stepsToWinner(StateView cell, const Message& mover) const {
    const Count heap = cell[0];
    const Count period = most_ + 1;
    const Count shown = heap < 1000 ? mostShown : 2;
    return {
        {phrase("TakeAway", "Work backwards"),
         {phrase("TakeAway", "With no counters, the player to move loses. Call that a P-position: the Previous "
                             "player has won."),
          phrase("TakeAway", "A heap with a move to a P-position is an N-position: the Next player wins. A heap "
                             "whose moves all lead to N-positions is a P-position.")},
         {},
         heapsBetween(0, mostShown - 1, heap)},
        {phrase("TakeAway", "The multiples of %1").with(period),
         {phrase("TakeAway", "The P-positions are the multiples of %1. No move gets from one to another, but "
                             "from any other heap you can take the remainder.")
              .with(period)},
         {},
         heapsBetween(heap - std::min(heap, shown - 1), std::max(heap, shown - 1), heap)},
        {phrase("Why", "Who wins"),
         {heap % period == 0
              ? phrase("TakeAway", "%1 is a multiple of %2, so it is a P-position. %3 is to move, and loses.")
                    .with(heap, period, mover)
              : phrase("TakeAway", "%1 leaves the remainder %2, so it is an N-position. %3 is to move, and wins.")
                    .with(heap, heap % period, mover)}}};
}

Step TakeAwayArgument::stepAfter(StateView cell, const Move& move) const {
    const Count left = cell[0] - cutOf(move).taken;
    return {{},
            {(left % (most_ + 1) == 0
                  ? phrase("TakeAway", "That leaves %1, a multiple of %2: a P-position.")
                  : phrase("TakeAway", "That leaves %1, which is no multiple of %2: an N-position."))
                 .with(left, most_ + 1)}};
}

}  // namespace nimscope
