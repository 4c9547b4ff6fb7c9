// Two positions are compared by their values, or by who wins their difference.
#include "model/core/edits.h"
#include "model/solve/loopy/retreat_sums.h"
#include "model/solve/loopy_values/loopy_sums.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/proofs.h"
#include "model/solve/race.h"

namespace nimscope {
namespace {

std::optional<Position> differenceWorthProving(const Position& a, const Position& b) {
    try {
        const Position both = difference(a, b);
        return isWorthProving(both) ? std::optional(both) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // together they pass a limit on a position's size
    }
}

std::partial_ordering signOf(const Position& position, const Job& job) {
    OutcomeSearch search(position, job);
    const bool left = search.wins(Player::Left);
    const bool right = position.impartial() ? left : search.wins(Player::Right);
    if (left == right) {
        return left ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
    }
    return left ? std::partial_ordering::greater : std::partial_ordering::less;
}

}  // namespace

std::partial_ordering compareAny(const Position& a, const Position& b, const Job& job) {
    if ((a.hasValues() || isRetreatSum(a)) && (b.hasValues() || isRetreatSum(b))) {
        const std::optional<Position> both = differenceWorthProving(a, b);
        const auto byValues = [&](const Job& own) { return compare(a, b, own); };
        return both ? race(byValues, [&](const Job& own) { return signOf(*both, own); }, job) : byValues(job);
    }
    if (!a.hasScore() && !b.hasScore() && !a.hasOwnEnding() && !b.hasOwnEnding() &&
        a.convention() == Convention::Normal && b.convention() == a.convention()) {
        return compareLoopy(a, b, job);
    }
    throw badInput(phrase("Verdict", "only positions under normal play, with no score, can be compared"));
}

}  // namespace nimscope
