// Who wins a Position, with which moves, and what it is worth.
#include "model/public/access.h"
#include "model/public/own/own_ruleset.h"
#include "model/solve/analysis.h"
#include "model/solve/misere/solver.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/proofs.h"
#include "model/values/value_text.h"

namespace nimscope::cgt {
namespace {

// Past so many legal moves, as in a large heap, only the values can tell which ones win.
constexpr MoveCount mostMovesTried = 10'000;

// Runs a question about who wins. `work` is given the model's position and the job.
template <typename Work>
auto ask(const Position& position, const Budget& budget, const Work& work) {
    return underBudget(budget, [&](const Job& job) {
        const WithoutGenus unwanted;
        own::checkPlayEnds(Access::inner(position));
        return work(Access::inner(position), job);
    });
}

// Asks the search for the outcome if that helps, and otherwise the whole analysis. A limit of the search, such as
// that on a nimber whose options it lists, need not be one for the analysis.
auto bySearchOr(const nimscope::Position& sum, const Job& job, const auto& bySearch, const auto& byAnalysis) {
    if (OutcomeSearch::helpsWith(sum)) {
        try {
            OutcomeSearch search(sum, job);
            return bySearch(search);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::Limit) {
                throw;
            }
        }
    }
    return byAnalysis();
}

SumMoveSet winningAmong(const SumMoveSet& legal, const nimscope::Position& sum, nimscope::Player first,
                        OutcomeSearch& search) {
    std::set<SumMove> winning;
    for (MoveCount index = 0; index < legal.count(); ++index) {
        JobScope::check();
        if (const SumMove move = legal.at(index); search.isWinning(first, move)) {
            winning.insert(move);
        }
    }
    return setOf(sum, winning);
}

SumMoveSet winningMovesOf(const nimscope::Position& sum, nimscope::Player first, const Job& job) {
    const auto byAnalysis = [&] { return Analysis(sum, job).winning(first); };
    const auto bySearch = [&](OutcomeSearch& search) {
        if (!search.wins(first)) {
            return SumMoveSet();
        }
        const SumMoveSet legal = legalMoves(sum, first, job);
        if (legal.count() > mostMovesTried) {
            return byAnalysis();
        }
        return winningAmong(legal, sum, first, search);
    };
    return bySearchOr(sum, job, bySearch, byAnalysis);
}

std::optional<SumMove> winningMoveOf(const nimscope::Position& sum, nimscope::Player first, const Job& job) {
    const auto byAnalysis = [&]() -> std::optional<SumMove> {
        const Analysis analysis(sum, job);
        if (analysis.winning(first).count() == 0) {
            return std::nullopt;
        }
        return (analysis.best(first).count() > 0 ? analysis.best(first) : analysis.winning(first)).at(0);
    };
    return bySearchOr(sum, job, [&](OutcomeSearch& search) { return search.winningMove(first); }, byAnalysis);
}

std::optional<nimscope::Player> winnerIn(const nimscope::Position& sum, nimscope::Player first, const Job& job) {
    return bySearchOr(
        sum, job,
        [&](OutcomeSearch& search) { return std::optional(search.wins(first) ? first : opponent(first)); },
        [&] { return judge(sum, job).winner(first); });
}

nimscope::Outcome outcomeOf(const nimscope::Position& sum, const Job& job) {
    const auto bySearch = [&](OutcomeSearch& search) {
        const bool left = search.wins(nimscope::Player::Left);
        const bool right = sum.impartial() ? left : search.wins(nimscope::Player::Right);
        return Verdict{{left ? Result::Win : Result::Loss, right ? Result::Win : Result::Loss}, {}}.outcome();
    };
    return bySearchOr(sum, job, bySearch, [&] { return judge(sum, job).outcome(); });
}

}  // namespace

Outcome Position::outcome(const Budget& budget) const {
    return static_cast<Outcome>(toLetter(ask(*this, budget, outcomeOf)));
}

std::optional<Player> Position::winner(Player first, const Budget& budget) const {
    const std::optional<nimscope::Player> winner =
        ask(*this, budget, [&](const auto& sum, const Job& job) { return winnerIn(sum, innerPlayer(first), job); });
    return winner ? std::optional(outerPlayer(*winner)) : std::nullopt;
}

std::optional<Move> Position::winningMove(Player first, const Budget& budget) const {
    return ask(*this, budget, [&](const auto& sum, const Job& job) -> std::optional<Move> {
        if (const std::optional<SumMove> move = winningMoveOf(sum, innerPlayer(first), job)) {
            return Access::outer(sum, first, *move);
        }
        return std::nullopt;
    });
}

Moves Position::winningMoves(Player first, const Budget& budget) const {
    return ask(*this, budget, [&](const auto& sum, const Job& job) {
        return Access::outer(sum, first, winningMovesOf(sum, innerPlayer(first), job));
    });
}

bool Position::hasValue() const { return Access::inner(*this).hasValues(); }

Value Position::value(const Budget& budget) const {
    if (!hasValue()) {
        throw std::invalid_argument(
            "only a position under normal play, which must end and has no score, has a value");
    }
    return underBudget(budget, [&](const Job& job) {
        nimscope::Value value = valueOf(Access::inner(*this), job);
        if (!value.isComputed()) {
            throw pastLimit(needsUncomputedNimber());
        }
        return Access::outer(std::move(value));
    });
}

}  // namespace nimscope::cgt
