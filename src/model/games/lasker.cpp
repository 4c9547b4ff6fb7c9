#include <bit>

#include "model/games/heap_ruleset.h"
#include "model/support/search.h"

namespace nimscope {
namespace {

// 0, 1, 2, 4, 3, 5, 6, 8, 7, ...: the numbers in order, with 4k - 1 and 4k swapped. It is its own inverse.
std::uint64_t grundy(Count heap) {
    if (heap % 4 == 3) {
        return heap + 1;
    }
    return heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
}

// How many numbers up to `most` have the bits of `fixed`, any of those of `free`, and no others.
Count countWithBits(std::uint64_t fixed, std::uint64_t free, std::uint64_t most) {
    Count count = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 63U; bit != 0; bit >>= 1U) {
        if ((most & bit) != 0 && (fixed & bit) == 0) {
            count += Count{1} << static_cast<unsigned>(std::popcount(free & (bit - 1)));
        }
        if ((free & bit) == 0 && ((most ^ fixed) & bit) != 0) {
            return count;
        }
    }
    return count + 1;
}

// How many splits of `heap` with a smaller part up to `most` have values u and v that xor to `target`.
// The last two bits of u say how far each part is from its value. That fixes u + v, and so u & v.
Count countSplits(Count heap, std::uint64_t target, Count most) {
    const auto excess = [](std::uint64_t lowBits) { return Wide{grundy(lowBits + 4)} - (lowBits + 4); };
    Count count = 0;
    for (std::uint64_t low = 0; low < 4; ++low) {
        const Wide twiceShared = Wide{heap} - excess(low) - excess((low ^ target) % 4) - target;
        const Wide mostValue = Wide{most} - excess(low);
        const auto shared = static_cast<std::uint64_t>(twiceShared / 2);
        if (twiceShared >= 0 && twiceShared % 2 == 0 && mostValue >= 0 && (shared & target) == 0 &&
            (low & ~target) == shared % 4) {
            const std::uint64_t fixed = shared | low;
            count += countWithBits(fixed, target & ~std::uint64_t{3}, static_cast<Count>(mostValue));
            count -= fixed == 0 ? 1 : 0;  // no part has the value 0
        }
    }
    return count;
}

class Lasker final : public HeapRuleset {
public:
    Lasker()
        : HeapRuleset(
              {.name = "lasker",
               .title = phrase("Lasker", "Lasker's Nim"),
               .rules = {phrase("Lasker", "On your turn, take one or more counters from one heap, or split "
                                          "one heap in two without taking any.")},
               .example = {3, 6, 9},
               .genre = Genre::Splitting,
               .gist = phrase("Lasker", "Take any number of counters from one heap, or split a heap in two.")}) {
        offer<Sequence>(&sequence_);
    }

    void forEachMove(StateView heaps, Player /*player*/, const MoveVisitor& visit) const override {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            for (Count amount = 1; amount <= heaps[heap]; ++amount) {
                visit(moveOf(heap, Cut{amount, 0}));
                if (2 * amount <= heaps[heap]) {
                    visit(moveOf(heap, Cut{0, amount}));
                }
            }
        }
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return size == 1 ? State{random.between(1, 3), random.between(2, 4)}
                         : HeapRuleset::randomState(random, size);
    }

    [[nodiscard]] Message whyIllegal(const Attempt& /*tried*/) const override {
        return phrase("Lasker", "A move takes counters or splits a heap, but not both.");
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const override {
        return {heaps->size(), [heaps](std::size_t heap) { return MoveCount{(*heaps)[heap]} * 3 / 2; },
                [heaps](std::size_t heap, MoveCount index) {
                    const Count number = static_cast<Count>(index) + 1;
                    return moveOf(heap,
                                  number <= (*heaps)[heap] ? Cut{number, 0} : Cut{0, number - (*heaps)[heap]});
                },
                job};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change,
                                               const Job& job) const override {
        const auto countIn = [heaps, change](std::size_t heap) {
            const Count size = (*heaps)[heap];
            const std::uint64_t target = grundy(size) ^ change.size;
            return MoveCount{countSplits(size, target, size / 2)} + (grundy(target) < size ? 1 : 0);
        };
        const auto moveIn = [heaps, change](std::size_t heap, MoveCount index) {
            const Count size = (*heaps)[heap];
            const std::uint64_t target = grundy(size) ^ change.size;
            if (grundy(target) < size && index-- == 0) {
                return moveOf(heap, Cut{size - grundy(target), 0});
            }
            return moveOf(heap, Cut{0, countLeading(size / 2, [&](Count part) {
                                        return countSplits(size, target, part) <= index;
                                    })});
        };
        return {heaps->size(), countIn, moveIn, job};
    }

private:
    FormulaSequence sequence_{grundy, Period{.length = 4, .start = 1, .saltus = 4}};
};

}  // namespace

SharedRuleset makeLasker() { return std::make_shared<Lasker>(); }

}  // namespace nimscope
