#pragma once

#include "model/boards/graph/graph_builder.h"

namespace nimscope {

// A graph that the notation has a word for, such as cycle(5) or 3x4. The vertices of a grid are named like the
// squares of a board. The others count from 1, but the centre of a star is 0.
struct NamedGraph {
    enum class Family : std::uint8_t { Path, Cycle, Complete, Star, Grid };

    Family family = Family::Path;
    Count size = 0;  // the rows of a grid
    Count columns = 1;

    // Returns the family that a word such as "cycle" names.
    [[nodiscard]] static std::optional<Family> familyOf(std::string_view word);
    // Returns whether a word is like 3x4, and so cannot name a vertex.
    [[nodiscard]] static bool isSize(std::string_view word);
    [[nodiscard]] static std::string nameInGrid(Count row, Count column);
    // Returns the one that has just these names and edges, gone or not.
    [[nodiscard]] static std::optional<NamedGraph> matching(GraphState graph);

    [[nodiscard]] std::string text() const;
    // Throws Error if there is no such graph, or if it is past a limit.
    void addTo(GraphBuilder& builder) const;
};

}  // namespace nimscope
