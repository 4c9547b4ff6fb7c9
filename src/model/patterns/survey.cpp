#include "model/patterns/survey.h"

#include "model/games/registry.h"
#include "model/notation/notation.h"
#include "model/scripts/scripted_game.h"
#include "model/scripts/search/script_solver.h"
#include "model/solve/exhaustive/rated_moves.h"
#include "model/solve/misere/heap_values.h"
#include "model/solve/normal/values.h"
#include "model/solve/table.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

Answer answerOf(Value value) {
    const auto resultFor = [outcome = value.outcome()](Player first) {
        return winner(outcome, first) == first ? Result::Win : Result::Loss;
    };
    return {{resultFor(Player::Left), resultFor(Player::Right)}, std::move(value)};
}

}  // namespace

Subject::Subject(SharedRuleset ruleset, bool open, std::optional<Convention> convention)
    : ruleset_(std::move(ruleset)),
      open_(false),
      convention_(convention.value_or(ruleset_->description().usualConvention)),
      typed_{StateType::Kind::Counts, {"n"}} {
    if (const auto* game = ruleset_->as<ScriptedGame>()) {
        const Signature& signature = game->signature();
        typed_ = signature.typedType();
        parameterNames_ = signature.parameters;
        parameters_ = game->parameters();
        letters_ = signature.letters;
        open_ = open && !parameters_.empty();
        if (signature.scored && convention_ == Convention::Misere) {
            throw badInput(phrase("Solver", "a game with a score is won on points, so it has no misère play"));
        }
        return;
    }
    checkHasTable(*ruleset_);
    if (convention_ == Convention::Misere) {
        checkHasMisereValues(*ruleset_);
    }
}

Subject Subject::parse(std::string_view text, const Scripts& scripts, std::optional<Convention> convention) {
    Scanner scanner(text);
    const SharedRuleset named = findRuleset(scanner.readName(), scripts);
    const bool open = named && named->description().script && scanner.peek() == Scanner::end;
    return Subject(open ? named : parseRuleset(text, scripts), open, convention);
}

bool Subject::canBe(const Ruleset& ruleset) {
    return ruleset.description().script || ruleset.description().tableStart;
}

bool Subject::hasValues() const {
    const auto* game = ruleset_->as<ScriptedGame>();
    return (game == nullptr || game->signature().hasValues()) && (convention_ == Convention::Normal || impartial());
}

bool Subject::isTable() const { return ruleset_->description().tableStart && !open_ && hasValues(); }

bool Subject::mayDraw() const {
    const auto* game = ruleset_->as<ScriptedGame>();
    return game != nullptr && (game->signature().namesDraws || game->signature().scored ||
                               (game->signature().cycles && !game->signature().winnerOfEndless));
}

std::vector<std::string> Subject::variables() const {
    std::vector<std::string> names = typed_.names;
    if (open_) {
        names.insert(names.end(), parameterNames_.begin(), parameterNames_.end());
    }
    return names;
}

std::vector<std::string> Subject::spell(const Case& asked) const {
    std::vector<std::string> texts;
    const auto addEach = [&](const Items& numbers) {
        std::ranges::transform(numbers, std::back_inserter(texts),
                               [](Item number) { return std::to_string(number); });
    };
    if (typed_.isCounts()) {
        addEach(asked.typed);
    } else {
        texts.push_back(spellItems(asked.typed, typed_.kind));
    }
    if (open_) {
        addEach(asked.parameters);
    }
    return texts;
}

std::string Subject::show(const Case& asked) const {
    std::vector<std::string> texts = spell(asked);
    if (!typed_.isCounts()) {
        texts[0] = showItems(asked.typed, typed_.kind);
    }
    std::string shown;
    for (std::size_t index = 0; const std::string& name : variables()) {
        shown += (index > 0 ? ", " : "") + name + " = " + texts[index];
        ++index;
    }
    return shown;
}

Position Subject::positionOf(const Case& asked, const Job& job) const {
    const auto* game = ruleset_->as<ScriptedGame>();
    if (game == nullptr) {
        return Position({Component(ruleset_, ruleset_->description().stateOfRow(asked.typed[0]))}, convention_);
    }
    const JobScope scope(job);
    const SharedRuleset member = open_ ? game->withParameters(asked.parameters) : ruleset_;
    const auto& board = static_cast<const Scripted&>(member->board());
    State state =
        board.setup().typed ? board.cellWithWhole(board.setup().start(asked.typed)) : board.cellWith(asked.typed);
    return Position({Component(member, std::move(state))}, convention_);
}

