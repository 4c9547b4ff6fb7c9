#pragma once

#include <cstdint>
#include <vector>

namespace nimscope {

// Which values are rare, given how many heaps have each. Entry 2v + p is for value v in heaps of parity
// p, and the size is a power of two. The rare class is that of the mask with the fewest heaps; it is empty
// unless it holds under a fifth of them.
[[nodiscard]] std::vector<bool> rareClass(const std::vector<std::int64_t>& heaps);

}  // namespace nimscope
