#include "model/explain/explanation.h"

#include <algorithm>

#include "model/core/edits.h"
#include "model/solve/misere/solver.h"
#include "model/solve/proofs.h"
#include "model/solve/race.h"
#include "model/support/big_integer.h"

namespace nimscope {
namespace {

// A move may overfill a pile, and then cannot be made. Or it leads past a limit of the analysis, and is no worse
// for it.
auto unlessPastLimit(const auto& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error&) {
        return std::nullopt;
    }
}

// Up to `most` moves, evenly spread. They run from the last back: those take the most, and so end a won game
// soonest.
std::vector<SumMove> sampleOf(const SumMoveSet& moves, std::size_t most) {
    const MoveCount size = std::min<MoveCount>(moves.count(), most);
    std::vector<SumMove> sample;
    for (MoveCount left = size - 1; left >= 0; --left) {
        sample.push_back(moves.at((moves.count() - 1) * left / std::max<MoveCount>(size - 1, 1)));
    }
    return sample;
}

// Returns the candidate whose cost is least, or the first if none has one.
SumMove cheapestOf(const std::vector<SumMove>& candidates, const auto& costOf, const Job& job) {
    SumMove best = candidates.front();
    std::optional<decltype(costOf(best))> least;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        job.report(index, candidates.size());
        if (auto cost = unlessPastLimit([&] { return costOf(candidates[index]); });
            cost && (!least || *cost < *least)) {
            least = std::move(cost);
            best = candidates[index];
        }
    }
    return best;
}

// Each candidate costs an analysis, so a large position gets few.
std::size_t affordableIn(const Position& position) {
    return position.isLight() ? std::clamp<std::size_t>(20'000 / (position.weight() + 1), 2, 200) : 2;
}

SumMove leavingFewestWins(const Analysis& analysis, Player player, const Job& job) {
    const auto costOf = [&](const SumMove& move) {
        const Analysis reply(afterMove(analysis.position(), move), job);
        const MoveCount replies = reply.legal(opponent(player)).count();
        // Under misère play, leaving no reply loses for certain.
        mpq_class share(toBig(replies == 0 ? 1 : reply.winning(opponent(player)).count()),
                        toBig(std::max<MoveCount>(replies, 1)));
        share.canonicalize();
        return std::pair(share, -replies);
    };
    return cheapestOf(sampleOf(analysis.legal(player), affordableIn(analysis.position())), costOf, job);
}

// It needs no search. In a small game a move gains what it adds to the mean value. In a large one it gains half of
// what it adds to the player's lead in legal moves, since two of those often exclude each other. Among equals, it
// keeps the most moves open.
SumMove gainingMost(const Analysis& analysis, Player player, const Job& job) {
    const auto costOf = [&](const SumMove& move) {
        const Position game({analysis.position()[move.component]});
        const Position after = afterMove(game, {0, move.move});
        const auto movesLost = [&](Player side) {
            return legalMoves(game, side, job).count() - legalMoves(after, side, job).count();
        };
        const MoveCount own = movesLost(player);
        const MoveCount others = movesLost(opponent(player));
        if (game.impartial() || !game.isLight()) {
            return std::pair(Number(own - others), own + others);
        }
        const Number mean = thermographOf(valueChange(game, {0, move.move}).settled()).mean;
        return std::pair(player == Player::Left ? -(mean + mean) : mean + mean, own + others);
    };
    const std::size_t affordable = std::clamp<std::size_t>(200'000 / (analysis.position().weight() + 1), 2, 200);
    return cheapestOf(sampleOf(analysis.legal(player), affordable), costOf, job);
}

}  // namespace

std::optional<SumMove> chooseMove(const Analysis& analysis, Player player, const Job& job) {
    const WithoutGenus quick;
    const Position& position = analysis.position();
    const auto scope = scopeUnlessProving(position, job);
    if (const SumMoveSet& good = analysis.best(player).count() > 0 ? analysis.best(player) : analysis.sound(player);
        good.count() > 0) {
        const std::vector<SumMove> sample = sampleOf(good, affordableIn(position));
        const auto playable = std::ranges::find_if(sample, [&](const SumMove& move) {
            return unlessPastLimit([&] { return afterMove(position, move); }).has_value();
        });
        return playable != sample.end() ? *playable : sample.front();
    }
    if (analysis.legal(player).count() == 0) {
        return std::nullopt;
    }
    std::optional<SumMove> move;
    const auto compareReplies = [&](const Job& own) { move = leavingFewestWins(analysis, player, own); };
    if (analysis.isWhole() && !isWorthProving(position)) {
        compareReplies(job);
    } else if (!analysis.isWhole() || !position.isLight() || !finishesSoon(compareReplies, job)) {
        move = gainingMost(analysis, player, job);
    }
    return move;
}

}  // namespace nimscope
