#include "model/solve/analysis.h"

#include "model/values/value_text.h"

namespace nimscope {
namespace {

const Solver& solverOf(Convention convention) {
    const std::array solvers{&normalSolver()};
    return *solvers.at(static_cast<std::size_t>(convention));
}

}  // namespace

Verdict judge(const Position& position, const Job& job) {
    const JobScope scope(job);
    return solverOf(position.convention()).judge(position, job);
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
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        const bool asLeft = player == Player::Right && position_.impartial();
        legal_[side] = asLeft ? legal_[0] : legalMoves(position_, player, job);
        if (verdict_.winner(player) == player) {
            winning_[side] = asLeft
                                 ? winning_[0]
                                 : solverOf(position_.convention()).winningMoves(position_, verdict_, player, job);
        }
    }
}

}  // namespace nimscope
