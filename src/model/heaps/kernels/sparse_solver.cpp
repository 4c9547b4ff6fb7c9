#include "model/heaps/kernels/sparse_solver.h"

#include <array>

#include "model/heaps/kernels/crew.h"

namespace nimscope {
namespace {

using kernels::wideBlock;

constexpr std::size_t largestBatch = Planes::longestSpan / 4;  // two are under way at once
constexpr std::size_t leastSharedBatch = 2048;                 // a smaller one is done before a helper has woken
constexpr unsigned mostHelpers = 7;  // one thread guesses, and cannot keep more of them busy

std::size_t helpersFor(unsigned threads) {
    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    return std::min((threads == 0 ? cores : threads) - 1, mostHelpers);
}

}  // namespace

SparseSolver::SparseSolver(const HeapRules& rules, SparseSpace space, std::size_t planeCount,
                           std::span<const std::uint16_t> values, Pacer& pacer)
    : planes_(space, planeCount),
      guesser_(rules, planes_),
      verifier_(rules, planes_, planWitnesses(rules, planes_, values, pacer)) {}

void SparseSolver::advance(ValueStore& store, std::size_t size, unsigned threads, Pacer& pacer) {
    std::uint16_t* values = store.data();
    std::size_t verified = store.size();
    std::size_t guessed = verified;
    std::array<std::size_t, largestBatch / wideBlock> doubts{};  // of each block, or `size` if it has none
    Crew crew([&](std::size_t block) {
        const std::size_t first = verified + (block * wideBlock);
        const std::size_t last = std::min(first + wideBlock, guessed);
        const std::size_t doubt = verifier_.firstDoubt({values, last}, first);
        doubts[block] = doubt < last ? doubt : size;
    });

    // From `end` on, the guesses are known to be wrong or out of reach.
    for (std::size_t end = size; verified < end;) {
        const std::size_t helpers = batch_ >= leastSharedBatch ? helpersFor(threads) : 0;
        const std::size_t blocks = (guessed - verified + wideBlock - 1) / wideBlock;
        const std::size_t goal = blocks == 0 || helpers > 0 ? std::min(guessed + batch_, end) : guessed;
        planes_.prepare({values, guessed}, verified, goal);
        planes_.trustBelow(verified);  // in case the job throws
        crew.hire(blocks > 1 ? helpers : 0);
        crew.start(blocks);
        const std::size_t reached = guesser_.guess(values, guessed, goal, pacer);
        while (crew.help()) {
            pacer.report();
        }
        crew.await();

        end = reached < goal ? reached : end;
        for (const std::size_t doubt : std::span(doubts).first(blocks)) {
            end = std::min(end, doubt);
        }
        verified = std::min(guessed, end);
        guessed = std::min(reached, end);
        planes_.trustBelow(guessed);
        if (blocks > 0) {
            batch_ = end < size ? wideBlock : std::min(2 * batch_, largestBatch);
        }
        store.publish(verified);
        pacer.reach(verified);
    }
}

}  // namespace nimscope
