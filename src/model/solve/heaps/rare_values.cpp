#include "model/solve/heaps/rare_values.h"

#include <bit>
#include <cstdlib>

namespace nimscope {

std::vector<bool> rareClass(const std::vector<std::int64_t>& heaps) {
    std::vector<std::int64_t> surplus = heaps;
    walshHadamard(surplus);
    // Without the heap's parity, value 0 is always rare. With it, either class may be the rare one.
    const auto lead = [&](std::size_t mask) { return mask % 2 == 1 ? std::abs(surplus[mask]) : -surplus[mask]; };
    std::size_t best = 2;
    for (std::size_t mask = 3; mask < surplus.size(); ++mask) {
        best = lead(mask) > lead(best) ? mask : best;
    }
    std::vector<bool> rare(heaps.size());
    for (std::size_t key = 0; key < rare.size() && 5 * lead(best) > 3 * surplus[0]; ++key) {
        rare[key] = (std::popcount(key & best) % 2 == 0) == (surplus[best] < 0);
    }
    return rare;
}

}  // namespace nimscope
