#include "model/solve/exhaustive/rated_moves.h"

#include <algorithm>

namespace nimscope {
namespace {

SumMoveSet select(const Position& position, const Verdict& verdict, Player player, const auto& isWanted) {
    std::vector<SumMove> moves;
    for (const RatedMove& rated : dynamic_cast<const RatedMoves&>(*verdict.workings).moves[indexOf(player)]) {
        if (isWanted(rated)) {
            moves.push_back(rated.move);
        }
    }
    return setOf(position, moves);
}

}  // namespace

Result resultOf(Wide score, Player player) {
    if (score == 0) {
        return Result::Draw;
    }
    return score * direction(player) > 0 ? Result::Win : Result::Loss;
}

const RatedMove* RatedMoves::find(const Verdict& verdict, Player player, const SumMove& move) {
    const auto* rated = dynamic_cast<const RatedMoves*>(verdict.workings.get());
    if (rated == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::equal_range(rated->moves[indexOf(player)], move, {}, &RatedMove::move);
    return found.empty() ? nullptr : &found.front();
}

SumMoveSet setOf(const Position& position, std::span<const SumMove> moves) {
    SumMoveSet set;
    for (auto next = moves.begin(); next != moves.end();) {
        const std::size_t component = next->component;
        std::vector<Move> list;
        for (; next != moves.end() && next->component == component; ++next) {
            list.push_back(next->move);
        }
        set.append(component, MoveSet::fromList(position[component].cellCount(), std::move(list)));
    }
    return set;
}

SumMoveSet RatingSolver::winningMoves(const Position& position, const Verdict& verdict, Player player,
                                      const Job& /*job*/) const {
    return select(position, verdict, player, [](const RatedMove& rated) { return rated.result == Result::Win; });
}

SumMoveSet RatingSolver::drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                      const Job& /*job*/) const {
    return select(position, verdict, player, [](const RatedMove& rated) { return rated.result == Result::Draw; });
}

SumMoveSet RatingSolver::bestMoves(const Position& position, const Verdict& verdict, Player player,
                                   const Job& /*job*/) const {
    const std::size_t side = indexOf(player);
    return select(position, verdict, player, [&](const RatedMove& rated) {
        return verdict.scores
                   ? rated.score == (*verdict.scores)[side]
                   : rated.result == verdict.results[side] && rated.movesToEnd == verdict.movesToEnd[side];
    });
}

}  // namespace nimscope
