#pragma once

#include <mutex>

#include "model/game/move.h"
#include "model/heaps/period.h"
#include "model/values/value.h"

namespace nimscope {

// The values of the heaps of a partizan subtraction game. The table grows on demand, until a window of
// values comes again, as then all that follows does. Any thread may use it.
class PartizanHeaps {
public:
    // What Left may take, and what Right may, each in rising order.
    explicit PartizanHeaps(std::array<std::vector<Count>, 2> amounts) : amounts_(std::move(amounts)) {}

    [[nodiscard]] const std::vector<Count>& amounts(Player player) const { return amounts_[indexOf(player)]; }
    // It never waits for long.
    [[nodiscard]] std::optional<Value> known(Count heap) const;
    // Throws Error at a limit.
    [[nodiscard]] Value at(Count heap, const Job& job) const;

private:
    void addHeap() const;

    std::array<std::vector<Count>, 2> amounts_;
    mutable std::mutex mutex_;
    mutable std::vector<Value> values_;
    mutable std::vector<std::uint64_t> hashes_;
    mutable std::optional<Period> period_;
    mutable std::size_t bytes_ = 0;
};

}  // namespace nimscope
