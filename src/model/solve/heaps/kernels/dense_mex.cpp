#include "model/solve/heaps/kernels/dense_mex.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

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

// The least part of a split whose other part is below `known`.
std::size_t firstKnownPart(std::size_t heap, Count taken, std::size_t known) {
    return heap > taken + known ? heap - taken - known + 1 : 1;
}

}  // namespace

std::uint16_t DenseMex::next(std::span<const std::uint16_t> values, Pacer& pacer) {
    return tabledValue(draft(values, values.size(), pacer));
}

std::size_t DenseMex::draft(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer) {
    clearMarks(values);
    markTakes(values, heap, pacer);
    markFirstSplits(values, heap, pacer);
    std::size_t mex = firstUnmarked(marks_, 0);
    std::size_t searches = 1;
    for (; mex < marks_.size() && laterSplitGives(values, heap, mex, pacer); ++searches) {
        mex = firstUnmarked(marks_, mex + 1);
    }
    depth_ = searches > searchesPerHeap ? std::min(depth_ + (depth_ / 32), splitsPerStride)
                                        : std::max(depth_ - (depth_ / 32), leastDepth);
    return mex;
}

bool DenseMex::newerMoveGives(std::span<const std::uint16_t> values, std::size_t known, std::size_t value) const {
    const std::size_t heap = values.size();
    for (const Count taken : rules_.leavingOne) {
        if (taken < heap && heap - taken >= known && values[heap - taken] == value) {
            return true;
        }
    }
    for (const Count taken : rules_.leavingTwo) {
        const std::size_t end = std::min(firstKnownPart(heap, taken, known), smallerPartsEnd(rules_, heap, taken));
        for (std::size_t part = 1; part < end; ++part) {
            if (std::cmp_equal(values[part] ^ values[heap - taken - part], value)) {
                return true;
            }
        }
    }
    return false;
}

void DenseMex::clearMarks(std::span<const std::uint16_t> values) {
    for (const std::uint16_t value : values.subspan(inspected_)) {
        valueBits_ |= value;
    }
    inspected_ = values.size();
    marks_.assign(std::bit_ceil(valueBits_ + 1), 0);
}

void DenseMex::markTakes(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer) {
    std::uint8_t* marks = marks_.data();
    if (std::ranges::binary_search(rules_.leavingNone, heap)) {
        marks[0] = 1;
    }
    for (const Count taken : rules_.leavingOne) {
        if (taken >= heap) {
            break;
        }
        if (heap - taken < values.size()) {
            marks[values[heap - taken]] = 1;
        }
    }
    pacer.spend(32 + rules_.leavingOne.size());
}

void DenseMex::markFirstSplits(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer) {
    std::uint8_t* marks = marks_.data();
    for (const Count taken : rules_.leavingTwo) {
        const std::size_t end = std::min(depth_, smallerPartsEnd(rules_, heap, taken));
        const std::size_t total = heap - taken;
#pragma GCC unroll 8
        for (std::size_t part = firstKnownPart(heap, taken, values.size()); part < end; ++part) {
            marks[values[part] ^ values[total - part]] = 1;
        }
        pacer.spend(end);
    }
}

bool DenseMex::laterSplitGives(std::span<const std::uint16_t> values, std::size_t heap, std::size_t value,
                               Pacer& pacer) const {
    for (const Count taken : rules_.leavingTwo) {
        const std::size_t end = smallerPartsEnd(rules_, heap, taken);
        const std::size_t start = std::max(depth_, firstKnownPart(heap, taken, values.size()));
        for (std::size_t first = start; first < end; first += splitsPerStride) {
            const std::size_t last = std::min(first + splitsPerStride, end);
            const std::size_t stop = kernels::chosen().findSplit(values.data(), heap - taken, first, last,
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
