#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/rulesets/heap_ruleset.h"
#include "model/rulesets/wythoff_math.h"

namespace nimscope {
namespace {

struct Pair {
    Count first = 0;
    Count second = 0;

    [[nodiscard]] Count moves(Count side) const { return std::array{first, second, std::min(first, second)}[side]; }

    [[nodiscard]] Pair after(const Move& move) const {
        return {first - (takesFrom(move, 0) ? move.b : 0), second - (takesFrom(move, 1) ? move.b : 0)};
    }

    [[nodiscard]] Nimber value() const { return {wythoff::grundy(first, second).value_or(uncomputedNimber.size)}; }

    // Along a row, a column or a diagonal no value comes twice. So each side has at most one move to `target`.
    [[nodiscard]] std::vector<Move> movesTo(std::size_t cell, Nimber target) const {
        std::vector<Move> found;
        for (Count side = 0; side <= bothHeaps; ++side) {
            const Wide taken = target == Nimber() ? takeToCold(side) : takeTo(side, target);
            if (taken > 0 && taken <= moves(side)) {
                found.push_back({cell, side, static_cast<Count>(taken)});
            }
        }
        return found;
    }

private:
    [[nodiscard]] Wide takeToCold(Count side) const {
        const auto [less, more] = std::minmax(first, second);
        return Wide{moves(side)} -
               (side == bothHeaps ? wythoff::lower(more - less) : wythoff::partner(side == 0 ? second : first));
    }

    [[nodiscard]] Wide takeTo(Count side, Nimber target) const {
        if (!wythoff::isTabled(first, second)) {
            throw Error(Error::Kind::Limit, needsUncomputedNimber());
        }
        if (first == 0 || second == 0) {
            return Wide{moves(side)} - target.size;
        }
        Count taken = moves(side);
        while (taken > 0 && after({0, side, taken}).value() != target) {
            --taken;
        }
        return taken;
    }
};

Pair pairAt(StateView state, std::size_t cell) { return {state[2 * cell], state[(2 * cell) + 1]}; }

class WythoffMap final : public ValueMap {
public:
    [[nodiscard]] Count side() const override { return wythoff::square; }
    [[nodiscard]] bool covers(Count first, Count second) const override { return wythoff::isReady(first, second); }
    void fill(Count first, Count second, const Job& /*job*/) const override {
        static_cast<void>(at(first, second));
    }
    [[nodiscard]] Value at(Count first, Count second) const override { return {{}, Pair{first, second}.value()}; }
};

class Wythoff final : public ImpartialRuleset {
public:
    Wythoff()
        : ImpartialRuleset({.name = "wythoff",
                            .shape = Shape::Pairs,
                            .impartial = true,
                            .title = phrase("Wythoff", "Wythoff's game"),
                            .rules = {phrase("Wythoff", "There is a pair of heaps. On your turn, take one or more "
                                                        "counters from one of them, or the same number from both."),
                                      sameMovesRule()},
                            .example = {7, 9},
                            .tableStart = {}}) {}

    void forEachMove(StateView state, Player /*player*/,
                     const std::function<void(const Move&)>& visit) const override {
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            for (Count side = 0; side <= bothHeaps; ++side) {
                for (Count taken = 1; taken <= pairAt(state, cell).moves(side); ++taken) {
                    visit({cell, side, taken});
                }
            }
        }
    }

    void play(State& state, const Move& move) const override {
        const Pair after = pairAt(state, move.cell).after(move);
        state[2 * move.cell] = after.first;
        state[(2 * move.cell) + 1] = after.second;
    }

    [[nodiscard]] Message describe(StateView /*state*/, const Move& move, std::size_t number) const override {
        const std::array wordings{phrase("Wythoff", "Pair %1: take %2 from the first"),
                                  phrase("Wythoff", "Pair %1: take %2 from the second"),
                                  phrase("Wythoff", "Pair %1: take %2 from both")};
        return Message(wordings[move.a]).with(number, move.b);
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return fmt::format("take {} from {}", move.b, std::array{"first", "second", "both"}[move.a]);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return {random.between(size, (4 * size) + 1), random.between(size, (4 * size) + 1)};
    }

    [[nodiscard]] const ValueMap* valueMap() const override {
        static const WythoffMap map;
        return &map;
    }

    [[nodiscard]] bool isQuick(StateView state) const override {
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            const auto [first, second] = pairAt(state, cell);
            // Play can lead from a pair beyond the tables into any of them.
            if (std::max(first, second) > wythoff::narrow * 2) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        Nimber sum;
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            job.step(cell, state.size() / 2);
            const Nimber term = pairAt(state, cell).value();
            if (term == uncomputedNimber && state.size() > 2) {
                throw Error(Error::Kind::Limit, needsUncomputedNimber());
            }
            sum = sum + term;
        }
        return {{}, sum};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const Pair pair = pairAt(state, move.cell);
        return {{}, pair.value() + pair.after(move).value()};
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        const Pair pair = pairAt(state, cell);
        return wythoff::isReady(pair.first, pair.second) ? std::optional(Value{{}, pair.value()}) : std::nullopt;
    }

    [[nodiscard]] std::vector<Message> captions(StateView state, std::size_t cell, bool negated) const override {
        return knownValue(state, cell).value_or(Value()).isComputed()
                   ? Ruleset::captions(state, cell, negated)
                   : std::vector{phrase("Wythoff", "SG above 0")};
    }

    [[nodiscard]] std::vector<Message> introduce(StateView state, std::size_t cell,
                                                 std::size_t number) const override {
        const auto [first, second] = pairAt(state, cell);
        const auto [less, more] = std::minmax(first, second);
        const Count cold = wythoff::lower(more - less);
        return {
            phrase("Wythoff", "A pair is cold, with SG value 0, exactly when its smaller heap is the difference "
                              "times the golden ratio, rounded down."),
            (cold == less
                 ? phrase("Wythoff", "In pair %1 the difference is %2, which gives %3. So it is cold.")
                 : phrase("Wythoff", "In pair %1 the difference is %2, which gives %3. So it is not cold."))
                .with(number, more - less, cold)};
    }

    [[nodiscard]] Message whyIllegal(StateView state, Player /*player*/, const Move& move,
                                     const Message& /*name*/) const override {
        return phrase("Illegal", "A move takes at least 1, and there are only %1.")
            .with(pairAt(state, move.cell).moves(std::min(move.a, bothHeaps)));
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player /*player*/, const Job& job) const override {
        const auto countIn = [state](std::size_t cell) {
            const Pair pair = pairAt(*state, cell);
            return MoveCount{pair.first} + pair.second + pair.moves(bothHeaps);
        };
        const auto moveIn = [state](std::size_t cell, MoveCount index) {
            Count side = 0;
            for (; index >= pairAt(*state, cell).moves(side); ++side) {
                index -= pairAt(*state, cell).moves(side);
            }
            return Move{cell, side, static_cast<Count>(index) + 1};
        };
        return {state->size() / 2, countIn, moveIn, job};
    }

protected:
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                               const Job& job) const override {
        std::vector<Move> moves;
        for (std::size_t cell = 0; cell < state->size() / 2; ++cell) {
            job.report(cell, state->size() / 2);
            const Pair pair = pairAt(*state, cell);
            std::ranges::copy(pair.movesTo(cell, pair.value() + change), std::back_inserter(moves));
        }
        return MoveSet::fromList(state->size() / 2, std::move(moves));
    }
};

}  // namespace

SharedRuleset makeWythoff() { return std::make_shared<Wythoff>(); }

}  // namespace nimscope
