#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/witness_plan.h"

namespace nimscope {

// Proves guesses right, by finding a move to every rare value below each. Any number of threads may use it.
class Verifier {
public:
    Verifier(const HeapRules& rules, const Planes& planes, WitnessPlan plan)
        : rules_(rules), planes_(planes), plan_(std::move(plan)) {}

    // Takes at most a wide block, from `first` to the end of `values`. Returns the first heap that it could not
    // prove, or the end. A proof holds only if all the heaps before it are right.
    [[nodiscard]] std::size_t firstDoubt(std::span<const std::uint16_t> values, std::size_t first) const;

private:
    // Whether the heap after `values` has moves to the rare slots that `bits` marks in `plane`. It gives up
    // when it has looked at `allowance` splits.
    bool searchFor(std::span<const std::uint16_t> values, std::size_t plane, unsigned bits,
                   std::size_t& allowance) const;
    bool findMove(std::span<const std::uint16_t> values, std::uint16_t option, std::size_t& allowance) const;

    const HeapRules& rules_;
    const Planes& planes_;
    WitnessPlan plan_;
};

}  // namespace nimscope
