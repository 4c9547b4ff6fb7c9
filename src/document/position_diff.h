#pragma once

#include <vector>

#include "model/core/position.h"

namespace nimscope {

// A position, kept as its difference from another. Without this, each undo step on ten million piles
// would hold 80 MB.
class PositionDiff {
public:
    PositionDiff(const Position& base, const Position& target);

    // A small position is kept whole, and then any base will do.
    [[nodiscard]] bool needsBase() const { return !whole_; }
    [[nodiscard]] Position applyTo(const Position& base) const;

private:
    // How many items two lists share at each end.
    struct SharedEnds {
        std::ptrdiff_t front = 0;
        std::ptrdiff_t back = 0;
    };

    template <typename Item>
    static std::vector<Item> middleOf(const std::vector<Item>& target, const std::vector<Item>& base,
                                      SharedEnds& ends);

    std::optional<Position> whole_;
    Convention convention_;
    SharedEnds componentEnds_;
    std::vector<Component> components_;
    // Set if one component stands in place of one other. Its state is then the middle part alone.
    std::optional<SharedEnds> countEnds_;
};

}  // namespace nimscope