// One solver for each choice of parameters, as a script may keep what it has worked out in its globals.
class Survey::Solvers {
public:
    Solvers(const Subject& subject, const Job& job)
        : subject_(subject), job_(job), allowance_{job.budget().scriptTime} {}

    void allow(std::chrono::milliseconds time) { allowance_ = {time}; }

    Answer answer(const Case& asked, Wanted wanted) {
        ScriptSolver& solver = solverFor(asked.parameters);
        try {
            ScriptSolver::Search search(solver, job_, allowance_);
            if (++asked_ % 32 == 0) {
                search.checkTime();
            }
            const std::optional<Items> state = search.runner().start(asked.typed, subject_.typed());
            if (!state) {
                throw NoPosition();
            }
            return answerFor(search, solver.signature(), *state, wanted);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::BadInput && solver.bytes() > job_.budget().bytes() / 4) {
                solvers_.erase(asked.parameters);
            }
            throw;
        }
    }

private:
    ScriptSolver& solverFor(const Items& parameters) {
        const auto known = solvers_.find(parameters);
        if (solvers_.size() > 1 && (known == solvers_.end() || asked_ % 1024 == 0)) {
            makeRoom(parameters);
        }
        if (known != solvers_.end()) {
            return known->second;
        }
        return solvers_.try_emplace(parameters, subject_.ruleset()->as<ScriptedGame>()->script(), parameters, job_)
            .first->second;
    }

    void makeRoom(const Items& kept) {
        constexpr std::size_t mostSolvers = 2000;
        std::size_t bytes = 0;
        for (const auto& [parameters, solver] : solvers_) {
            bytes += solver.bytes();
        }
        if (bytes > job_.budget().bytes() / 4 || solvers_.size() > mostSolvers) {
            std::erase_if(solvers_, [&](const auto& entry) { return entry.first != kept; });
        }
    }

    Answer answerFor(ScriptSolver::Search& search, const Signature& signature, const Items& state,
                     Wanted wanted) const {
        const ScriptSolver::Parts parts(&state, 1);
        Answer answer;
        if (signature.scored) {
            answer.score = search.numberOf(parts, Player::Left);
            answer.results = {resultOf(*answer.score, Player::Left),
                              resultOf(-search.numberOf(parts, Player::Right), Player::Right)};
        } else if (wanted == Wanted::Value && subject_.hasValues()) {
            answer = answerOf(subject_.convention() == Convention::Normal
                                  ? search.valueOf(state)
                                  : Value{{}, {static_cast<Count>(search.numberOf(parts, Player::Left))}});
        } else {
            answer.results[0] = search.fateOf(parts, Player::Left, subject_.convention()).result;
            answer.results[1] = subject_.impartial()
                                    ? answer.results[0]
                                    : search.fateOf(parts, Player::Right, subject_.convention()).result;
        }
        return answer;
    }

    const Subject& subject_;
    const Job& job_;
    Allowance allowance_;
    std::map<Items, ScriptSolver> solvers_;
    std::size_t asked_ = 0;
};

Survey::Survey(Subject subject, const Job& job)
    : subject_(std::move(subject)), job_(job), solvers_(std::make_unique<Solvers>(subject_, job)) {}

Survey::~Survey() = default;

void Survey::allow(std::chrono::milliseconds time) { solvers_->allow(time); }

Answer Survey::answer(const Case& asked, Wanted wanted) {
    const JobScope scope(job_);
    const Ruleset& ruleset = *subject_.ruleset();
    if (ruleset.description().script) {
        return solvers_->answer(asked, wanted);
    }
    const Item n = asked.typed.at(0);
    static_cast<void>(Table(subject_.ruleset(), n, n));  // it checks the range
    if (subject_.convention() == Convention::Misere) {
        if (n >= std::ssize(misereRows_)) {
            misereRows_ = misereValues(subject_.ruleset(), n, job_);
        }
        return answerOf({{}, {misereRows_[n]}});
    }
    if (const auto* sequence = ruleset.as<Sequence>()) {
        sequence->reach(n, job_);
        return answerOf({{}, {sequence->at(n)}});
    }
    return answerOf(normal::tableValues(ruleset, n, n, job_).front());
}

std::optional<std::string> Survey::entryOf(const Answer& answer) const {
    if (answer.value) {
        return subject_.impartial() ? std::to_string(answer.value->nimber.size) : toText(*answer.value);
    }
    return answer.score ? std::optional(toDecimal(*answer.score)) : std::nullopt;
}

std::optional<Answer> Survey::answerIfLegal(const Case& asked, Wanted wanted) {
    try {
        return answer(asked, wanted);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::BadInput) {
            throw;
        }
    }
    return std::nullopt;
}

}  // namespace nimscope
