#include "model/scripts/script.h"

#include <algorithm>

#include "model/games/heap_ruleset.h"
#include "model/games/registry.h"
#include "model/scripts/option_lists.h"
#include "model/scripts/script_values.h"
#include "model/solve/search/searched_ruleset.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Option = OptionListCache::Option;

// The comments at the top of a script are its rules in words.
std::vector<Message> rulesOf(const Script& script) {
    std::string words;
    for (std::string_view rest = script.source; rest.starts_with("--") && words.size() < 2000;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        words += line.substr(std::min(line.find_first_not_of('-'), line.size()));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    const std::size_t start = words.find_first_not_of(" \r");
    return start == std::string::npos ? std::vector<Message>() : std::vector{userText(words.substr(start))};
}

Description describeScript(const Script& script, const Signature& signature) {
    const std::size_t arity = signature.arity();
    const State example{arity == 1 ? 10U : 5U, 3, 2, 1};
    return {
        .name = script.name,
        .board = std::make_shared<Tuples>(signature.counts),
        .impartial = signature.impartial,
        .title = userText(script.name),
        .rules = rulesOf(script),
        .example = State(example.begin(), example.begin() + static_cast<std::ptrdiff_t>(arity)),
        .tableStart = arity == 1 ? std::optional<std::int64_t>(0) : std::nullopt,
        .endings = {{Convention::Normal, phrase("Script", "The moves come from a script. Who cannot move loses.")}},
        .script = script.source,
        .genre = Genre::Own};
}

// A move is a player, and the place of an option in their sorted list.
class ScriptRuleset final : public Offering<SearchedRuleset, TableRows, Explained>, Families {
public:
    ScriptRuleset(const Script& script, std::unique_ptr<ScriptRunner> runner)
        : Offering(describeScript(script, runner->signature())),
          arity_(runner->signature().arity()),
          values_(script),
          options_(script, std::move(runner)) {
        offer<Sequence>(arity_ == 1 && description().impartial ? &values_ : nullptr);
        offer<Families>(arity_ == 1 && !description().impartial ? this : nullptr);
        offer<ValueMap>(arity_ == 2 ? &values_ : nullptr);
    }

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const Count side = sideOf(player);
        for (std::size_t cell = 0; cell < state.size() / arity_; ++cell) {
            const Count options = options_.of(tupleAt(state, cell), bothPlayers[side])->size();
            for (Count index = 0; index < options; ++index) {
                visit(moveOf(cell, Choice{side, index}));
            }
        }
    }

    // The set holds on to the lists that its moves index.
    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        const JobScope scope(job);
        const Count side = sideOf(player);
        const auto lists = std::make_shared<std::vector<OptionListCache::List>>();
        std::size_t options = 0;
        for (std::size_t cell = 0; cell < state->size() / arity_; ++cell) {
            options += lists->emplace_back(options_.of(tupleAt(*state, cell), bothPlayers[side]))->size();
            JobScope::checkMemory(options * bytesPerOption);
        }
        return {lists->size(), [lists](std::size_t cell) { return MoveCount{(*lists)[cell]->size()}; },
                [side](std::size_t cell, MoveCount index) {
                    return moveOf(cell, Choice{side, static_cast<Count>(index)});
                },
                job};
    }

    void play(State& state, const Move& move) const override {
        State parts;
        for (const Tuple& part :
             options_.play(tupleAt(state, move.cell), bothPlayers.at(choiceOf(move).list), choiceOf(move).index)) {
            parts.insert(parts.end(), part.begin(), part.begin() + static_cast<std::ptrdiff_t>(arity_));
        }
        const auto first = state.begin() + static_cast<std::ptrdiff_t>(move.cell * arity_);
        state.insert(state.erase(first, first + static_cast<std::ptrdiff_t>(arity_)), parts.begin(), parts.end());
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override {
        return (arity_ == 1 ? phrase("Script", "Heap %1: from %2 to %3")
                            : phrase("Script", "State %1: from %2 to %3"))
            .with(serial(number), userText(toText(tupleAt(state, move.cell), arity_)),
                  userText(textOf(optionOf(state, move), " + ")));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return (arity_ == 1 ? std::to_string(move.cell) + " to " : "to ") + textOf(optionOf(state, move), "+");
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state(arity_ == 1 ? size : arity_);
        std::ranges::generate(state, [&] { return random.between(1, 3 + (2 * size)); });
        return state;
    }

    // Whether it really is depends on the script, but quick work that is not gets moved to the background.
    [[nodiscard]] bool isQuick(StateView state) const override {
        return state.size() <= 12 && std::ranges::max(state) <= 100 && !values_.isBusy();
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
        return evaluation ? std::optional(evaluation->parts[cell]) : std::nullopt;
    }

    [[nodiscard]] std::vector<Value> tableValues(std::int64_t from, std::int64_t to,
                                                 const Job& job) const override {
        std::vector<Value> values;
        values_.solve(
            to - from + 1, [from](std::size_t index) { return Tuple{from + index}; },
            [&](std::size_t, Value value) { values.push_back(std::move(value)); }, job);
        return values;
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        return arity_ == 1
                   ? argueHeap(example.number)
                   : Argument{
                         {phrase(
                              "Script",
                              "A move changes one state and leaves the others alone. Take state %1 as the example.")
                              .with(example.number)}};
    }

    [[nodiscard]] Family family(StateView /*state*/) const override {
        return {phrase("Partizan", "A heap of n"), 0, 16, [](Count n) { return State{n}; }};
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const override {
        Evaluation evaluation;
        values_.solve(
            state.size() / arity_, [&](std::size_t cell) { return tupleAt(state, cell); },
            [&](std::size_t, Value value) { evaluation.parts.push_back(std::move(value)); }, job);
        ValueSum sum;
        std::ranges::for_each(evaluation.parts, [&](const Value& part) { sum.add(part); });
        evaluation.value = std::move(sum).total();
        std::vector<std::pair<Value*, Tuple>> parts;
        for (std::size_t side = 0; side < (description().impartial ? 1 : 2); ++side) {
            forEachMove(state, bothPlayers[side], [&](const Move& move) {
                Value& change = evaluation.changes[side][move] = -evaluation.parts[move.cell];
                for (const Tuple& part : optionOf(state, move)) {
                    parts.emplace_back(&change, part);
                }
                JobScope::checkMemory(parts.size() * bytesPerOption);
            });
        }
        values_.solve(
            parts.size(), [&](std::size_t index) { return parts[index].second; },
            [&](std::size_t index, const Value& value) { *parts[index].first = *parts[index].first + value; }, job);
        if (description().impartial) {
            evaluation.changes[1] = evaluation.changes[0];
        }
        return evaluation;
    }

private:
    static constexpr std::size_t bytesPerOption = 400;  // in its list and in an Evaluation

    [[nodiscard]] Count sideOf(Player player) const { return description().impartial ? 0 : indexOf(player); }

    [[nodiscard]] Tuple tupleAt(StateView state, std::size_t cell) const {
        Tuple tuple{};
        std::ranges::copy(state.subspan(cell * arity_, arity_), tuple.begin());
        return tuple;
    }

    [[nodiscard]] std::string textOf(const Option& option, const char* plus) const {
        std::string text;
        for (const Tuple& part : option) {
            text += (text.empty() ? "" : plus) + toText(part, arity_);
        }
        return text;
    }

    [[nodiscard]] Option optionOf(StateView state, const Move& move) const {
        return options_.at(tupleAt(state, move.cell), bothPlayers.at(choiceOf(move).list), choiceOf(move).index);
    }

    std::size_t arity_;
    ScriptValues values_;
    OptionListCache options_;
};

}  // namespace

SharedRuleset loadScript(Script script, const Job& job) {
    if (!canNameGame(script.name)) {
        throw badInput(phrase("Script",
                              "\"%1\" cannot name a game: use small letters a to z, digits and _, and start with a "
                              "letter; c, v and the like spell values")
                           .with(userText(excerpt(script.name))));
    }
    if (script.source.size() > limits::scriptBytes) {
        throw pastLimit(scriptTooLarge());
    }
    return intern(std::make_shared<ScriptRuleset>(script, std::make_unique<ScriptRunner>(script, job)));
}

}  // namespace nimscope
