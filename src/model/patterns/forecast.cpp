#include "model/patterns/forecast.h"

#include <set>

#include "model/notation/notation.h"
#include "model/patterns/guess.h"
#include "model/scripts/scripted_game.h"
#include "model/solve/analysis.h"
#include "model/solve/exhaustive/rated_moves.h"
#include "model/solve/misere/solver.h"
#include "model/solve/normal/values.h"
#include "model/solve/outcome/known_winner.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

// The size of the largest scripted state. If a small one is out of reach, the fault is in the script.
Wide largestScriptedIn(const Position& position) {
    Wide largest = 0;
    for (const Component& game : position.components()) {
        for (StateView rest = *game.state; game.ruleset->description().script && !rest.empty();
             rest = rest.subspan(game.board().cellOf(rest, 0).size())) {
            const auto& board = game.boardAs<Scripted>();
            largest = std::max(largest, sizeOf(board.itemsOf(rest, 0), board.type().kind));
        }
    }
    return largest;
}

bool isJustTooLarge(const Error& failure, const Position& position) {
    return failure.kind() != Error::Kind::BadInput && largestScriptedIn(position) >= 20;
}

Error withNoRule(const Error& failure) {
    return {failure.kind(),
            phrase("Forecast", "%1; and no rule that covers it could be guessed").with(failure.report())};
}

bool isOneScriptedState(const Position& position) {
    return position.cellCount() == 1 && position[0].ruleset->description().script;
}

// It must not outlive the job.
Job hurried(const Job& job) {
    Budget budget = job.budget();
    budget.scriptTime = std::max(budget.scriptTime / 8, std::chrono::seconds(1));
    return {{}, [&job](std::size_t done, std::size_t total) { job.report(done, total); }, budget};
}

std::optional<Forecast> searchLazily(const Position& position, std::span<const Player> starters, const Job& job) {
    if (!isOneScriptedState(position)) {
        return std::nullopt;
    }
    Forecast forecast;
    const Component& game = position[0];
    for (const Player player : starters) {
        const auto play = game.ruleset->as<ScriptedGame>()->quickPlayOf(*game.state, game.roleOf(player),
                                                                        position.convention(), job);
        if (!play) {
            return std::nullopt;
        }
        Prospect& prospect = forecast.prospects[indexOf(player)].emplace(Prospect{play->result});
        if (play->move) {
            prospect.move = {0, play->move->words, play->move->spelling};
        }
    }
    return forecast;
}

Prospect::WinningMove wordsFor(const Position& position, const SumMove& move) {
    return {position.termOf(cellOf(move)), describe(position, move), spell(position, move)};
}

// Returns nothing at a limit of this search that the position's value may not have, such as a huge nimber.
std::optional<Forecast> searchForOutcome(const Position& position, std::span<const Player> starters,
                                         const Job& job) {
    try {
        OutcomeSearch search(position, job);
        Forecast forecast;
        for (const Player player : starters) {
            const std::optional<SumMove> move = search.winningMove(player);
            Prospect& prospect =
                forecast.prospects[indexOf(player)].emplace(Prospect{move ? Result::Win : Result::Loss});
            if (move) {
                prospect.move = wordsFor(position, *move);
            }
        }
        return forecast;
    } catch (const Error& error) {
        // A theorem may know that the starter wins, though no move can be found.
        if (const std::optional<KnownWinner> known = knownWinnerOf(position); known && known->moverWins) {
            Forecast forecast;
            for (const Player player : starters) {
                forecast.prospects[indexOf(player)] = {Result::Win};
            }
            return forecast;
        }
        if (error.kind() != Error::Kind::Limit) {
            throw;
        }
        return std::nullopt;
    }
}

Forecast search(const Position& position, std::span<const Player> starters, const Job& job) {
    if (std::optional<Forecast> forecast = searchLazily(position, starters, job)) {
        return std::move(*forecast);
    }
    const JobScope scope(job);
    if (OutcomeSearch::helpsWith(position)) {
        if (std::optional<Forecast> forecast = searchForOutcome(position, starters, job)) {
            return std::move(*forecast);
        }
    }
    const WithoutGenus quick;
    const Analysis analysis(position, job);
    Forecast forecast;
    for (const Player player : starters) {
        Prospect& prospect =
            forecast.prospects[indexOf(player)].emplace(Prospect{analysis.verdict().results[indexOf(player)]});
        // Where play may repeat, only the best of the winning moves are sure to get on.
        if (const SumMoveSet& moves =
                analysis.best(player).count() > 0 ? analysis.best(player) : analysis.winning(player);
            prospect.result == Result::Win && moves.count() > 0) {
            prospect.move = wordsFor(position, moves.at(0));
        }
    }
    return forecast;
}

