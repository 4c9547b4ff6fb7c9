#pragma once

#include <optional>

#include "common/range.h"

namespace nimscope {

// How the charts of a game's SG values by n show them.
struct SequenceOptions {
    static constexpr Range widthRange{1, 1'000'000};
    static constexpr Range baseRange{2, 10};

    std::optional<std::int64_t> width;  // of a row of `wrap`; by default, it follows the period
    bool zerosOnly = false;
    int base = 10;  // in which n is written

    friend bool operator==(const SequenceOptions&, const SequenceOptions&) = default;
};

}  // namespace nimscope
