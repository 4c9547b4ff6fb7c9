#include "model/solve/heaps/kernels/planes.h"

#include <algorithm>

namespace nimscope {

void Planes::prepare(std::span<const std::uint16_t> values, std::size_t first, std::size_t last) {
    if (last > base_ + longestSpan) {
        moveBase(first);
    }
    for (std::size_t plane = 0; plane < count_; ++plane) {
        std::fill_n(&bytes_[(plane * stride) + indexOf(trusted_)], last - trusted_, std::uint8_t{0});
    }
    std::fill_n(&slots_[indexOf(trusted_)], last - trusted_, kernels::noSlot);
    for (std::size_t heap = std::max<std::size_t>(trusted_, 1); heap < values.size(); ++heap) {
        if (space_.isCommon(heap, values[heap])) {
            set(heap, space_.slotOf(values[heap]));
        }
    }
    trusted_ = values.size();
}

void Planes::moveBase(std::size_t base) {
    if (trusted_ + longestLag > base) {
        const std::size_t shift = base - base_;
        for (std::size_t plane = 0; plane < count_; ++plane) {
            std::uint8_t* start = &bytes_[plane * stride];
            std::copy(start + shift, start + indexOf(trusted_), start);
        }
        std::copy(slots_.data() + shift, slots_.data() + indexOf(trusted_), slots_.data());
    } else {
        trusted_ = base - longestLag;
    }
    base_ = base;
}

}  // namespace nimscope
