#include "model/heaps/kernels/planes.h"

#include <algorithm>

namespace nimscope {

void Planes::prepare(std::span<const std::uint16_t> values, std::size_t first, std::size_t last) {
    if (last > base_ + longestLag + longestSpan) {
        base_ = first - longestLag;
        trusted_ = base_;
    }
    for (std::size_t plane = 0; plane < count_; ++plane) {
        std::fill_n(&bytes_[(plane * stride) + trusted_ - base_], last - trusted_, std::uint8_t{0});
    }
    for (std::size_t heap = std::max<std::size_t>(trusted_, 1); heap < values.size(); ++heap) {
        if (space_.isCommon(heap, values[heap])) {
            set(heap, space_.slotOf(values[heap]));
        }
    }
    trusted_ = values.size();
}

}  // namespace nimscope
