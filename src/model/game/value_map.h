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
    // It must be covered.
    [[nodiscard]] virtual Value at(Count first, Count second) const = 0;
};

}  // namespace nimscope
