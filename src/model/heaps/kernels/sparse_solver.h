#pragma once

#include "model/heaps/kernels/guesser.h"
#include "model/heaps/kernels/value_store.h"
#include "model/heaps/kernels/verifier.h"

namespace nimscope {

// The rare/common method. It guesses a batch of heaps, and publishes them once they are verified. With more
// than one thread, a batch is verified while the next is guessed.
class SparseSolver {
public:
    // There must be at least trainingHeaps values, and more than any amount in the rules.
    SparseSolver(const HeapRules& rules, SparseSpace space, std::size_t planeCount,
                 std::span<const std::uint16_t> values, Pacer& pacer);
    SparseSolver(const SparseSolver&) = delete;
    SparseSolver& operator=(const SparseSolver&) = delete;

    [[nodiscard]] const Planes& planes() const { return planes_; }

    // `values` must be verified, and reach the last rare heap.
    void learn(std::span<const std::uint16_t> values, Pacer& pacer) { guesser_.learn(values, pacer); }
    // Extends the store to `size`, or to just before the first heap that this method cannot settle.
    // Every value in the store must fit the planes, and the rare ones must have been learnt.
    void advance(ValueStore& store, std::size_t size, unsigned threads, Pacer& pacer);

private:
    Planes planes_;
    Guesser guesser_;
    Verifier verifier_;
    std::size_t batch_ = kernels::wideBlock;  // grows while guesses hold, so that a wrong one wastes little
};

}  // namespace nimscope
