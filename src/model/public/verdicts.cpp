// Who wins a Position, with which moves, and what it is worth.
#include "model/public/access.h"
#include "model/public/own/own_ruleset.h"
#include "model/solve/analysis.h"
#include "model/solve/misere/solver.h"
#include "model/solve/outcome/outcome_search.h"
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

SumMoveSet winningMovesBySearch(const nimscope::Position& sum, nimscope::Player first, const SumMoveSet& legal,
                                const Job& job) {
    OutcomeSearch search(sum, job);
    if (!search.wins(first)) {
        return {};
    }
    std::map<std::size_t, std::vector<nimscope::Move>> byComponent;
    for (MoveCount index = 0; index < legal.count(); ++index) {
        JobScope::check();
        if (const SumMove move = legal.at(index); search.isWinning(first, move)) {
            byComponent[move.component].push_back(move.move);
        }
    }
    SumMoveSet winning;
    for (auto& [component, moves] : byComponent) {
        winning.append(component, MoveSet::fromList(sum[component].cellCount(), std::move(moves)));
    }
    return winning;
}

std::optional<SumMove> winningMoveOf(const nimscope::Position& sum, nimscope::Player first, const Job& job) {
    if (OutcomeSearch::helpsWith(sum)) {
        return OutcomeSearch(sum, job).winningMove(first);
    }
    const Analysis analysis(sum, job);
    if (analysis.winning(first).count() == 0) {
        return std::nullopt;
    }
    return (analysis.best(first).count() > 0 ? analysis.best(first) : analysis.winning(first)).at(0);
}

}  // namespace

Outcome Position::outcome(const Budget& budget) const {
    const Verdict verdict = ask(*this, budget, [](const nimscope::Position& sum, const Job& job) {
        if (!OutcomeSearch::helpsWith(sum)) {
            return judge(sum, job);
        }
        OutcomeSearch search(sum, job);
        const bool left = search.wins(nimscope::Player::Left);
        const bool right = sum.impartial() ? left : search.wins(nimscope::Player::Right);
        return Verdict{{left ? Result::Win : Result::Loss, right ? Result::Win : Result::Loss}, {}};
    });
    return static_cast<Outcome>(toLetter(verdict.outcome()));
}

std::optional<Player> Position::winner(Player first, const Budget& budget) const {
    return ask(*this, budget, [first](const nimscope::Position& sum, const Job& job) -> std::optional<Player> {
        if (OutcomeSearch::helpsWith(sum)) {
            return OutcomeSearch(sum, job).wins(innerPlayer(first)) ? first : opponent(first);
        }
        const std::optional<nimscope::Player> winner = judge(sum, job).winner(innerPlayer(first));
        return winner ? std::optional(outerPlayer(*winner)) : std::nullopt;
    });
}

std::optional<Move> Position::winningMove(Player first, const Budget& budget) const {
    return ask(*this, budget, [first](const nimscope::Position& sum, const Job& job) -> std::optional<Move> {
        if (const std::optional<SumMove> move = winningMoveOf(sum, innerPlayer(first), job)) {
            return Access::outer(sum, first, *move);
        }
        return std::nullopt;
    });
}

Moves Position::winningMoves(Player first, const Budget& budget) const {
    return ask(*this, budget, [first](const nimscope::Position& sum, const Job& job) {
        const nimscope::Player mover = innerPlayer(first);
        if (OutcomeSearch::helpsWith(sum)) {
            if (const SumMoveSet legal = legalMoves(sum, mover, job); legal.count() <= mostMovesTried) {
                return Access::outer(sum, first, winningMovesBySearch(sum, mover, legal, job));
            }
        }
        return Access::outer(sum, first, Analysis(sum, job).winning(mover));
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
