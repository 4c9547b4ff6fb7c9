#include "model/solve/heaps/kernels/verifier.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace nimscope {
namespace {

// A block cannot be cancelled, so a longer search is left to the caller.
constexpr std::size_t splitsPerBlock = 1U << 25U;
constexpr std::size_t splitsPerTurn = 1U << 11U;

// The first lane from `lane` on that misses anything, or one past the block. Few do, so it skips by words.
std::size_t nextMissing(const std::array<std::uint8_t, kernels::wideBlock>& missing, std::size_t lane) {
    for (std::uint64_t word = 0; lane + sizeof word <= missing.size(); lane += sizeof word) {
        std::memcpy(&word, &missing[lane], sizeof word);
        if (word != 0) {
            break;
        }
    }
    while (lane < missing.size() && missing[lane] == 0) {
        ++lane;
    }
    return lane;
}

}  // namespace

std::size_t Verifier::firstDoubt(std::span<const std::uint16_t> values, std::size_t first) const {
    const kernels::Set& loops = kernels::chosen();
    const auto needed = rareSlotsNeeded(planes_.space(), values.subspan(first));
    alignas(64) std::array<std::uint8_t, kernels::wideBlock> missing{};
    std::size_t doubt = values.size();
    std::size_t allowance = splitsPerBlock;
    for (std::size_t plane = 0; plane < plan_.size(); ++plane) {
        loops.slotsBelow(plane, needed.data(), missing.data());
        if (loops.strike(planes_.from(first), plane, plan_[plane], missing.data()) == 0) {
            continue;
        }
        for (std::size_t heap = first + nextMissing(missing, 0); heap < doubt;
             heap = first + nextMissing(missing, heap - first + 1)) {
            if (!searchFor(values.first(heap), plane, missing[heap - first], allowance)) {
                doubt = heap;
            }
        }
    }
    return doubt;
}

bool Verifier::searchFor(std::span<const std::uint16_t> values, std::size_t plane, unsigned bits,
                         std::size_t& allowance) const {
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
            const std::size_t last =
                std::max(first, std::min(first + splitsPerTurn, smallerPartsEnd(rules_, heap, taken)));
            const std::size_t stop = kernels::chosen().findSplit(values.data(), heap - taken, first, last, option);
            allowance -= std::min(allowance, stop - first);
            if (stop < last) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace nimscope
