#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "model/values/number.h"

namespace nimscope {

// number + ups·↑ + ∗nimber, which needs no tree however large its parts are.
struct Leaf {
    Number number;
    std::int64_t ups = 0;
    std::uint64_t nimber = 0;

    friend bool operator==(const Leaf&, const Leaf&) = default;
};

// A canonical form that is not a Leaf, standing by itself. It is immutable, so any thread may read it,
// and equal games have equal Forms. The arithmetic is done in a FormTable.
struct Form {
    struct Node {
        Leaf leaf;  // if it has no options here
        // Left's and Right's, as indices of earlier nodes, in the order in which they are printed.
        std::array<std::vector<std::uint32_t>, 2> options;

        [[nodiscard]] bool isLeaf() const { return options[0].empty(); }
        friend bool operator==(const Node&, const Node&) = default;
    };

    std::vector<Node> nodes;  // each position once, and the game itself last

    friend bool operator==(const Form&, const Form&) = default;
};

using SharedForm = std::shared_ptr<const Form>;

}  // namespace nimscope
