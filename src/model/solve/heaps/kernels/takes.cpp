#include "model/solve/heaps/kernels/takes.h"

namespace nimscope {
namespace {

// Neighbouring heaps read the same cache line for an amount, so they are marked together.
constexpr std::size_t block = 32;

std::vector<Count> squaresBelow(std::size_t size) {
    std::vector<Count> squares;
    for (Count root = 1; root * root < size; ++root) {
        squares.push_back(root * root);
    }
    return squares;
}

// Marks the option of taking each amount, which is at least a block and less than the first heap.
void markBlock(std::span<const Count> amounts, const std::uint16_t* firstHeap, std::uint8_t* marks) {
    for (const Count taken : amounts) {
        const std::uint16_t* options = firstHeap - taken;
#pragma GCC unroll 32
        for (std::size_t lane = 0; lane < block; ++lane) {
            marks[(options[lane] * block) + lane] = 1;
        }
    }
}

}  // namespace

void extendByTakes(const HeapRules& rules, ValueStore& store, std::size_t size, Pacer& pacer) {
    const std::vector<Count> squares = squaresBelow(rules.takesSquares ? size : 0);
    const std::vector<Count>& leavingNone = rules.takesSquares ? squares : rules.leavingNone;
    const std::vector<Count>& leavingOne = rules.takesSquares ? squares : rules.leavingOne;
    std::uint16_t* values = store.data();
    std::vector<std::uint8_t> marks;  // a row for each value, a column for each heap of the block
    for (std::size_t first = store.size(); first < size; first += block) {
        const std::size_t last = std::min(first + block, size);
        const auto usable = std::ranges::lower_bound(leavingOne, last);
        const auto sharedEnd = std::lower_bound(leavingOne.begin(), usable, first);
        const auto shared = std::lower_bound(leavingOne.begin(), sharedEnd, block);
        // No value exceeds the number of moves, one of which may take the whole heap.
        const auto moves = static_cast<std::size_t>(usable - leavingOne.begin()) + 1;
        marks.assign((moves + 1) * block, 0);
        markBlock({shared, sharedEnd}, values + first, marks.data());
        for (std::size_t heap = first; heap < last; ++heap) {
            std::uint8_t* column = &marks[heap - first];
            for (const auto amounts : {std::span(leavingOne.begin(), shared),
                                       std::span(sharedEnd, std::lower_bound(sharedEnd, usable, heap))}) {
                for (const Count taken : amounts) {
                    column[values[heap - taken] * block] = 1;
                }
            }
            std::size_t mex = std::ranges::binary_search(leavingNone, heap) ? 1 : 0;
            while (column[mex * block] != 0) {
                ++mex;
            }
            values[heap] = tabledValue(mex);
            store.publish(heap + 1);
        }
        pacer.reach(last);
        pacer.spend((moves + 8) * block);
    }
}

}  // namespace nimscope
