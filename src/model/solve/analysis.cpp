#include "model/solve/analysis.h"

#include "model/core/move_limit.h"
#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/loopy/retreat_sums.h"
#include "model/solve/loopy/token_sums.h"
#include "model/solve/loopy_values/loopy_sums.h"
#include "model/solve/misere/solver.h"
#include "model/solve/proofs.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

const Solver& solverOf(const Position& position) {
    if (position.hasValues()) {
        return normalSolver();
    }
    if (position.hasScore() && position.convention() == Convention::Misere) {
        throw badInput(phrase("Solver", "a game with a score is won on points, so it has no misère play"));
    }
    if (const Solver* own = position.components().size() == 1 ? position[0].ruleset->as<Solver>() : nullptr) {
        return *own;
    }
    if (position.hasOwnEnding()) {
        throw ownEndingInSum(**std::ranges::find_if(
            position.rulesets(), [](const SharedRuleset& game) { return game->description().ownEnding; }));
    }
    if (position.hasScore()) {
        return exhaustiveSolver();
    }
    if (isRetreatSum(position)) {
        return retreatSolver();
    }
    if (isTokenSum(position)) {
        return tokenSolver();
    }
    if (!position.mayRepeat()) {
        return misereSolver();
    }
    return position.convention() == Convention::Normal ? loopyValueSolver() : exhaustiveSolver();
}

}  // namespace

Verdict judge(const Position& position, const Job& job) {
    const JobScope scope(job);
    return solverOf(position).judge(position, job);
}

SumMoveSet legalMoves(const Position& position, Player player, const Job& job) {
    SumMoveSet moves;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        stepThrough(position, index, job);
        const Component& component = position[index];
        moves.append(index, component.ruleset->legalMoves(component.state, component.roleOf(player), job));
    }
    return moves;
}

bool isLegal(const Position& position, Player player, const SumMove& move, const Job& job) {
    if (!position.contains(cellOf(move))) {
        return false;
    }
    const Component& component = position[move.component];
    return component.ruleset->legalMoves(component.state, component.roleOf(player), job)
        .indexOf(move.move)
        .has_value();
}

Message whyIllegal(const Position& position, Player player, const SumMove& move) {
    const Component& component = position[move.component];
    if (std::optional<Message> reason = component.board().whyImpossible(*component.state, move.move)) {
        return std::move(*reason);
    }
    return component.ruleset->whyIllegal({*component.state, move.move, component.roleOf(player), nameOf(player)});
}

Analysis::Analysis(Position position, const Job& job) : position_(std::move(position)) {
    const JobScope scope(job);
    verdict_ = judge(position_, job);
    if (verdict_.value) {
        value_ = verdict_.value->settled();
        briefValue_ = brief(value_);
        thermograph_ = thermographOf(value_);
    }
    const Solver& solver = solverOf(position_);
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        if (player == Player::Right && position_.impartial()) {
            std::tie(legal_[1], winning_[1], drawing_[1], best_[1]) =
                std::tie(legal_[0], winning_[0], drawing_[0], best_[0]);
            break;
        }
        legal_[side] = legalMoves(position_, player, job);
        if (verdict_.winner(player) == player) {
            winning_[side] = solver.winningMoves(position_, verdict_, player, job);
        } else if (!verdict_.winner(player)) {
            drawing_[side] = solver.drawingMoves(position_, verdict_, player, job);
        }
        best_[side] = solver.bestMoves(position_, verdict_, player, job);
    }
}

Analysis::Analysis(Position position, std::array<SumMoveSet, 2> legal, std::array<Proved, 2> proved)
    : position_(std::move(position)), legal_(std::move(legal)), proved_(std::move(proved)) {
    if (position_.impartial()) {
        proved_->back() = proved_->front();
    }
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        const auto& [result, winning, tried] = (*proved_)[side];
        verdict_.results[side] = result.value_or(Result::Draw);
        winning_[side] = setOf(position_, winning);
        if (result != Result::Loss && tried < legal_[side].count()) {
            // The first winning move is found out of turn.
            const auto ahead = std::distance(winning.lower_bound(legal_[side].at(tried)), winning.end());
            untried_[side] = legal_[side].count() - tried - ahead;
        }
    }
}

Analysis::Analysis(Position position, Result result)
    : Analysis(std::move(position), {}, {Proved{result, {}, 0}, Proved{result, {}, 0}}) {
    untried_.fill(result == Result::Win ? mostMoves : 0);
    numbersMoves_ = false;
}

Message Analysis::worth() const {
    return verdict_.value ? phrase("Caption", "value %1").with(briefValue_) : verdict_.summary;
}

std::optional<std::string> Analysis::valueText() const {
    return verdict_.value ? toTextIfPossible(value_) : verdict_.loopyValue;
}

}  // namespace nimscope