// Answers the cells of one scripted game by the rules that `guess` finds for it.
class Conjecturer {
public:
    Conjecturer(const Component& game, Convention convention, const Job& job)
        : game_(game),
          // With large parameters, small positions show too little. The rule is then guessed for all parameters.
          subject_(game.ruleset,
                   sizeOf(game.ruleset->as<ScriptedGame>()->parameters(), StateType::Kind::Counts) > 20,
                   convention),
          guess_(guess(subject_, {}, {}, job)),
          job_(job) {}

    [[nodiscard]] const Subject& subject() const { return subject_; }

    // It adds the words of the rule that it uses.
    std::optional<Wide> at(std::size_t cell, Pattern::Gives wanted, std::vector<Message>& words) {
        const std::optional<Case> asked = caseOf(cell);
        for (const Pattern& pattern : guess_.patterns) {
            const std::optional<Wide> said =
                asked && pattern.gives == wanted && pattern.at ? pattern.at(*asked) : std::nullopt;
            if (said && used_.insert(&pattern).second) {
                words.insert(words.end(), pattern.words.begin(), pattern.words.end());
                words.push_back(guess_.standingOf(&pattern));
            }
            if (said) {
                return said;
            }
        }
        return std::nullopt;
    }

private:
    // A rule speaks of what is typed, which most starts keep at the front of the state.
    [[nodiscard]] std::optional<Case> caseOf(std::size_t cell) const {
        const auto& board = game_.boardAs<Scripted>();
        const ItemsView whole = board.wholeOf(*game_.state, cell);
        const ItemsView state = board.type().itemsIn(whole);
        if (board.leadOf(*game_.state, cell) != 0) {
            return std::nullopt;
        }
        if (!board.setup().typed) {
            const bool isAtStart = sizeOf(board.type().extrasIn(whole), StateType::Kind::Counts) == 0;
            return isAtStart ? std::optional(Case{{state.begin(), state.end()}, subject_.parameters()})
                             : std::nullopt;
        }
        const StateType& typed = subject_.typed();
        if (typed.hasLetters() ? typed.kind != board.type().kind : board.type().hasLetters()) {
            return std::nullopt;
        }
        const JobScope scope(job_);
        constexpr std::size_t mostAdded = 8;
        for (std::size_t added = 0; added <= std::min(mostAdded, state.size()); ++added) {
            for (const ItemsView part : {state.first(state.size() - added), state.subspan(added)}) {
                if (startsAs(part, whole)) {
                    return Case{{part.begin(), part.end()}, subject_.parameters()};
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool startsAs(ItemsView typed, ItemsView state) const {
        const StateType& type = subject_.typed();
        if ((type.isCounts() && typed.size() != type.names.size()) ||
            (type.kind == StateType::Kind::Grid && !typed.empty() && typed.back() != rowEnd)) {
            return false;
        }
        try {
            return std::ranges::equal(game_.boardAs<Scripted>().setup().start(typed), state);
        } catch (const Error&) {
            return false;
        }
    }

    const Component& game_;
    Subject subject_;
    Guess guess_;
    const Job& job_;
    std::set<const Pattern*> used_;
};

Value valueFrom(Wide said, const Subject& subject) {
    return subject.impartial() ? Value{{}, {static_cast<Count>(said)}} : Value{Number(said), {}};
}

void setResults(Forecast& forecast, Outcome outcome) {
    for (const Player player : bothPlayers) {
        forecast.prospects[indexOf(player)] = {winner(outcome, player) == player ? Result::Win : Result::Loss};
    }
}

std::optional<Forecast> conjectureAlone(const Position& position, const Job& job) {
    const Component& game = position[0];
    Conjecturer rules(game, position.convention(), job);
    Forecast forecast{.prospectsAreProved = false};
    const std::size_t side = indexOf(game.roleOf(Player::Left));
    if (const std::optional<Wide> value = rules.at(0, Pattern::Gives::Value, forecast.rule)) {
        const Value worth = game.signedValue(valueFrom(*value, rules.subject()));
        setResults(forecast, worth.outcome());
        forecast.value = position.hasValues() ? std::optional(worth) : std::nullopt;
        return forecast;
    }
    if (const std::optional<Wide> score = rules.at(0, Pattern::Gives::Score, forecast.rule)) {
        forecast.prospects[side] = {resultOf(*score, Player::Left)};
        forecast.score = game.negated ? std::nullopt : score;
    } else if (const std::optional<Wide> loses = rules.at(0, Pattern::Gives::Loses, forecast.rule);
               loses && (*loses != 0 || !rules.subject().mayDraw())) {
        forecast.prospects[side] = {*loses != 0 ? Result::Loss : Result::Win};
    } else {
        return std::nullopt;
    }
    if (game.ruleset->as<ScriptedGame>()->signature().isSymmetric()) {
        forecast.prospects[1 - side] = forecast.prospects[side];
    }
    return forecast;
}

std::optional<Forecast> conjectureSum(const Position& position, const Job& job) {
    Forecast forecast{.prospectsAreProved = false, .value = Value()};
    for (const Component& game : position.components()) {
        if (!game.ruleset->description().script) {
            const Value exact = normal::value(*game.ruleset, *game.state, job);
            if (!exact.isComputed()) {
                return std::nullopt;
            }
            forecast.value = *forecast.value + game.signedValue(exact);
            continue;
        }
        Conjecturer rules(game, Convention::Normal, job);
        for (std::size_t cell = 0, cells = game.cellCount(); cell < cells; ++cell) {
            const std::optional<Wide> value = rules.at(cell, Pattern::Gives::Value, forecast.rule);
            if (!value || *value >= Wide{uncomputedNimber.size}) {
                return std::nullopt;
            }
            forecast.value = *forecast.value + game.signedValue(valueFrom(*value, rules.subject()));
        }
    }
    const JobScope scope(job);
    forecast.value = forecast.value->settled();
    setResults(forecast, forecast.value->outcome());
    return forecast;
}

std::optional<Forecast> conjecture(const Position& position, const Job& job) {
    constexpr std::size_t mostGames = 8;  // each may take a guess of its own
    try {
        if (isOneScriptedState(position)) {
            return conjectureAlone(position, job);
        }
        return position.hasValues() && position.components().size() <= mostGames ? conjectureSum(position, job)
                                                                                 : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // the caller's own failure says more
    }
}

}  // namespace

std::optional<Outcome> Forecast::outcome() const {
    if (!prospects[0] || !prospects[1]) {
        return std::nullopt;
    }
    return Verdict{{prospects[0]->result, prospects[1]->result}, {}}.outcome();
}

std::vector<Message> Forecast::words() const {
    Message who;
    if (outcome()) {
        who = describe(Verdict{{prospects[0]->result, prospects[1]->result}, {}});
    } else {
        const Player first = prospects[0] ? Player::Left : Player::Right;
        const Verdict verdict{{prospects[indexOf(first)]->result, prospects[indexOf(first)]->result}, {}};
        who = phrase("Forecast", "%1 wins if %2 starts").with(nameOf(verdict.winner(first)), nameOf(first));
    }
    std::vector<Message> lines{prospectsAreProved ? who : phrase("Forecast", "Conjecture: %1").with(who)};
    if (value) {
        lines.push_back(phrase("Forecast", "The value is conjectured to be %1.").with(brief(*value)));
    }
    if (score) {
        lines.push_back(
            phrase("Forecast", "If Alice starts, her lead at the end is conjectured to be %1.").with(*score));
    }
    if (!rule.empty()) {
        lines.push_back(
            phrase("Forecast", "The position is too large to search, so that rests on a guessed rule:"));
        lines.insert(lines.end(), rule.begin(), rule.end());
    }
    return lines;
}

Forecast findWinners(const Position& position, std::span<const Player> starters, const Job& job) {
    // Where counts are huge, a search that does not end at once will hardly end at all.
    const bool huge = largestScriptedIn(position) >= 1'000'000'000;
    const auto answersAll = [&](const Forecast& forecast) {
        return std::ranges::all_of(starters,
                                   [&](Player first) { return forecast.prospects[indexOf(first)].has_value(); });
    };
    try {
        return search(position, starters, huge ? hurried(job) : job);
    } catch (const Error& failure) {
        if (!isJustTooLarge(failure, position)) {
            throw;
        }
        if (std::optional<Forecast> forecast = conjecture(position, job); forecast && answersAll(*forecast)) {
            return std::move(*forecast);
        }
        if (!huge) {
            throw withNoRule(failure);
        }
    }
    try {
        return search(position, starters, job);
    } catch (const Error& failure) {
        throw withNoRule(failure);
    }
}

std::optional<Forecast> forecastAfter(const Error& failure, const Position& position, const Job& job) {
    if (!isJustTooLarge(failure, position)) {
        return std::nullopt;
    }
    std::optional<Forecast> proved;
    try {
        proved = searchLazily(position, bothPlayers, hurried(job));
    } catch (const Error&) {
        proved.reset();
    }
    if (proved && !position.hasValues()) {
        return proved;
    }
    std::optional<Forecast> guessed = conjecture(position, job);
    if (!proved) {
        return guessed;
    }
    if (guessed && guessed->value && guessed->outcome() == proved->outcome()) {
        proved->value = guessed->value;
        proved->rule = guessed->rule;
    }
    return proved;
}

}  // namespace nimscope
