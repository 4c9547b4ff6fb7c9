#include "model/support/wide.h"

#include <fmt/format.h>

#include <cmath>

namespace nimscope {

Wide floorSqrt(Wide value) {
    auto root =
        static_cast<Wide>(std::sqrt(static_cast<long double>(value)));  // a guess, which the loops make exact
    while (root * root > value) {
        --root;
    }
    while ((root + 1) * (root + 1) <= value) {
        ++root;
    }
    return root;
}

std::string toDecimal(Wide value) { return fmt::format("{}", value); }

}  // namespace nimscope
