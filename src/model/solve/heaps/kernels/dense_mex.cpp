#include "model/solve/heaps/kernels/dense_mex.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "model/solve/heaps/kernels/value_store.h"
#include "model/solve/heaps/kernels/vector_kernels.h"

namespace nimscope {
namespace {

// Marking a split costs about as much as searching it this many times, so the depth is steered to that.
constexpr std::size_t searchesPerHeap = 10;
constexpr std::size_t leastDepth = 64;
constexpr std::size_t splitsPerStride = 1U << 20U;  // so that one vast heap can be cancelled

// The least value from `from` on whose mark is 0, or the number of marks.
std::size_t firstUnmarked(std::span<const std::uint8_t> marks, std::size_t from) {
    const auto* found = static_cast<const std::uint8_t*>(std::memchr(marks.data() + from, 0, marks.size() - from));
    return found != nullptr ? static_cast<std::size_t>(found - marks.data()) : marks.size();
}

}  // namespace

std::uint16_t DenseMex::next(std::span<const std::uint16_t> values, Pacer& pacer) {
    clearMarks(values);
    markTakes(values, pacer);
    markFirstSplits(values, pacer);
    std::size_t mex = firstUnmarked(marks_, 0);
    std::size_t searches = 1;
    for (; mex < marks_.size() && laterSplitGives(values, mex, pacer); ++searches) {
        mex = firstUnmarked(marks_, mex + 1);
    }
    depth_ = searches > searchesPerHeap ? std::min(depth_ + (depth_ / 32), splitsPerStride)
                                        : std::max(depth_ - (depth_ / 32), leastDepth);
    return tabledValue(mex);
}

void DenseMex::clearMarks(std::span<const std::uint16_t> values) {
    for (const std::uint16_t value : values.subspan(inspected_)) {
        valueBits_ |= value;
    }
    inspected_ = values.size();
    marks_.assign(std::bit_ceil(valueBits_ + 1), 0);
}

void DenseMex::markTakes(std::span<const std::uint16_t> values, Pacer& pacer) {
    const std::size_t heap = values.size();
    std::uint8_t* marks = marks_.data();
    if (std::ranges::binary_search(rules_.leavingNone, heap)) {
        marks[0] = 1;
    }
    for (const Count taken : rules_.leavingOne) {
        if (taken >= heap) {
            break;
        }
        marks[values[heap - taken]] = 1;
    }
    pacer.spend(32 + rules_.leavingOne.size());
}

void DenseMex::markFirstSplits(std::span<const std::uint16_t> values, Pacer& pacer) {
    std::uint8_t* marks = marks_.data();
    for (const Count taken : rules_.leavingTwo) {
        const std::size_t end = std::min(depth_, smallerPartsEnd(rules_, values.size(), taken));
        const std::size_t total = values.size() - taken;
#pragma GCC unroll 8
        for (std::size_t part = 1; part < end; ++part) {
            marks[values[part] ^ values[total - part]] = 1;
        }
        pacer.spend(end);
    }
}

bool DenseMex::laterSplitGives(std::span<const std::uint16_t> values, std::size_t value, Pacer& pacer) const {
    for (const Count taken : rules_.leavingTwo) {
        const std::size_t end = smallerPartsEnd(rules_, values.size(), taken);
        for (std::size_t first = depth_; first < end; first += splitsPerStride) {
            const std::size_t last = std::min(first + splitsPerStride, end);
            const std::size_t stop = kernels::chosen().findSplit(values.data(), values.size() - taken, first, last,
                                                                 static_cast<std::uint16_t>(value));
            pacer.spend((stop - first) / 8);
            if (stop < last) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace nimscope
