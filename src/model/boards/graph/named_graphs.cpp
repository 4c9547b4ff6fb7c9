#include "model/boards/graph/named_graphs.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/boards/grid/grid.h"

namespace nimscope {
namespace {

using Family = NamedGraph::Family;

constexpr std::array<std::string_view, 4> words{"path", "cycle", "complete", "star"};

// Returns how many vertices and edges it has.
std::pair<Wide, Wide> sizeOf(const NamedGraph& named) {
    const Wide n = named.size;
    switch (named.family) {
        case Family::Path:
            return {n, n - 1};
        case Family::Cycle:
            return {n, n};
        case Family::Complete:
            return {n, n * (n - 1) / 2};
        case Family::Star:
            return {n + 1, n};
        case Family::Grid:
            break;
    }
    return {n * named.columns, (2 * n * named.columns) - n - named.columns};
}

void addGrid(GraphBuilder& builder, Count rows, Count columns) {
    std::vector<GraphBuilder::Handle> squares;
    for (Count square = 0; square < rows * columns; ++square) {
        squares.push_back(builder.vertex(NamedGraph::nameInGrid(square / columns, square % columns)));
        if (square % columns > 0) {
            builder.join(squares[square - 1], squares[square]);
        }
    }
    for (Count column = 0; column < columns; ++column) {
        for (Count square = column + columns; square < squares.size(); square += columns) {
            builder.join(squares[square - columns], squares[square]);
        }
    }
}

bool isJust(GraphState graph, const NamedGraph& named) {
    if (sizeOf(named) != std::pair<Wide, Wide>(graph.vertices(), graph.edges())) {
        return false;
    }
    GraphBuilder builder({});
    named.addTo(builder);
    const State state = builder.build();
    const GraphState built(state);
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        if (graph.nameOf(vertex) != built.nameOf(vertex)) {
            return false;
        }
    }
    return std::ranges::equal(graph.edgeCodes(), built.edgeCodes(), {},
                              [](Count code) { return code & ~graph_code::gone; });
}

}  // namespace

std::optional<Family> NamedGraph::familyOf(std::string_view word) {
    const auto* found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Family>(found - words.begin()));
}

std::string NamedGraph::nameInGrid(Count row, Count column) { return columnName(column) + std::to_string(row + 1); }

bool NamedGraph::isSize(std::string_view word) {
    const auto isNoDigit = [](char letter) { return letter < '0' || letter > '9'; };
    const auto* cross = std::ranges::find_if(word, isNoDigit);
    return cross != word.begin() && word.end() - cross > 1 && (*cross == 'x' || *cross == 'X') &&
           std::none_of(cross + 1, word.end(), isNoDigit);
}

std::optional<NamedGraph> NamedGraph::matching(GraphState graph) {
    const Count n = graph.vertices();
    if (n < 3) {
        return std::nullopt;
    }
    std::vector<NamedGraph> candidates{
        {Family::Path, n}, {Family::Cycle, n}, {Family::Complete, n}, {Family::Star, n - 1}};
    for (Count rows = 1; rows <= n; ++rows) {
        if (n % rows == 0) {
            candidates.push_back({Family::Grid, rows, n / rows});
        }
    }
    const auto found =
        std::ranges::find_if(candidates, [&](const NamedGraph& named) { return isJust(graph, named); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

std::string NamedGraph::text() const {
    return family == Family::Grid ? fmt::format("{}x{}", size, columns)
                                  : fmt::format("{}({})", words[static_cast<std::size_t>(family)], size);
}

void NamedGraph::addTo(GraphBuilder& builder) const {
    if (family == Family::Cycle && size < 3) {
        throw badInput(phrase("GraphBoard", "a cycle needs at least 3 vertices"));
    }
    const auto [vertices, edges] = sizeOf(*this);
    if (vertices == 0) {
        return;
    }
    if (vertices > limits::graphVertices) {
        throw pastLimit(phrase("GraphBoard", "a graph can have at most %1 vertices").with(limits::graphVertices));
    }
    if (edges > limits::graphEdges) {
        throw pastLimit(phrase("GraphBoard", "a graph can have at most %1 edges").with(limits::graphEdges));
    }
    if (family == Family::Grid) {
        addGrid(builder, size, columns);
        return;
    }
    const Count first = family == Family::Star ? 0 : 1;
    const auto join = [&](Count from, Count to) { builder.join(builder.vertex(from), builder.vertex(to)); };
    builder.vertex(first);
    for (Count vertex = first + 1; vertex <= size; ++vertex) {
        join(family == Family::Star ? 0 : vertex - 1, vertex);
        for (Count earlier = 1; family == Family::Complete && earlier + 1 < vertex; ++earlier) {
            join(earlier, vertex);
        }
    }
    if (family == Family::Cycle) {
        join(size, 1);
    }
}

}  // namespace nimscope
