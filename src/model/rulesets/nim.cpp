#include "model/rulesets/heap_ruleset.h"

namespace nimscope {
namespace {

Description describeNim() {
    return {
        .name = "nim",
        .shape = Shape::Heaps,
        .impartial = true,
        .title = phrase("Nim", "Nim"),
        .rules =
            {phrase("Nim", "On your turn, take one or more counters from one heap. You may take the whole heap."),
             phrase(
                 "Nim",
                 "Both players have the same moves. Who cannot move loses, so who takes the last counter wins.")},
        .example = {3, 4, 5},
        .tableStart = 0,
    };
}

class Nim final : public HeapRuleset {
public:
    Nim() : HeapRuleset(describeNim()) {}

    void forEachMove(StateView heaps, Player /*player*/,
                     const std::function<void(const Move&)>& visit) const override {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            for (Count taken = 1; taken <= heaps[heap]; ++taken) {
                visit({heap, 0, taken});
            }
        }
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State heaps(size + 2);
        for (Count& heap : heaps) {
            heap = random.between(1, (Count{2} << size) - 1);
        }
        return heaps;
    }

    [[nodiscard]] const Sequence* sequence() const override { return &sequence_; }

    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const override {
        return {heaps->size(), [heaps](std::size_t heap) { return MoveCount{(*heaps)[heap]}; },
                [](std::size_t heap, MoveCount index) { return Move{heap, 0, static_cast<Count>(index) + 1}; },
                job};
    }

protected:
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change,
                                               const Job& job) const override {
        const auto left = [heaps, change](std::size_t heap) { return (*heaps)[heap] ^ change.size; };
        return {heaps->size(),
                [heaps, left](std::size_t heap) { return MoveCount{left(heap) < (*heaps)[heap] ? 1 : 0}; },
                [heaps, left](std::size_t heap, MoveCount) { return Move{heap, 0, (*heaps)[heap] - left(heap)}; },
                job};
    }

private:
    FormulaSequence sequence_{[](Count heap) { return heap; }, Period{.length = 1, .start = 0, .saltus = 1}};
};

}  // namespace

SharedRuleset makeNim() { return std::make_shared<Nim>(); }

}  // namespace nimscope
