#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/pacer.h"
#include "model/solve/heaps/kernels/planes.h"

namespace nimscope {

// Gives each heap the least common value that is not an option. That needs only the moves that leave one heap,
// and the splits with a rare part. The guess is right unless a rare value below it is no option either.
class Guesser {
public:
    Guesser(const HeapRules& rules, Planes& planes);

    // Takes note of the rare heaps among `values`, which must be verified.
    void learn(std::span<const std::uint16_t> values, Pacer& pacer);
    // Writes guesses for [first, last), and returns where it stopped: early, if a guess would not fit the planes.
    std::size_t guess(std::uint16_t* values, std::size_t first, std::size_t last, Pacer& pacer);

private:
    // A move that gives the option value ^ values[heap - lag].
    struct LaggedMove {
        std::uint32_t lag;
        std::uint32_t value;
    };

    void addSplit(std::size_t lag, std::uint16_t value);
    void addSingle(std::size_t lag, std::uint16_t value);
    void reachFrom(std::size_t heap, std::size_t column);
    std::size_t guessNarrowBlock(std::uint16_t* values, std::size_t first, std::size_t last);

    const HeapRules& rules_;
    Planes& planes_;
    std::size_t learnt_ = 1;
    std::size_t moveCount_ = 0;

    // A block can share a move only if the move looks back past the start of the block.
    std::vector<kernels::Run> wideRuns_;
    std::vector<kernels::Run> narrowRuns_;
    std::vector<kernels::SlotMove> shared_;  // the moves of both, for a processor that can do without runs
    std::vector<LaggedMove> singles_;        // the others, made heap by heap; in order of lag

    std::vector<std::uint16_t> commonValues_;  // at 2 * slot + heap % 2
    std::vector<std::uint8_t> reached_;        // by the runs: a row for each plane, a column for each heap
    std::vector<std::uint32_t> words_;         // the same for a narrow block, 32 slots to a row
    std::vector<std::uint64_t> stamps_;        // equal to stamp_ for each value that a single move reaches
    std::uint64_t stamp_ = 0;
};

}  // namespace nimscope
