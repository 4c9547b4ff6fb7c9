#pragma once

#include <cstdint>
#include <random>

#include "model/support/wide.h"

namespace nimscope {

// Seeded draws that are the same everywhere: the standard fixes the engine, but not its distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    // Both ends are included.
    [[nodiscard]] std::uint64_t between(std::uint64_t low, std::uint64_t high) {
        return low + static_cast<std::uint64_t>(below(Wide{high} - low + 1));
    }

    [[nodiscard]] Wide below(Wide bound) {
        const Wide high = engine_() >> 1U;
        return ((high << 64U) | engine_()) % bound;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace nimscope
