#include "model/scripts/script.h"

#include "model/scripts/move_words.h"
#include "model/scripts/script_family.h"
#include "model/scripts/search/script_solver.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::size_t mostOptions = 8;

PreviewRow failedRow(const Message& name, const StateFailure& failure) {
    return failure.own
               ? PreviewRow{name, userText("!"), failure.error->report(), failure}
               : PreviewRow{name, userText("?"), phrase("Script", "it can lead to a state with an error"), failure};
}

// For a game whose moves all need large counts, or a long word or grid.
Items largerState(const Signature& signature, Random& random, bool largest) {
    const StateType& type = signature.state;
    Items state(type.isCounts() ? type.names.size() : type.isList() ? 6 : 20);
    for (std::size_t place = 0; place < state.size(); ++place) {
        if (type.kind == StateType::Kind::Grid && place % 5 == 4) {
            state[place] = rowEnd;
        } else if (type.hasLetters()) {
            state[place] =
                static_cast<unsigned char>(signature.letters[random.between(0, signature.letters.size() - 1)]);
        } else {
            state[place] = largest ? 1000 : static_cast<Item>(random.between(0, 9));
        }
    }
    if (type.kind == StateType::Kind::Multiset) {
        std::ranges::sort(state);
    }
    return state;
}

// The lister prints, and the solver does not, so each state is heard of once and in order.
class Previewer {
public:
    Previewer(const Script& script, const Job& job)
        : family_(readScript(script, job)),
          signature_(family_->signature),
          lister_(script, {}, job),
          solver_({script.name, script.source}, {}, job),
          search_(solver_, job),
          watch_(lister_.sandbox(), job, [] { return phrase("Error", "the search is not finished"); }) {}

    void appendRows(std::vector<PreviewRow>& rows) {
        const StateType type = signature_.typedType();
        for (const Items& typed : smallStates(type, signature_.letters)) {
            Message name = userText(showItems(typed, type.kind));
            bool isListed = false;
            try {
                if (const std::optional<Items> state = lister_.start(typed, type)) {
                    name.text +=
                        signature_.typed && *state != typed ? " = " + showState(*state, signature_.state) : "";
                    const Options options = optionsOf(*state);
                    isListed = true;
                    rows.push_back(rowOf(name, *state, options));
                }
            } catch (const ScriptError& error) {
                if (error.kind() != Error::Kind::BadInput) {
                    throw;
                }
                rows.push_back(failedRow(name, {std::make_shared<const ScriptError>(error), !isListed}));
            }
        }
    }

private:
    using Options = std::vector<std::vector<ScriptOption>>;  // for each player, if they differ

    [[nodiscard]] bool showsValues() const { return signature_.hasValues() && !signature_.misere; }

    Options optionsOf(ItemsView state) {
        Options options;
        for (const Player player : std::span(bothPlayers).first(signature_.sameMoves ? 1 : 2)) {
            options.push_back(listOptions(lister_, state, player, mostOptions + 1));
        }
        return options;
    }

    // A value; a score, for the player to move; or the letter of the outcome.
    std::string worthOf(ScriptSolver::Parts parts, Player mover) {
        if (signature_.scored) {
            return std::to_string(search_.numberOf(parts, mover));
        }
        if (!showsValues()) {
            Verdict verdict;
            for (const Player player : bothPlayers) {
                verdict.results[indexOf(player)] =
                    search_.fateOf(parts, player, signature_.misere ? Convention::Misere : Convention::Normal)
                        .result;
            }
            return {toLetter(verdict.outcome())};
        }
        Value value;
        for (const Items& part : parts) {
            value = value + search_.valueOf(part);
        }
        return signature_.sameMoves ? std::to_string(value.nimber.size) : toBookStyle(brief(value).text);
    }

    Message wordsFor(const std::vector<ScriptOption>& options, Player player) {
        std::string text;
        for (const ScriptOption& option : std::span(options).first(std::min(options.size(), mostOptions))) {
            text += (text.empty() ? "" : ",  ") + (option.label.empty() ? "" : option.label + ": ") +
                    showParts(option, signature_.state.kind, "+") +
                    (signature_.scored ? " +" + std::to_string(option.points) : "") + " [" +
                    worthOf(option.wholeParts(), opponent(player)) + ']';
        }
        return userText(text.empty() ? "–" : text + (options.size() > mostOptions ? ",  …" : ""));
    }

    PreviewRow rowOf(const Message& name, const Items& state, const Options& options) {
        if (showsValues()) {
            const std::variant<Value, StateFailure> found = search_.attempt(state);
            if (const auto* failure = std::get_if<StateFailure>(&found)) {
                return failedRow(name, *failure);
            }
        }
        const Message worth = userText(worthOf({&state, 1}, Player::Left));
        Message words = wordsFor(options[0], Player::Left);
        if (options.size() > 1) {
            words = phrase("Script", "Alice: %1;  Bob: %2").with(words, wordsFor(options[1], Player::Right));
        }
        return {name, worth, words};
    }

    std::shared_ptr<const ScriptFamily> family_;
    const Signature& signature_;
    ScriptRunner lister_;
    ScriptSolver solver_;
    ScriptSolver::Search search_;
    Sandbox::Watch watch_;
};

}  // namespace

void previewScript(const Script& script, const Job& job, std::vector<PreviewRow>& rows) {
    Previewer(script, job).appendRows(rows);
}

// It has a sandbox of its own, as a script may keep things in its globals.
bool offersNoMoves(const Script& script, const Budget& budget) {
    struct Stopper final : ScriptRunner::Taker {
        bool take(const ScriptRunner::Offer& /*offer*/) override { return false; }
    } stopper;
    const Job job(
        {}, [brief = Job::brief()](std::size_t done, std::size_t total) { brief.report(done, total); }, budget);
    try {
        ScriptRunner runner({script.name, script.source}, {}, job);
        const Signature& signature = runner.signature();
        // A state that no start leads to may well have no moves.
        if (signature.typed) {
            return false;
        }
        const Sandbox::Watch watch(runner.sandbox(), job, [] { return Message(); });
        std::vector<Items> states = smallStates(signature.state, signature.letters);
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            states.push_back(largerState(signature, random, round == 0));
        }
        for (Items& state : states) {
            state.resize(state.size() + signature.state.extras());
        }
        return std::ranges::all_of(states, [&](const Items& state) {
            return runner.offerOptions(state, Player::Left, stopper) &&
                   runner.offerOptions(state, Player::Right, stopper);
        });
    } catch (const Cancelled&) {
        return false;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace nimscope
