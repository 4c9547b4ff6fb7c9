#include "model/solve/outcome/outcome_search.h"

#include <algorithm>
#include <future>
#include <thread>

#include "model/core/edits.h"
#include "model/solve/normal/values.h"
#include "model/solve/outcome/known_winner.h"
#include "model/solve/outcome/prover.h"
#include "model/solve/solver.h"
#include "model/support/deep_stack.h"

namespace nimscope {
namespace {

// Each move copies the list of the parts.
constexpr std::size_t mostGames = 400;

bool hasBoards(const Component& game) { return game.ruleset->as<BoardSearches>() != nullptr; }

// Returns the games that are left when each that meets its own negative is dropped with it. Whoever wins the rest
// wins the whole, by copying every move in those.
std::vector<std::size_t> uncancelled(const Position& position) {
    std::vector<std::size_t> games;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        const Component& game = position[index];
        const auto twin = std::ranges::find_if(games, [&](std::size_t other) {
            return position[other].ruleset == game.ruleset && *position[other].state == *game.state &&
                   (position[other].negated != game.negated || game.ruleset->isImpartialAt(*game.state));
        });
        if (twin != games.end()) {
            games.erase(twin);
        } else {
            games.push_back(index);
        }
    }
    return games;
}

// Returns nothing if the value takes more than some tenths of a second. That is counted in steps, so that the same
// winning move is found each time. It takes a thread, because only a thread's outermost JobScope counts.
std::optional<Value> valueIfQuick(const Component& game, const Budget& budget) {
    const auto attempt = [&]() -> std::optional<Value> {
        const auto count = [reports = 0](std::size_t /*done*/, std::size_t /*total*/) mutable {
            if (++reports > 400) {
                throw Cancelled();
            }
        };
        try {
            return normal::value(*game.ruleset, *game.state, Job({}, count, budget));
        } catch (const Cancelled&) {
            return std::nullopt;
        }
    };
    std::packaged_task<std::optional<Value>()> task(attempt);
    auto found = task.get_future();
    std::jthread(onDeepStack, std::ref(task)).join();
    return found.get();
}

}  // namespace

class OutcomeSearch::Work {
public:
    // A first move: a real one on a board, or one to an option of another game's value.
    struct Opening {
        SumMove move;
        std::optional<Value> option;
        std::int64_t promise = 0;
    };

    Work(Position position, const Job& job) : position_(std::move(position)), job_(job), prover_(job.budget()) {}

    bool wins(Player first) {
        if (const std::optional<KnownWinner> known = knownWinnerOf(position_)) {
            return known->moverWins;
        }
        const JobScope scope(job_);
        if (const std::optional<bool> lost = prover_.glance(puzzleOf(position_), opponent(first)).wins) {
            return !*lost;
        }
        return winningOpening(first).has_value();
    }

    std::optional<SumMove> winningMove(Player first) {
        if (const auto known = knownWinnerOf(position_); known && (known->move || !known->moverWins)) {
            return known->move ? std::optional(SumMove{0, *known->move}) : std::nullopt;
        }
        const JobScope scope(job_);
        const std::optional<Opening>& opening = winningOpening(first);
        if (!opening || !opening->option) {
            return opening ? std::optional(opening->move) : std::nullopt;
        }
        // No option of a canonical form is reversible, so the game has a move that is at least as good.
        const std::size_t index = opening->move.component;
        const Component& game = position_[index];
        const Value loss = game.signedValue(valueOf(game) - *opening->option);
        return SumMove{index,
                       normal::winningMoves(*game.ruleset, game.state, game.roleOf(first), loss, job_).at(0)};
    }

    bool isWinning(Player mover, const SumMove& move) {
        if (const auto after =
                knownWinnerOf(position_) ? knownWinnerOf(afterMove(position_, move)) : std::nullopt) {
            return !after->moverWins;
        }
        const JobScope scope(job_);
        return !prover_.wins(puzzleAfter({move, {}}), opponent(mover));
    }

private:
    [[nodiscard]] bool isSearched(const Component& game) const {
        return hasBoards(game) && !values_.contains({game.ruleset.get(), game.state});
    }

    // To search several boards at once costs the product of their sizes, and to find their values only the sum.
    void prepare() {
        if (std::exchange(isPrepared_, true)) {
            return;
        }
        std::vector<std::size_t> boards = uncancelled(position_);
        std::erase_if(boards, [&](std::size_t index) {
            return !hasBoards(position_[index]) || position_[index].ruleset->description().impartial;
        });
        for (const std::size_t index : boards.size() > 1 ? boards : std::vector<std::size_t>()) {
            JobScope::check();
            const Component& game = position_[index];
            if (const std::optional<Value> value = valueIfQuick(game, job_.budget())) {
                values_.emplace(std::pair(game.ruleset.get(), game.state), std::array{*value, -*value});
            }
        }
    }

    const Value& valueOf(const Component& game) {
        const std::pair key(game.ruleset.get(), game.state);
        if (!values_.contains(key)) {
            Value value = normal::value(*game.ruleset, *game.state, job_);
            if (!value.isComputed()) {
                throw pastLimit(needsUncomputedNimber());
            }
            values_.emplace(key, std::array{value, -value});
        }
        return values_.at(key)[game.negated ? 1 : 0];
    }

