#include "model/solve/proofs.h"

#include "model/solve/outcome/known_winner.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/race.h"

namespace nimscope {
namespace {

// A heap beside a board may have 10^18 moves.
constexpr MoveCount mostTried = 10'000;

class Inquiry {
public:
    Inquiry(const Analysis& known, const Job& job)
        : position_(known.position()),
          legal_{known.legal(Player::Left), known.legal(Player::Right)},
          sides_(known.proved()),
          search_(position_, job) {}

    [[nodiscard]] Analysis analysis() const { return {position_, legal_, sides_}; }

    enum class Step : std::uint8_t { News, Quiet, Done };

    Step step(Player urgent) {
        // In an impartial position, Left stands for both.
        const std::array order =
            position_.impartial() ? std::array{Player::Left, Player::Left} : std::array{urgent, opponent(urgent)};
        for (const Player player : order) {
            if (!sides_[indexOf(player)].result) {
                return findResult(player);
            }
        }
        for (const Player player : order) {
            if (const Proved& side = sides_[indexOf(player)];
                side.result == Result::Win && side.tried < std::min(legal_[indexOf(player)].count(), mostTried)) {
                return tryNextMove(player);
            }
        }
        return Step::Done;
    }

private:
    Step findResult(Player player) {
        const std::optional<SumMove> move = search_.winningMove(player);
        Proved& side = sides_[indexOf(player)];
        side.result = move ? Result::Win : Result::Loss;
        if (move) {
            side.winning.insert(*move);
        }
        return Step::News;
    }

    Step tryNextMove(Player player) {
        Proved& side = sides_[indexOf(player)];
        const SumMove move = legal_[indexOf(player)].at(side.tried);
        if (!side.winning.contains(move) && search_.isWinning(player, move)) {
            side.winning.insert(move);
        }
        ++side.tried;
        // Each telling copies the winning moves, so a long list is told in batches.
        constexpr MoveCount few = 256;
        return side.tried <= few || side.tried % few == 0 ? Step::News : Step::Quiet;
    }

    Position position_;
    std::array<SumMoveSet, 2> legal_;
    std::array<Proved, 2> sides_;
    OutcomeSearch search_;
};

}  // namespace

// A script has a quicker way of its own, in patterns/forecast.
bool isWorthProving(const Position& position) {
    return OutcomeSearch::helpsWith(position) &&
           std::ranges::none_of(position.rulesets(),
                                [](const SharedRuleset& game) { return game->description().script.has_value(); });
}

SumMoveSet setOf(const Position& position, const std::set<SumMove>& moves) {
    SumMoveSet set;
    for (auto move = moves.begin(); move != moves.end();) {
        const std::size_t component = move->component;
        std::vector<Move> own;
        for (; move != moves.end() && move->component == component; ++move) {
            own.push_back(move->move);
        }
        set.append(component, MoveSet::fromList(position[component].cellCount(), std::move(own)));
    }
    return set;
}

Analysis unproved(const Position& position, const Job& job) {
    const std::optional<KnownWinner> known = knownWinnerOf(position);
    const Result byTheorem = known && known->moverWins ? Result::Win : Result::Loss;
    std::array<SumMoveSet, 2> legal;
    std::array<Proved, 2> sides;
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        try {
            legal[side] = legalMoves(position, player, job);
        } catch (const Error& error) {
            if (!known || error.kind() != Error::Kind::Limit) {
                throw;
            }
            return {position, byTheorem};
        }
        if (known || legal[side].count() == 0) {
            sides[side].result = byTheorem;
        }
        if (known && known->move) {
            sides[side].winning.insert({0, *known->move});
        }
    }
    return {position, std::move(legal), std::move(sides)};
}

void prove(const Analysis& known, const std::function<Player()>& urgent, const std::function<void(Analysis)>& tell,
           const Job& job) {
    if (!known.numbersMoves()) {
        return tell(known);
    }
    const JobScope scope(job);
    Inquiry inquiry(known, job);
    try {
        for (Inquiry::Step step = inquiry.step(urgent()); step != Inquiry::Step::Done;
             step = inquiry.step(urgent())) {
            if (step == Inquiry::Step::News) {
                tell(inquiry.analysis());
            }
            JobScope::check();
        }
    } catch (const Error&) {
        tell(inquiry.analysis());
        throw;
    }
    tell(inquiry.analysis());
}

std::optional<Analysis> proveAfter(const Error& failure, std::chrono::steady_clock::time_point start,
                                   const Position& position, Player first, const Job& job) {
    if (failure.kind() == Error::Kind::BadInput || !isWorthProving(position)) {
        return std::nullopt;
    }
    Budget budget = job.budget();
    const auto spent = std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
    budget.time = std::max(budget.time - spent, (budget.time + std::chrono::seconds(3)) / 4);
    const Job rest({}, [&job](std::size_t done, std::size_t total) { job.report(done, total); }, budget);
    std::optional<Analysis> known;
    const auto found = [&] { return known && known->result(first) ? std::move(known) : std::nullopt; };
    try {
        prove(
            unproved(position, rest), [first] { return first; }, [&](Analysis more) { known = std::move(more); },
            rest);
    } catch (const Error&) {
        return found();  // what was proved until then still holds
    }
    return found();
}

std::optional<Player> winnerOf(const Position& position, Player first, const Job& job) {
    const auto byValues = [&](const Job& own) { return judge(position, own).winner(first); };
    const auto bySearch = [&](const Job& own) {
        return OutcomeSearch(position, own).wins(first) ? first : opponent(first);
    };
    return isWorthProving(position) ? race(byValues, bySearch, job) : byValues(job);
}

std::optional<JobScope> scopeUnlessProving(const Position& position, const Job& job) {
    if (isWorthProving(position)) {
        return std::nullopt;
    }
    return std::optional<JobScope>(std::in_place, job);
}

}  // namespace nimscope
