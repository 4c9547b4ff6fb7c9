#include "model/games/heap_ruleset.h"

namespace nimscope {
namespace {

class Nim final : public HeapRuleset {
public:
    Nim()
        : HeapRuleset(
              {.name = "nim",
               .title = phrase("Nim", "Nim"),
               .rules = {phrase(
                   "Nim", "On your turn, take one or more counters from one heap. You may take the whole heap.")},
               .example = {3, 4, 5},
               .endings = {{Convention::Normal, phrase("Nim", "Both players have the same moves. Who cannot move "
                                                              "loses, so who takes the last counter wins.")}},
               .gist = phrase("Nim", "Take any number of counters from one heap.")}) {
        offer<Sequence>(&sequence_);
    }

    void forEachMove(StateView heaps, Player /*player*/, const MoveVisitor& visit) const override {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            for (Count taken = 1; taken <= heaps[heap]; ++taken) {
                visit(moveOf(heap, Cut{taken}));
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

    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const override {
        return {heaps->size(), [heaps](std::size_t heap) { return MoveCount{(*heaps)[heap]}; },
                [](std::size_t heap, MoveCount index) { return moveOf(heap, Cut{static_cast<Count>(index) + 1}); },
                job};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change,
                                               const Job& job) const override {
        const auto left = [heaps, change](std::size_t heap) { return (*heaps)[heap] ^ change.size; };
        return {
            heaps->size(),
            [heaps, left](std::size_t heap) { return MoveCount{left(heap) < (*heaps)[heap] ? 1 : 0}; },
            [heaps, left](std::size_t heap, MoveCount) { return moveOf(heap, Cut{(*heaps)[heap] - left(heap)}); },
            job};
    }

    [[nodiscard]] bool isNim() const override { return true; }

private:
    FormulaSequence sequence_{[](Count heap) { return heap; }, Period{.length = 1, .start = 0, .saltus = 1}};
};

}  // namespace

SharedRuleset makeNim() { return std::make_shared<Nim>(); }

}  // namespace nimscope
