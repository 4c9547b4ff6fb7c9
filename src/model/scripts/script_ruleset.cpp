#include "model/scripts/script.h"

#include <algorithm>

#include "model/games/heap_ruleset.h"
#include "model/games/registry.h"
#include "model/scripts/move_words.h"
#include "model/scripts/script_endings.h"
#include "model/scripts/script_family.h"
#include "model/solve/search/searched_ruleset.h"
#include "model/solve/search/sg_search.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// A move is a player, and the place of an option in their sorted list.
class ScriptRuleset final : public Offering<SearchedRuleset, TableRows, Explained, ScriptedGame, LookAhead>,
                            Families,
                            Scored {
public:
    ScriptRuleset(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters,
                  const std::shared_ptr<const OptionListCache>& options)
        : Offering(describeScript(family, parameters, options)),
          family_(family),
          parameters_(parameters),
          cells_(static_cast<const Scripted&>(board())),
          values_({family, &family->script}, parameters),
          options_(options) {
        const Signature& facts = family->signature;
        const bool hasTable = description().tableStart.has_value();
        offer<Sequence>(hasTable && description().impartial ? &values_ : nullptr);
        offer<Families>(hasTable && !description().impartial ? this : nullptr);
        offer<ValueMap>(facts.hasValues() && !facts.typed && cells_.width() == 2 ? &values_ : nullptr);
        offer<Scored>(facts.scored ? this : nullptr);
        // The general solver of misère play knows the theory of heap games.
        offer<Solver>(facts.returnsTable && as<Sequence>() == nullptr ? &endings_ : nullptr);
    }

    [[nodiscard]] const Script& script() const override { return family_->script; }
    [[nodiscard]] const Signature& signature() const override { return family_->signature; }
    [[nodiscard]] const Items& parameters() const override { return parameters_; }
    [[nodiscard]] SharedRuleset withParameters(const Items& parameters) const override {
        return memberOf(family_, parameters, JobScope::current());
    }

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const Count side = sideOf(player);
        for (std::size_t cell = 0; const ItemsView items : statesOf(state)) {
            const OptionListCache::List options = options_->of(items, bothPlayers[side]);
            for (Count index = 0; index < options->size(); ++index) {
                visit(moveOf(cell, Choice{side, index}));
            }
            ++cell;
        }
    }

    // The set holds on to the lists that its moves index.
    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        const JobScope scope(job);
        const Count side = sideOf(player);
        const auto lists = std::make_shared<std::vector<OptionListCache::List>>();
        std::size_t bytes = 0;
        for (const ItemsView items : statesOf(*state)) {
            bytes += lists->emplace_back(options_->of(items, bothPlayers[side]))->size() * bytesPerOption(items);
            JobScope::checkMemory(bytes);
        }
        return {lists->size(), [lists](std::size_t cell) { return MoveCount{(*lists)[cell]->size()}; },
                [side](std::size_t cell, MoveCount index) {
                    return moveOf(cell, Choice{side, static_cast<Count>(index)});
                },
                job};
    }

    void play(State& state, const Move& move) const override {
        const Player mover = bothPlayers.at(choiceOf(move).list);
        const ScriptOption option = options_->play(cells_.wholeOf(state, move.cell), mover, choiceOf(move).index);
        Wide lead = cells_.leadOf(state, move.cell) + (Wide{option.points} * direction(mover));
        State parts;
        for (const Items& part : option.parts) {
            std::ranges::copy(cells_.cellWith(part, std::exchange(lead, 0), option.extras),
                              std::back_inserter(parts));
        }
        state = cells_.withCellReplaced(state, move.cell, parts);
    }

    [[nodiscard]] std::vector<State> cellsAfter(StateView state, const Move& move) const override {
        std::vector<State> cells;
        for (const Items& part : optionOf(state, move).wholeParts()) {
            cells.push_back(cells_.cellWithWhole(part));
        }
        return cells;
    }

    [[nodiscard]] ScriptOption optionOf(StateView state, const Move& move) const override {
        return options_->at(cells_.wholeOf(state, move.cell), bothPlayers.at(choiceOf(move).list),
                            choiceOf(move).index);
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override {
        const bool alone = number == 0 && cells_.cellOf(state, 0).size() == state.size();
        return describeOption(cells_.itemsOf(state, move.cell), optionOf(state, move), signature(),
                              alone ? std::nullopt : std::optional(number));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return spellOption(move.cell, optionOf(state, move));
    }

    [[nodiscard]] std::optional<QuickPlay> quickPlayOf(StateView state, Player player, Convention convention,
                                                       const Job& job) const override {
        const ItemsView items = cells_.wholeOf(state, 0);
        std::optional<ScriptSolver::Search::Play> play;
        values_.search(
            1,
            [&](ScriptSolver::Search& search, std::size_t) {
                play = search.quickPlayOf(items, player, convention);
            },
            job);
        if (!play) {
            return std::nullopt;
        }
        QuickPlay found{play->result, {}};
        if (play->result == Result::Win && play->option) {
            const ScriptOption option =
                ScriptOption::of(std::vector<ItemsView>(play->option->begin(), play->option->end()), cells_.type());
            found.move = {describeOption(cells_.itemsOf(state, 0), option, signature(), {}),
                          spellOption(0, option)};
        }
        return found;
    }

    // Only a script knows which states are positions of its game, so most are reached by play from its example.
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        // In the gallery's games, any counts are a position, and one heap alone makes no exercise.
        const bool isGallerys = description().genre != Genre::Own;
        if (isGallerys && cells_.width() == 1) {
            State heaps(size + 1);
            std::ranges::generate(heaps, [&] { return random.between(1, 3 * Count{size}); });
            return heaps;
        }
        State state = description().example;
        if (signature().typed || cells_.type().hasLetters() || (!signature().example.empty() && !isGallerys)) {
            for (Count moves = random.between(0, 4 - std::min(size, 3U)); moves > 0; --moves) {
                const std::vector<Move> legal = listMoves(*this, state, bothPlayers[moves % 2]);
                if (!legal.empty()) {
                    play(state, legal[random.between(0, legal.size() - 1)]);
                }
            }
            return state;
        }
        const bool heaps = cells_.width() == 1 && !signature().hasOver;
        Items items(heaps ? size : cells_.type().isList() ? size + 1 : cells_.type().names.size());
        std::ranges::generate(items, [&] { return random.between(1, 3 + (2 * size)); });
        return cells_.cellWith(items);
    }

    // Whether it really is depends on the script, but quick work that is not gets moved to the background.
    [[nodiscard]] bool isQuick(StateView state) const override {
        const Count most = cells_.type().hasLetters() ? 127 : 100;
        return state.size() <= 12 && std::ranges::max(state) <= most && !values_.isBusy();
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
        return evaluation ? std::optional(evaluation->parts[cell]) : std::nullopt;
    }

    [[nodiscard]] std::vector<Value> tableValues(std::int64_t from, std::int64_t to,
                                                 const Job& job) const override {
        std::vector<Value> values;
        values_.search(
            to - from + 1,
            [&](ScriptSolver::Search& search, std::size_t index) {
                values.push_back(search.valueOf(std::array{from + static_cast<Item>(index)}));
            },
            job);
        return values;
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        return cells_.width() == 1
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

    [[nodiscard]] Wide lead(StateView state) const override {
        Wide lead = 0;
        for (; !state.empty(); state = state.subspan(cells_.cellOf(state, 0).size())) {
            lead += cells_.leadOf(state, 0);
        }
        return lead;
    }

    void clearLead(State& state) const override {
        State cleared;
        for (const ItemsView items : statesOf(state)) {
            std::ranges::copy(cells_.cellWithWhole(items), std::back_inserter(cleared));
        }
        state = std::move(cleared);
    }

protected:
    // The options are listed first, so that a state with far too many is refused before any search.
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const override {
        const std::vector<ItemsView> states = statesOf(state);
        std::vector<std::pair<Move, OptionListCache::List>> moves;
        std::size_t bytes = 0;
        for (Count side = 0; side < (description().impartial ? 1 : 2); ++side) {
            for (std::size_t cell = 0; cell < states.size(); ++cell) {
                const OptionListCache::List options = options_->of(states[cell], bothPlayers[side]);
                JobScope::checkMemory(bytes += options->size() * bytesPerOption(states[cell]));
                for (Count index = 0; index < options->size(); ++index) {
                    moves.emplace_back(moveOf(cell, Choice{side, index}), options);
                }
            }
        }
        Evaluation evaluation;
        ValueSum sum;
        const auto step = [&](ScriptSolver::Search& search, std::size_t index) {
            if (index < states.size()) {
                return sum.add(evaluation.parts.emplace_back(search.valueOf(states[index])));
            }
            const auto& [move, options] = moves[index - states.size()];
            Value& change = evaluation.changes[choiceOf(move).list][move] = -evaluation.parts[move.cell];
            for (const Items& part : (*options)[choiceOf(move).index].wholeParts()) {
                change = change + search.valueOf(part);
            }
        };
        values_.search(states.size() + moves.size(), step, job);
        evaluation.value = std::move(sum).total();
        if (description().impartial) {
            evaluation.changes[1] = evaluation.changes[0];
        }
        return evaluation;
    }

private:
    // In its list and in an Evaluation.
    [[nodiscard]] static std::size_t bytesPerOption(ItemsView state) { return 400 + state.size_bytes(); }

    [[nodiscard]] Count sideOf(Player player) const { return description().impartial ? 0 : indexOf(player); }

    [[nodiscard]] std::vector<ItemsView> statesOf(StateView state) const {
        std::vector<ItemsView> states;
        for (; !state.empty(); state = state.subspan(cells_.cellOf(state, 0).size())) {
            states.push_back(cells_.wholeOf(state, 0));
        }
        return states;
    }

    [[nodiscard]] std::string spellOption(std::size_t cell, const ScriptOption& option) const {
        return (cells_.width() == 1 ? std::to_string(cell) + " to " : "to ") +
               showParts(option, cells_.type().kind, "+") +
               (signature().scored ? " for " + std::to_string(option.points) : "");
    }

    std::shared_ptr<const ScriptFamily> family_;
    Items parameters_;
    const Scripted& cells_;
    ScriptValues values_;
    std::shared_ptr<const OptionListCache> options_;
    ScriptEndings endings_{values_};
};

}  // namespace

SharedRuleset memberOf(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters, const Job& job) {
    std::unique_lock lock(family->mutex);
    if (SharedRuleset known = family->members[parameters].lock()) {
        return known;
    }
    lock.unlock();
    const JobScope scope(job);
    auto runner = std::make_unique<ScriptRunner>(family->script, parameters, job);
    const Items all = runner->parameters();
    const auto options = std::make_shared<OptionListCache>(std::shared_ptr<const Script>(family, &family->script),
                                                           std::move(runner));
    const SharedRuleset member = intern(std::make_shared<ScriptRuleset>(family, all, options));
    lock.lock();
    family->members[all] = member;
    return member;
}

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
    return memberOf(readScript(std::move(script), job), {}, job);
}

}  // namespace nimscope
