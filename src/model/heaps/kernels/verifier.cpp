#include "model/heaps/kernels/verifier.h"

#include <algorithm>
#include <array>
#include <bit>

#include "model/heaps/kernels/splits.h"
#include "model/heaps/kernels/witness_plan.h"

namespace nimscope {
namespace {

// A block cannot be cancelled, so a longer search is left to the caller.
constexpr std::size_t splitsPerBlock = 1U << 25U;
constexpr std::size_t splitsPerTurn = 1U << 11U;

}  // namespace

Verifier::Verifier(const HeapRules& rules, const Planes& planes, std::span<const std::uint16_t> values)
    : rules_(rules), planes_(planes), plan_(planWitnesses(rules, planes, values)) {}

std::size_t Verifier::firstDoubt(std::span<const std::uint16_t> values, std::size_t first) const {
    alignas(64) std::array<std::uint16_t, kernels::wideBlock> needed{};
    alignas(64) std::array<std::uint8_t, kernels::wideBlock> missing{};
    const SparseSpace space = planes_.space();
    std::ranges::transform(values.subspan(first), needed.begin(), [space](std::uint16_t value) {
        return static_cast<std::uint16_t>(space.rareSlotsBelow(value));
    });
    std::size_t doubt = values.size();
    std::size_t allowance = splitsPerBlock;
    for (std::size_t plane = 0; plane < plan_.size(); ++plane) {
        if (!kernels::findMissing(planes_.from(first), plane, plan_[plane], needed.data(), missing.data())) {
            continue;
        }
        for (std::size_t heap = first; heap < doubt; ++heap) {
            if (missing[heap - first] != 0 && !searchFor(values.first(heap), plane, missing[heap - first], allowance)) {
                doubt = heap;
            }
        }
    }
    return doubt;
}

bool Verifier::searchFor(std::span<const std::uint16_t> values, std::size_t plane, unsigned bits, std::size_t& allowance) const {
    for (; bits != 0; bits &= bits - 1) {
        const std::size_t slot = (8 * plane) + static_cast<std::size_t>(std::countr_zero(bits));
        if (!findMove(values, planes_.space().rareValue(values.size(), slot), allowance)) {
            return false;
        }
    }
    return true;
}

bool Verifier::findMove(std::span<const std::uint16_t> values, std::uint16_t option, std::size_t& allowance) const {
    const std::size_t heap = values.size();
    if (std::ranges::any_of(rules_.leavingOne, [&](Count taken) { return values[heap - taken] == option; })) {
        return true;
    }
    // The amounts take turns, because one of them may never give the option.
    for (std::size_t first = 1; first <= heap / 2 && allowance > 0; first += splitsPerTurn) {
        for (const Count taken : rules_.leavingTwo) {
            const std::size_t last = std::max(first, std::min(first + splitsPerTurn, smallerPartsEnd(rules_, heap, taken)));
            const std::size_t stop = kernels::findSplit(values.data(), heap - taken, first, last, option);
            allowance -= std::min(allowance, stop - first);
            if (stop < last) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace nimscope
