#pragma once

#include "model/game/move.h"
#include "model/values/value.h"

namespace nimscope {

// The values of a game with two counts, as a table from (0, 0) on. Any thread may use it.
class ValueMap {
public:
    ValueMap() = default;
    ValueMap(const ValueMap&) = delete;
    ValueMap& operator=(const ValueMap&) = delete;
    virtual ~ValueMap() = default;

    // The most that either count can be.
    [[nodiscard]] virtual Count side() const = 0;
    // Whether all the values up to this corner can be had at once.
    [[nodiscard]] virtual bool covers(Count first, Count second) const = 0;
    virtual void fill(Count first, Count second, const Job& job) const = 0;
    // The cell must be covered, and have no gap.
    [[nodiscard]] virtual Value at(Count first, Count second) const = 0;

    // A cell that has no value, because the rules raise an error there or in a state that can follow.
    struct Gap {
        Message cause;
        bool own;  // The error is in this very state.
    };
    // The cell must be covered.
    [[nodiscard]] virtual std::optional<Gap> gapAt(Count /*first*/, Count /*second*/) const { return std::nullopt; }
};

}  // namespace nimscope
