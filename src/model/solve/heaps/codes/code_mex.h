#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "model/solve/heaps/codes/heap_code.h"
#include "model/solve/heaps/kernels/pacer.h"

namespace nimscope {

// The heaps that the table of a hexadecimal or repeating code holds, and how many of them a search for its
// period examines. The time for a table may grow with the cube of its size.
inline constexpr std::size_t codeTableSize = 1U << 16U;
inline constexpr std::size_t codeSearchSize = 1U << 13U;

// The values of a hexadecimal or repeating code, heap by heap. The values that the splits of each total reach are
// kept as sets of bits, so that three heaps cost one set for each smallest part.
class CodeMex {
public:
    explicit CodeMex(HeapCode code) : code_(std::move(code)), byCycle_(code_.cycle.size()) {}

    // The value of the heap after `values`, which must continue those of the last call that returned.
    [[nodiscard]] std::uint16_t next(std::span<const std::uint16_t> values, Pacer& pacer);

private:
    using Bits = std::vector<std::uint64_t>;

    [[nodiscard]] Bits pairsOf(std::span<const std::uint16_t> values) const;
    [[nodiscard]] Bits triplesOf(std::span<const std::uint16_t> values);
    void addOptions(std::span<const std::uint16_t> values, Count taken, Bits& options) const;

    HeapCode code_;
    std::size_t words_ = 1;      // enough for any xor of the values so far
    std::vector<Bits> pairs_;    // by total; old ones are emptied unless three heaps need them
    std::deque<Bits> triples_;   // from the latest total back
    std::vector<Bits> byCycle_;  // by heap modulo the cycle's length: what the repeating digits reach
    Bits unmoved_;
};

}  // namespace nimscope
