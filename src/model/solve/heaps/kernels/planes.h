#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/heaps/kernels/sparse_space.h"
#include "model/solve/heaps/kernels/vector_kernels.h"

namespace nimscope {

// The recent common heaps as one-hot sets. Each plane has a byte for each heap, and a heap whose value is in
// slot s has bit s % 8 set in plane s / 8. So ORing vectors from a plane collects the options of many heaps.
class Planes {
public:
    static constexpr std::size_t longestLag = 1U << 15U;
    static constexpr std::size_t longestSpan = 1U << 14U;  // of the heaps that one prepare() makes ready
    // The extra cache lines keep the planes from competing for the same sets of the cache.
    static constexpr std::size_t stride = longestLag + longestSpan + kernels::wideBlock + 64;

    [[nodiscard]] static std::size_t countFor(SparseSpace space, unsigned largest) {
        return (space.slotsFor(largest) + 7) / 8;
    }

    Planes(SparseSpace space, std::size_t count)
        : space_(space), count_(count), bytes_(count * stride), slots_(stride, kernels::noSlot) {}

    [[nodiscard]] SparseSpace space() const { return space_; }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] kernels::PlaneView from(std::size_t heap) const {
        return {&bytes_[indexOf(heap)], stride, count_, &slots_[indexOf(heap)]};
    }

    // Makes ready for blocks in [first, last): holds `values`, and is empty for the heaps after them.
    // `first` must not be less than last time.
    void prepare(std::span<const std::uint16_t> values, std::size_t first, std::size_t last);
    void set(std::size_t heap, std::size_t slot) {
        bytes_[((slot / 8) * stride) + indexOf(heap)] = static_cast<std::uint8_t>(1U << (slot % 8));
        slots_[indexOf(heap)] = static_cast<std::uint16_t>(slot);
    }
    // Heaps below `end` are as they were set. The next prepare() reads the others from the values.
    void trustBelow(std::size_t end) { trusted_ = end; }

private:
    [[nodiscard]] std::size_t indexOf(std::size_t heap) const { return heap + longestLag - base_; }
    void moveBase(std::size_t base);

    SparseSpace space_;
    std::size_t count_;
    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint16_t> slots_;  // the same heaps' slots as numbers
    std::size_t base_ = 0;              // the first heap from which the longest lag can look back
    std::size_t trusted_ = 0;
};

}  // namespace nimscope
