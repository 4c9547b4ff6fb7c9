#pragma once

#include <cstdint>
#include <vector>

namespace nimscope {

// Which values are rare, given how many heaps have each. Entry 2v + p is for value v in heaps of parity
// p, and the size is a power of two. The rare class is that of the mask with the fewest heaps; it is empty
// unless it holds under a fifth of them.
[[nodiscard]] std::vector<bool> rareClass(const std::vector<std::int64_t>& heaps);

// Turns counts by key into, for each mask, the count of keys with an even number of its bits less the
// count with an odd number. The size is a power of two.
template <typename Integer>
void walshHadamard(std::vector<Integer>& terms) {
    for (std::size_t half = 1; half < terms.size(); half *= 2) {
        for (std::size_t start = 0; start < terms.size(); start += 2 * half) {
            for (std::size_t i = start; i < start + half; ++i) {
                const Integer difference = terms[i] - terms[i + half];
                terms[i] += terms[i + half];
                terms[i + half] = difference;
            }
        }
    }
}

}  // namespace nimscope
