#include "model/games/take_away_argument.h"

#include "model/boards/counts/stacks.h"

namespace nimscope {
namespace {

constexpr Count mostShown = 9;

}  // namespace

TakeAwayArgument::TakeAwayArgument(Count most, Convention convention)
    : period_(most + 1), isMisere_(convention == Convention::Misere) {
    if (!isMisere_) {
        misere_ = std::make_unique<const TakeAwayArgument>(most, Convention::Misere);
    }
}

Tableau TakeAwayArgument::heapsBetween(Count first, Count last, Count lit) const {
    using enum Tableau::Look;
    Tableau heaps{.rows = {{}, {}}};
    for (Count heap = first; heap <= last; ++heap) {
        heaps.rows[0].push_back({math(std::to_string(heap)), heap == lit ? Lit : Label});
        heaps.rows[1].push_back({userText(loses(heap) ? "P" : "N"), loses(heap) ? Filled : Plain});
    }
    return heaps;
}

std::vector<Step> TakeAwayArgument::stepsToWinner(StateView cell, const Message& mover) const {
    const Count heap = cell[0];
    const Count shown = heap < 1000 ? mostShown : 2;
    const Message start =
        isMisere_ ? phrase("TakeAway", "With one counter, the player to move must take it, and loses. Call that a "
                                       "P-position: the Previous player wins.")
                  : phrase("TakeAway", "With no counters, the player to move loses. Call that a P-position: the "
                                       "Previous player wins.");
    Message pattern =
        isMisere_ ? phrase("TakeAway", "The P-positions are one more than a multiple of %1. No move gets from one "
                                       "to another, but any larger heap between them has a move to one.")
                  : phrase("TakeAway", "The P-positions are the multiples of %1. No move gets from one to another, "
                                       "but from any other heap you can take the remainder.");
    Message verdict =
        loses(heap) ? phrase("TakeAway", "%1 divided by %2 leaves %3, so it is a P-position. %4 is to move, and loses.")
                    : phrase("TakeAway", "%1 divided by %2 leaves %3, so it is an N-position. %4 is to move, and wins.");
    return {{phrase("TakeAway", "Work backwards"),
             {start, phrase("TakeAway", "A heap with a move to a P-position is an N-position: the Next player wins. "
                                        "A heap whose moves all lead to N-positions is a P-position.")},
             {},
             heapsBetween(0, mostShown - 1, heap)},
            {phrase("TakeAway", "The pattern"),
             {std::move(pattern).with(period_)},
             {},
             heapsBetween(heap - std::min(heap, shown - 1), std::max(heap, shown - 1), heap)},
            {phrase("Why", "Who wins"), {std::move(verdict).with(heap, period_, heap % period_, mover)}}};
}

Step TakeAwayArgument::stepAfter(StateView cell, const Move& move) const {
    const Count left = cell[0] - cutOf(move).taken;
    return {{},
            {(loses(left) ? phrase("TakeAway", "That leaves %1, a P-position.")
                          : phrase("TakeAway", "That leaves %1, an N-position."))
                 .with(left)}};
}

}  // namespace nimscope
