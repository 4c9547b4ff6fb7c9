#pragma once

#include <cstdint>
#include <limits>

#include "model/support/error.h"

namespace nimscope {

[[nodiscard]] inline std::uint16_t tabledValue(std::size_t mex) {
    if (mex > std::numeric_limits<std::uint16_t>::max()) {
        throw Error(Error::Kind::Limit, phrase("Heaps", "a table holds SG values only up to 65535"));
    }
    return static_cast<std::uint16_t>(mex);
}

}  // namespace nimscope
