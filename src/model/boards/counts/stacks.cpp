#include "model/boards/counts/stacks.h"

#include <algorithm>

namespace nimscope {
namespace {

std::optional<Message> whyNotTake(Count amount, Count there) {
    if (there == 0) {
        return phrase("Illegal", "There is nothing to take there.");
    }
    if (amount == 0 || amount > there) {
        return phrase("Illegal", "A move takes at least 1, and there are only %1.").with(there);
    }
    return std::nullopt;
}

}  // namespace

Cut cutLeaving(Count taken, std::array<Count, 3> heaps) {
    std::ranges::sort(heaps);
    return {taken, heaps[1], heaps[0]};
}

std::vector<Move> Stacks::movesAt(std::size_t cell, std::size_t stack, Count /*below*/, Count rest) const {
    return {moveOf(cell, Take{stack, rest})};
}

std::optional<Message> Heaps::whyImpossible(StateView heaps, const Move& move) const {
    const auto [taken, part, least] = cutOf(move);
    if (Wide{taken} + (Wide{part} * 2) + least > heaps[move.cell] && least > 0) {
        return phrase("Illegal", "There are only %1 counters, which is too few to leave those three heaps.")
            .with(heaps[move.cell]);
    }
    if (Wide{taken} + (Wide{part} * 2) > heaps[move.cell] && part > 0) {
        return phrase("Illegal", "A split must leave two heaps, and there are only %1 counters.")
            .with(heaps[move.cell]);
    }
    return part == 0 ? whyNotTake(taken, heaps[move.cell]) : std::nullopt;
}

std::vector<Move> Heaps::movesAt(std::size_t cell, std::size_t /*stack*/, Count below, Count rest) const {
    std::vector<Move> moves{moveOf(cell, Cut{rest, 0})};
    for (Count taken = 0; below > 0 && taken < rest; ++taken) {
        moves.push_back(moveOf(cell, Cut{taken, std::min(below, rest - taken)}));
        for (Count part = 1; 2 * part <= rest - taken && mayLeaveThree(taken); ++part) {
            moves.push_back(moveOf(cell, cutLeaving(taken, {below, part, rest - taken - part})));
        }
    }
    return moves;
}

std::vector<Move> Pins::movesAt(std::size_t cell, std::size_t /*stack*/, Count below, Count rest) const {
    std::vector<Move> moves;
    for (Count taken = 1; taken <= rest; ++taken) {
        moves.push_back(moveOf(cell, Cut{taken, std::min(below, rest - taken)}));
    }
    return moves;
}

std::optional<Message> Bags::whyImpossible(StateView bags, const Move& move) const {
    const auto [metal, amount] = takeOf(move);
    return whyNotTake(amount, metal < width() ? cellOf(bags, move.cell)[metal] : 0);
}

std::vector<Move> Pairs::movesAt(std::size_t cell, std::size_t stack, Count /*below*/, Count rest) const {
    return {moveOf(cell, Take{stack, rest}), moveOf(cell, Take{Take::both, rest})};
}

}  // namespace nimscope
