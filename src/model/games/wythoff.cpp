#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/boards/counts/stacks.h"
#include "model/core/ruleset.h"
#include "model/games/wythoff_math.h"

namespace nimscope {
namespace {

struct Pair {
    Count first = 0;
    Count second = 0;

    [[nodiscard]] Count moves(Count side) const { return std::array{first, second, std::min(first, second)}[side]; }

    [[nodiscard]] Pair after(Take take) const { return {first - take.from(0), second - take.from(1)}; }

    [[nodiscard]] Nimber value() const { return {wythoff::grundy(first, second).value_or(uncomputedNimber.size)}; }

    // Along a row, a column or a diagonal no value comes twice. So each side has at most one move to `target`.
    [[nodiscard]] std::vector<Move> movesTo(std::size_t cell, Nimber target) const {
        std::vector<Move> found;
        for (Count side = 0; side <= Take::both; ++side) {
            const Wide taken = target == Nimber() ? takeToCold(side) : takeTo(side, target);
            if (taken > 0 && taken <= moves(side)) {
                found.push_back(moveOf(cell, Take{side, static_cast<Count>(taken)}));
            }
        }
        return found;
    }

private:
    [[nodiscard]] Wide takeToCold(Count side) const {
        const auto [less, more] = std::minmax(first, second);
        return Wide{moves(side)} -
               (side == Take::both ? wythoff::lower(more - less) : wythoff::partner(side == 0 ? second : first));
    }

    [[nodiscard]] Wide takeTo(Count side, Nimber target) const {
        if (!wythoff::isTabled(first, second)) {
            throw pastLimit(needsUncomputedNimber());
        }
        if (first == 0 || second == 0) {
            return Wide{moves(side)} - target.size;
        }
        Count taken = moves(side);
        while (taken > 0 && after({side, taken}).value() != target) {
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

class Wythoff final : public Offering<Ruleset, Values, SlowValues, NimberMoves, Explained> {
public:
    Wythoff()
        : Offering({.name = "wythoff",
                    .board = std::make_shared<Pairs>(),
                    .title = phrase("Wythoff", "Wythoff's game"),
                    .rules = {phrase("Wythoff", "There is a pair of heaps. On your turn, take one or more "
                                                "counters from one of them, or the same number from both.")},
                    .example = {7, 9},
                    .genre = Genre::Taking,
                    .gist = phrase(
                        "Wythoff",
                        "Take from one heap or equally from both, which moves the queen towards the corner.")}) {
        offer<ValueMap>(&map_);
    }

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            for (Count side = 0; side <= Take::both; ++side) {
                for (Count taken = 1; taken <= pairAt(state, cell).moves(side); ++taken) {
                    visit(moveOf(cell, Take{side, taken}));
                }
            }
        }
    }

    void play(State& state, const Move& move) const override {
        const Pair after = pairAt(state, move.cell).after(takeOf(move));
        state[2 * move.cell] = after.first;
        state[(2 * move.cell) + 1] = after.second;
    }

    [[nodiscard]] Message describe(StateView /*state*/, const Move& move, std::size_t number) const override {
        const std::array wordings{phrase("Wythoff", "Pair %1: take %2 from the first"),
                                  phrase("Wythoff", "Pair %1: take %2 from the second"),
                                  phrase("Wythoff", "Pair %1: take %2 from both")};
        return Message(wordings[takeOf(move).stack]).with(number, takeOf(move).amount);
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return fmt::format("take {} from {}", takeOf(move).amount,
                           std::array{"first", "second", "both"}[takeOf(move).stack]);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return {random.between(size, (4 * size) + 1), random.between(size, (4 * size) + 1)};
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
                throw pastLimit(needsUncomputedNimber());
            }
            sum = sum + term;
        }
        return {{}, sum};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const Pair pair = pairAt(state, move.cell);
        return {{}, pair.value() + pair.after(takeOf(move)).value()};
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        const Pair pair = pairAt(state, cell);
        return wythoff::isReady(pair.first, pair.second) ? std::optional(Value{{}, pair.value()}) : std::nullopt;
    }

    [[nodiscard]] std::vector<Message> captions(StateView state, std::size_t cell,
                                                bool /*negated*/) const override {
        return knownValue(state, cell).value_or(Value()).isComputed()
                   ? std::vector<Message>()
                   : std::vector{phrase("Wythoff", "SG above 0")};
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        const auto [first, second] = pairAt(example.state, example.cell);
        const auto [less, more] = std::minmax(first, second);
        const Count cold = wythoff::lower(more - less);
        return {
            .sentences =
                {phrase("Wythoff",
                        "A pair is cold, with SG value 0, exactly when its smaller heap is the difference "
                        "times the golden ratio, rounded down."),
                 (cold == less
                      ? phrase("Wythoff", "In pair %1 the difference is %2, which gives %3. So it is cold.")
                      : phrase("Wythoff", "In pair %1 the difference is %2, which gives %3. So it is not cold."))
                     .with(example.number, more - less, cold)},
            .heading = phrase("Why", "Cold pairs"),
            .needsMex = cold != less};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        if (takeOf(tried.move).amount == 0) {
            return phrase("Wythoff", "A move takes at least 1 from one heap, or the same number from both.");
        }
        return phrase("Illegal", "A move takes at least 1, and there are only %1.")
            .with(pairAt(tried.state, tried.move.cell).moves(std::min(takeOf(tried.move).stack, Take::both)));
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player /*player*/, const Job& job) const override {
        const auto countIn = [state](std::size_t cell) {
            const Pair pair = pairAt(*state, cell);
            return MoveCount{pair.first} + pair.second + pair.moves(Take::both);
        };
        const auto moveIn = [state](std::size_t cell, MoveCount index) {
            Count side = 0;
            for (; index >= pairAt(*state, cell).moves(side); ++side) {
                index -= pairAt(*state, cell).moves(side);
            }
            return moveOf(cell, Take{side, static_cast<Count>(index) + 1});
        };
        return {state->size() / 2, countIn, moveIn, job};
    }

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

private:
    WythoffMap map_;
};

}  // namespace

SharedRuleset makeWythoff() { return std::make_shared<Wythoff>(); }

}  // namespace nimscope