    Puzzle puzzleOf(const Position& position) {
        prepare();
        Puzzle puzzle;
        for (const std::size_t index : uncancelled(position)) {
            const Component& game = position[index];
            if (!isSearched(game)) {
                puzzle.values.push_back(valueOf(game));
                continue;
            }
            for (BoardSearches::Part& part : game.ruleset->as<BoardSearches>()->partsOf(*game.state)) {
                part.negated = part.negated != game.negated;
                puzzle.boards.push_back({game.ruleset.get(), std::move(part)});
            }
        }
        return puzzle;
    }

    Puzzle puzzleAfter(const Opening& opening) {
        prepare();
        const Component& game = position_[opening.move.component];
        if (isSearched(game)) {
            return puzzleOf(afterMove(position_, opening.move));
        }
        Puzzle puzzle = puzzleOf(withoutComponent(position_, opening.move.component));
        puzzle.values.push_back(opening.option
                                    ? *opening.option
                                    : valueOf(game) + game.signedValue(normal::valueChange(
                                                          *game.ruleset, *game.state, opening.move.move)));
        return puzzle;
    }

    // Of the moves from a huge nimber, only those matter that leave the sum a small one, and one that does not.
    static std::vector<Value> optionsOf(const Value& value, Player player, const Puzzle& whole) {
        const std::uint64_t remote = whole.remoteNimber();
        if (!value.isPlain() || value.nimber.size / 8 <= remote || remote > limits::expandedNimber) {
            return value.options(player);
        }
        Nimber others = value.nimber;
        for (const Value& part : whole.values) {
            others = others + part.nimber;
        }
        std::vector<Value> options;
        // An impartial board counts in the sum's nimber too, but changes no bit from this one up.
        const std::uint64_t large = std::bit_ceil(remote);
        std::vector<Nimber> targets{{0}, {large}};
        for (std::uint64_t small = 0; small < large; ++small) {
            targets.push_back(Nimber{small} + others);
        }
        for (const Nimber target : targets) {
            if (target.size < value.nimber.size) {
                options.push_back({value.number, target});
            }
        }
        return options;
    }

    std::vector<Opening> openingsOf(Player first) {
        std::vector<Opening> openings;
        const Puzzle whole = puzzleOf(position_);
        for (const std::size_t index : uncancelled(position_)) {
            const Component& game = position_[index];
            if (isSearched(game)) {
                game.ruleset->forEachMove(*game.state, game.roleOf(first),
                                          [&](const Move& move) { openings.push_back({{index, move}, {}}); });
                continue;
            }
            for (Value& option : optionsOf(valueOf(game), first, whole)) {
                openings.push_back({{index, {}}, std::move(option)});
            }
        }
        // Where any move wins, one in a number would be an odd choice.
        std::ranges::stable_partition(openings, [&](const Opening& opening) {
            return !opening.option || !valueOf(position_[opening.move.component]).isNumber();
        });
        return openings;
    }

    std::optional<Opening> findWinningOpening(Player first) {
        if (prover_.glance(puzzleOf(position_), opponent(first)).wins == true) {
            return std::nullopt;
        }
        std::vector<Opening> open;
        for (Opening& opening : openingsOf(first)) {
            JobScope::check();
            const Duel::Glance glance = prover_.glance(puzzleAfter(opening), first);
            if (glance.wins == true) {
                return std::move(opening);
            }
            if (!glance.wins) {
                opening.promise = glance.promise;
                open.push_back(std::move(opening));
            }
        }
        std::ranges::stable_sort(open, std::greater(), &Opening::promise);
        const auto found = std::ranges::find_if(
            open, [&](const Opening& opening) { return !prover_.wins(puzzleAfter(opening), opponent(first)); });
        return found != open.end() ? std::optional(*found) : std::nullopt;
    }

    const std::optional<Opening>& winningOpening(Player first) {
        if (!openings_.contains(first)) {
            openings_.emplace(first, findWinningOpening(first));
        }
        return openings_.at(first);
    }

    Position position_;
    const Job& job_;
    Prover prover_;
    bool isPrepared_ = false;
    std::map<std::pair<const Ruleset*, SharedState>, std::array<Value, 2>> values_;  // and their negatives
    std::map<Player, std::optional<Opening>> openings_;
};

bool OutcomeSearch::helpsWith(const Position& position) {
    const std::size_t games = position.components().size();
    if (!position.hasValues() || games > mostGames) {
        return false;
    }
    // A few forms are soon added up, and nimbers always are.
    constexpr std::size_t fewGames = 5;
    const auto isSlowBoard = [](const Component& game) {
        return hasBoards(game) && !game.ruleset->as<SlowValues>()->isQuick(*game.state);
    };
    // Even where they do not reach, play can then go on to a state where they do.
    const bool hasTheorems = games == 1 && position[0].ruleset->as<WinnerTheorems>() != nullptr;
    return std::ranges::any_of(position.components(), isSlowBoard) ||
           (games > fewGames && !position.impartial() && position.weight() <= 100'000) ||
           (!position.isLight() && (uncancelled(position).size() < games || hasTheorems));
}

OutcomeSearch::OutcomeSearch(Position position, const Job& job)
    : work_(std::make_unique<Work>(std::move(position), job)) {}

OutcomeSearch::~OutcomeSearch() = default;

bool OutcomeSearch::wins(Player first) { return work_->wins(first); }

std::optional<SumMove> OutcomeSearch::winningMove(Player first) { return work_->winningMove(first); }

bool OutcomeSearch::isWinning(Player mover, const SumMove& move) { return work_->isWinning(mover, move); }

}  // namespace nimscope
