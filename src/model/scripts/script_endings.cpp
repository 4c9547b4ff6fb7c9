#include "model/scripts/script_endings.h"

#include "model/scripts/scripted_game.h"
#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/exhaustive/rated_moves.h"
#include "model/solve/misere/solver.h"

namespace nimscope {
namespace {

// Up to so many moves in all, the general solver of misère play is quick enough, and it also finds the genus.
constexpr std::size_t fewMoves = 20'000;

const Solver& solverBehind(const Verdict& verdict) {
    return dynamic_cast<const RatedMoves*>(verdict.workings.get()) != nullptr ? exhaustiveSolver() : misereSolver();
}

// Rates a position of one component, and each of its moves.
class Rater {
public:
    Rater(const Position& position, const Job& job)
        : position_(position), game_(position[0]), script_(*game_.ruleset->as<ScriptedGame>()) {
        const auto& board = game_.boardAs<Scripted>();
        for (StateView rest = *game_.state; !rest.empty(); rest = rest.subspan(board.cellOf(rest, 0).size())) {
            const ItemsView items = board.wholeOf(rest, 0);
            parts_.emplace_back(items.begin(), items.end());
            lead_ += board.leadOf(rest, 0) * (game_.negated ? -1 : 1);
        }
        if (script_.signature().hasOver && parts_.size() > 1) {
            throw ownEndingInSum(*game_.ruleset);
        }
        for (const Player player : bothPlayers) {
            moves_[indexOf(player)] = game_.ruleset->legalMoves(game_.state, game_.roleOf(player), job);
        }
    }

    [[nodiscard]] bool suitsMisereSolver(ScriptSolver::Search& search) const {
        return script_.signature().hasValues() && search.hasFewMoves(parts_, fewMoves);
    }

    [[nodiscard]] Verdict rate(ScriptSolver::Search& search) const {
        Verdict verdict;
        const auto rated = std::make_shared<RatedMoves>();
        for (const Player player : bothPlayers) {
            const std::size_t side = indexOf(player);
            const RatedMove whole = prospectOf(search, parts_, player, lead_);
            verdict.results[side] = whole.result;
            verdict.movesToEnd[side] = whole.movesToEnd;
            if (whole.score) {
                verdict.scores = verdict.scores.value_or(std::array<Wide, 2>());
                (*verdict.scores)[side] = *whole.score;
            }
            for (MoveCount index = 0; index < moves_[side].count(); ++index) {
                if (index % 1024 == 1023) {
                    search.checkTime();
                }
                rated->moves[side].push_back(rate(search, moves_[side].at(index), player));
            }
        }
        verdict.workings = rated;
        return verdict;
    }

private:
    // How it ends for the player to move.
    [[nodiscard]] RatedMove prospectOf(ScriptSolver::Search& search, ScriptSolver::Parts parts, Player player,
                                       Wide lead) const {
        if (script_.signature().scored) {
            const Wide score = lead + (Wide{search.numberOf(parts, game_.roleOf(player))} * direction(player));
            return {{}, resultOf(score, player), {}, score};
        }
        const Fate fate = search.fateOf(parts, game_.roleOf(player), position_.convention());
        return {
            {}, fate.result, fate.moves == CycleSearch::endless ? std::nullopt : std::optional<Count>(fate.moves)};
    }

    [[nodiscard]] RatedMove rate(ScriptSolver::Search& search, const Move& move, Player player) const {
        const ScriptOption option = script_.optionOf(*game_.state, move);
        std::vector<Items> parts = option.wholeParts();
        for (std::size_t cell = 0; cell < parts_.size(); ++cell) {
            if (cell != move.cell) {
                parts.push_back(parts_[cell]);
            }
        }
        const RatedMove reply =
            prospectOf(search, parts, opponent(player), lead_ + (Wide{option.points} * direction(player)));
        return {{0, move},
                reversed(reply.result),
                reply.movesToEnd ? std::optional(*reply.movesToEnd + 1) : std::nullopt,
                reply.score};
    }

    const Position& position_;
    const Component& game_;
    const ScriptedGame& script_;
    std::vector<Items> parts_;
    Wide lead_ = 0;
    std::array<MoveSet, 2> moves_;
};

}  // namespace

Verdict ScriptEndings::judge(const Position& position, const Job& job) const {
    const Rater rater(position, job);
    std::optional<Verdict> verdict;
    values_.search(
        1,
        [&](ScriptSolver::Search& search, std::size_t /*index*/) {
            if (!rater.suitsMisereSolver(search)) {
                verdict = rater.rate(search);
            }
        },
        job);
    return verdict ? std::move(*verdict) : misereSolver().judge(position, job);
}

SumMoveSet ScriptEndings::winningMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const {
    return solverBehind(verdict).winningMoves(position, verdict, player, job);
}

SumMoveSet ScriptEndings::drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const {
    return solverBehind(verdict).drawingMoves(position, verdict, player, job);
}

// Where play must end and has no score, any move that keeps the result will do.
SumMoveSet ScriptEndings::bestMoves(const Position& position, const Verdict& verdict, Player player,
                                    const Job& job) const {
    return position.mayRepeat() || position.hasScore()
               ? exhaustiveSolver().bestMoves(position, verdict, player, job)
               : SumMoveSet();
}

}  // namespace nimscope
