#include "model/scripts/script.h"

#include <algorithm>
#include <set>

#include "model/scripts/script_solver.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::size_t mostOptions = 8;

// Keeps the least few, and one more to show that there are others.
class FirstOptions final : public ScriptRunner::Taker {
public:
    void take(std::span<const Tuple> parts) override {
        std::vector<Tuple> option(parts.begin(), parts.end());
        std::ranges::sort(option);
        options.insert(std::move(option));
        if (options.size() > mostOptions + 1) {
            options.erase(std::prev(options.end()));
        }
    }

    std::set<std::vector<Tuple>> options;
};

std::vector<Tuple> smallStates(std::size_t arity) {
    const Count side = std::array<Count, 4>{41, 7, 4, 3}[arity - 1];
    std::vector<Tuple> states{{}};
    for (std::size_t counter = arity; counter-- > 0;) {
        for (std::size_t index = 0; states[index][counter] + 1 < side; ++index) {
            ++states.emplace_back(Tuple(states[index]))[counter];
        }
    }
    return states;
}

PreviewRow failedRow(const Message& name, const StateFailure& failure) {
    return failure.own
               ? PreviewRow{name, userText("!"), failure.error->report(), failure}
               : PreviewRow{name, userText("?"), phrase("Script", "it can lead to a state with an error"), failure};
}

}  // namespace

void previewScript(const Script& script, const Job& job, std::vector<PreviewRow>& rows) {
    ScriptRunner lister(script, job);
    ScriptSolver solver(script, job);
    const Signature& signature = lister.signature();
    ScriptSolver::Search search(solver, job);
    const Sandbox::Watch watch(lister.sandbox(), job, [] { return phrase("Error", "the search is not finished"); });
    const auto textOf = [&](const Value& value) {
        return signature.impartial ? std::to_string(value.nimber.size) : toBookStyle(brief(value).text);
    };
    const auto optionsOf = [&](const Tuple& state, Player player) {
        FirstOptions first;
        lister.offerOptions(state, player, first);
        std::string text;
        std::size_t listed = 0;
        for (const std::vector<Tuple>& option : first.options) {
            std::string parts;
            Value value;
            for (const Tuple& part : option) {
                parts += (parts.empty() ? "" : "+") + toText(part, signature.arity());
                value = value + search.valueOf(part);
            }
            text +=
                (text.empty() ? "" : ",  ") + (++listed > mostOptions ? "…" : parts + " [" + textOf(value) + ']');
        }
        return userText(text.empty() ? "–" : text);
    };
    for (const Tuple& state : smallStates(signature.arity())) {
        const Message name = userText(toText(state, signature.arity()));
        const std::variant<Value, StateFailure> found = search.attempt(state);
        if (const auto* failure = std::get_if<StateFailure>(&found)) {
            rows.push_back(failedRow(name, *failure));
            continue;
        }
        const Message value = userText(textOf(std::get<Value>(found)));
        const Message left = optionsOf(state, Player::Left);
        rows.push_back({name, value,
                        signature.impartial
                            ? left
                            : phrase("Script", "Alice: %1;  Bob: %2").with(left, optionsOf(state, Player::Right))});
    }
}

// It has a sandbox of its own, as a script may keep things in its globals.
bool offersNoMoves(const Script& script, const Budget& budget) {
    struct Stopper final : ScriptRunner::Taker {
        void take(std::span<const Tuple> /*option*/) override { throw Cancelled(); }
    } stopper;
    const Job job(
        {}, [brief = Job::brief()](std::size_t done, std::size_t total) { brief.report(done, total); }, budget);
    try {
        ScriptRunner runner(script, job);
        const Sandbox::Watch watch(runner.sandbox(), job, [] { return Message(); });
        std::vector<Tuple> states = smallStates(runner.signature().arity());
        states.push_back({1000, 1000, 1000, 1000});  // for a game whose moves are all large
        for (const Tuple& state : states) {
            for (const Player player : bothPlayers) {
                runner.offerOptions(state, player, stopper);
            }
        }
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace nimscope
