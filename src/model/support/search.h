#pragma once

namespace nimscope {

// How many of 0, 1, ..., size - 1 satisfy `holds`, given that those which do come first.
template <typename Index, typename Predicate>
[[nodiscard]] Index countLeading(Index size, const Predicate& holds) {
    Index low = 0;
    while (low < size) {
        const Index middle = low + ((size - low) / 2);
        if (holds(middle)) {
            low = middle + 1;
        } else {
            size = middle;
        }
    }
    return low;
}

}  // namespace nimscope
