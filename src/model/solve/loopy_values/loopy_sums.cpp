#include "model/solve/loopy_values/loopy_sums.h"

#include <algorithm>
#include <ranges>

#include "model/solve/loopy_values/outcomes.h"
#include "model/solve/loopy_values/parts.h"
#include "model/values/loopy/loopy_text.h"
#include "model/values/loopy/stoppers.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace loopy {
namespace {

using Sides = std::array<Game, 2>;  // the onside and the offside

// Takes the number out of each term such as 50over, which keeps the sum of the loops small.
Parts withBareLoops(Parts parts) {
    for (Game& loop : parts.loops) {
        const Game tidy = tidied(loop);
        const std::optional<Value>& leaf = tidy.nodes.back().value;
        if (leaf && tidy == Game::over(leaf->number)) {
            loop = Game::over();
            parts.rest = parts.rest + *leaf;
        } else if (leaf && tidy == negative(Game::over(-leaf->number))) {
            loop = negative(Game::over());
            parts.rest = parts.rest + *leaf;
        }
    }
    return parts;
}

std::optional<Game> onsideOfSum(const std::vector<Game>& games) {
    std::vector<std::optional<Game>> sides;
    for (const Game& game : games) {
        // Nothing changes `on`, not even a game that has no stopper for its side.
        if (sides.emplace_back(onside(game)) == Game::on()) {
            return Game::on();
        }
    }
    std::optional<Game> total = sides.empty() ? Game::of({}) : sides.front();
    for (const std::optional<Game>& side : sides | std::views::drop(1)) {
        total = total && side ? onside(sum(expanded(*total), expanded(*side))) : std::nullopt;
    }
    return total;
}

std::optional<Sides> sidesOfSum(std::vector<Game> games) {
    const std::optional<Game> on = onsideOfSum(games);
    std::ranges::transform(games, games.begin(), negative);
    const std::optional<Game> off = on ? onsideOfSum(games) : std::nullopt;
    if (!off) {
        return std::nullopt;
    }
    return Sides{*on, tidied(negative(*off))};
}

// Returns whether a + rest >= b, and whether a + rest <= b, for stoppers.
std::array<bool, 2> boundsOf(const Game& a, const Value& rest, const Game& b) {
    const std::vector<Fate> fates =
        Outcomes(sum(expanded(a), expanded(negative(b)), mostSumPositions)).fatesWith(rest);
    return {fates[Outcomes::turnOf(0, Player::Right)].result != Result::Win,
            fates[Outcomes::turnOf(0, Player::Left)].result != Result::Win};
}

// Returns a canonical stopper plus a value. It throws Error if the value would make it large.
Game plus(Game side, const Value& value) {
    constexpr std::size_t small = 300;
    const Game whole = expanded(side);
    if (!value.isNumber()) {
        return canonical(sum(whole, expanded(Game::of(value), small)));
    }
    // Nobody needs to move in a number while the other game is not one, so it is only added to the leaves.
    for (Game::Node& node : side.nodes) {
        node.value = node.value ? std::optional(*node.value + value) : std::nullopt;
    }
    static_cast<void>(expanded(side, std::min(whole.size() + small, mostPositions)));
    return tidied(side);
}

// Adds the value to both sides, unless it is too large and does change them.
bool takeIn(Sides& sides, const Value& value) {
    const auto absorbs = [&](const Game& side) {
        return ifSmallEnough([&] { return boundsOf(side, value, side); }) == std::array{true, true};
    };
    if (std::ranges::all_of(sides, absorbs)) {
        return true;
    }
    const std::optional<Sides> sums =
        ifSmallEnough([&] { return Sides{plus(sides[0], value), plus(sides[1], value)}; });
    sides = sums.value_or(sides);
    return sums.has_value();
}

// What is too large to go inside the braces stays outside, as a term of its own.
std::string textOf(Sides sides, const Value& rest) {
    if (const std::optional<Value>& value = sides[0].nodes.front().value; value && sides[0] == sides[1]) {
        return nimscope::toText(*value + rest);
    }
    Value outside;
    if (!takeIn(sides, rest)) {
        for (const Value& part :
             {Value{{}, {}, 0, rest.forms}, Value{{}, rest.nimber, rest.ups}, Value{rest.number, {}}}) {
            outside = takeIn(sides, part) ? outside : outside + part;
        }
    }
    std::string text = toText(sides[0], sides[1]);
    if (outside.isPlain() && outside == Value()) {
        return text;
    }
    return nimscope::toText(outside) + " + " + (sides[0] == sides[1] ? text : '(' + text + ')');
}

}  // namespace
}  // namespace loopy

void addLoopyValue(Verdict& verdict, const Position& position, const Job& job) {
    const JobScope scope(job);
    const auto found = loopy::ifSmallEnough([&]() -> std::optional<std::string> {
        const loopy::Parts parts = loopy::withBareLoops(loopy::partsOf(position, job));
        const std::optional<loopy::Sides> sides = loopy::sidesOfSum(parts.loops);
        return sides ? std::optional(loopy::textOf(*sides, parts.rest)) : std::nullopt;
    });
    verdict.loopyValue = found.value_or(std::nullopt);
    if (verdict.loopyValue) {
        verdict.summary = phrase("Caption", "value %1").with(loopy::brief(*verdict.loopyValue));
    } else {
        verdict.summary = found ? phrase("Loopy", "no stopper found for its onside or offside")
                                : phrase("Loopy", "too large for its value to be found");
    }
}

std::optional<std::string> loopyValueOf(const Position& position, const Job& job) {
    Verdict verdict;
    addLoopyValue(verdict, position, job);
    return verdict.loopyValue;
}

std::partial_ordering compareLoopy(const Position& a, const Position& b, const Job& job) {
    if (a == b) {
        return std::partial_ordering::equivalent;
    }
    const JobScope scope(job);
    const loopy::Parts first = loopy::withBareLoops(loopy::partsOf(a, job));
    const loopy::Parts second = loopy::withBareLoops(loopy::partsOf(b, job));
    const std::optional<loopy::Sides> ours = loopy::sidesOfSum(first.loops);
    const std::optional<loopy::Sides> theirs = loopy::sidesOfSum(second.loops);
    if (!ours || !theirs) {
        throw pastLimit(
            phrase("Loopy", "these cannot be compared, as no stopper was found for an onside or offside"));
    }
    const Value lead = first.rest - second.rest;
    const std::array on = loopy::boundsOf((*ours)[0], lead, (*theirs)[0]);
    const std::array off = loopy::boundsOf((*ours)[1], lead, (*theirs)[1]);
    const bool atLeast = on[0] && off[0];
    const bool atMost = on[1] && off[1];
    if (atLeast == atMost) {
        return atLeast ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
    }
    return atLeast ? std::partial_ordering::greater : std::partial_ordering::less;
}

}  // namespace nimscope
