#pragma once

#include <algorithm>
#include <optional>

#include "model/core/move.h"

namespace nimscope {

// How the spots of a drawn tree are numbered: its edges, then the top of each, where another can grow,
// and last the ground.
class TreeSpots {
public:
    explicit TreeSpots(StateView tree) : edges_(std::min<std::size_t>(tree.size(), 240)) {}

    // How many are drawn.
    [[nodiscard]] std::size_t edges() const { return edges_; }
    [[nodiscard]] std::size_t topOf(std::size_t edge) const { return edges_ + edge; }
    [[nodiscard]] std::size_t ground() const { return 2 * edges_; }
    // The edge that the spot is, or is the top of.
    [[nodiscard]] std::optional<std::size_t> edgeOf(std::size_t spot) const {
        return spot < ground() ? std::optional(spot % edges_) : std::nullopt;
    }

private:
    std::size_t edges_;
};

}  // namespace nimscope
