#include "model/boards/graph/graph_state.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace nimscope {
namespace {

constexpr std::int64_t placeOffset = 1 << 20;

Count& codeAt(State& graph, std::size_t vertex) { return graph[graph_code::header + vertex]; }

}  // namespace

Count graph_code::ofPlace(VertexPlace place) {
    return (static_cast<Count>(place.x + placeOffset) << 32U) | static_cast<Count>(place.y + placeOffset);
}

std::string GraphState::nameOf(std::size_t vertex) const {
    const StateView names = state_.subspan(graph_code::header + vertices() + edges());
    if ((names[vertex] & graph_code::word) == 0) {
        return std::to_string(names[vertex]);
    }
    const StateView letters = names.subspan(vertices() + state_[2]);
    const std::size_t start = (names[vertex] ^ graph_code::word) / 256;
    std::string name;
    for (std::size_t at = start; at < start + (names[vertex] % 256); ++at) {
        name +=
            static_cast<char>(letters[at / graph_code::lettersInCount] >> (at % graph_code::lettersInCount * 8));
    }
    return name;
}

std::optional<std::size_t> GraphState::find(std::string_view name) const {
    const auto all = std::views::iota(std::size_t{0}, vertices());
    const auto found = std::ranges::partition_point(
        all, [&](std::size_t vertex) { return graph_code::comesBefore(nameOf(vertex), name); });
    return found != all.end() && nameOf(*found) == name ? std::optional(*found) : std::nullopt;
}

bool graph_code::isNumber(std::string_view name) {
    return !name.empty() && name.size() <= 18 && (name.size() == 1 || name.front() != '0') &&
           std::ranges::all_of(name, [](char letter) { return letter >= '0' && letter <= '9'; });
}

bool graph_code::comesBefore(std::string_view first, std::string_view second) {
    return std::tuple(!isNumber(first), first.size(), first) < std::tuple(!isNumber(second), second.size(), second);
}

std::optional<VertexPlace> GraphState::placeOf(std::size_t vertex) const {
    const Count code = state_[2] == 0 ? 0 : state_[graph_code::header + (2 * vertices()) + edges() + vertex];
    if (code == 0) {
        return std::nullopt;
    }
    return VertexPlace{static_cast<int>(static_cast<std::int64_t>(code >> 32U) - placeOffset),
                       static_cast<int>(static_cast<std::int64_t>(code % (Count{1} << 32U)) - placeOffset)};
}

std::vector<std::size_t> GraphState::occupied() const {
    std::vector<std::size_t> found;
    for (std::size_t vertex = 0; vertex < vertices(); ++vertex) {
        if (tokensOn(vertex) > 0) {
            found.push_back(vertex);
        }
    }
    return found;
}

void slideToken(State& graph, std::size_t from, std::size_t to) {
    --codeAt(graph, from);
    ++codeAt(graph, to);
}

void setOwner(State& graph, std::size_t vertex, std::optional<Player> owner) {
    codeAt(graph, vertex) = (codeAt(graph, vertex) & ~graph_code::colour) | graph_code::ofOwner(owner);
}

void removeEdge(State& graph, std::size_t edge) { graph[graph_code::header + graph[0] + edge] |= graph_code::gone; }

void removeVertices(State& graph, std::span<const std::size_t> vertices) {
    for (const std::size_t vertex : vertices) {
        codeAt(graph, vertex) = graph_code::gone;
    }
    const GraphState view(graph);
    for (std::size_t edge = 0; edge < view.edges(); ++edge) {
        if (view.isGone(view.edge(edge).from) || view.isGone(view.edge(edge).to)) {
            removeEdge(graph, edge);
        }
    }
}

// By union-find, which takes the edges as they come. A vertex links to a lower one of its part, or to itself.
std::vector<bool> joinedToGround(GraphState graph) {
    constexpr std::size_t lead = 16;
    LargeVector<std::uint32_t> links(graph.vertices());
    std::iota(links.begin(), links.end(), 0);
    const auto lowest = [&](std::size_t vertex) {
        while (links[links[vertex]] != links[vertex]) {
            vertex = links[vertex] = links[links[vertex]];
        }
        return links[vertex];
    };
    for (std::size_t number = 0; number < graph.edges(); ++number) {
        const GraphEdge soon = graph.edge(std::min(number + lead, graph.edges() - 1));
        __builtin_prefetch(&links[soon.from]);
        __builtin_prefetch(&links[soon.to]);
        if (const GraphEdge edge = graph.edge(number); !edge.gone) {
            const std::uint32_t first = lowest(edge.from);
            const std::uint32_t second = lowest(edge.to);
            links[std::max(first, second)] = std::min(first, second);
        }
    }
    std::vector<bool> joined(graph.vertices());
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        joined[vertex] = vertex == 0 || joined[links[vertex]];
    }
    return joined;
}

Adjacency::Adjacency(GraphState graph, Way way)
    : steps_(graph.vertices(), [graph, way](const auto& add) {
          for (std::uint32_t number = 0; number < graph.edges(); ++number) {
              const GraphEdge edge = graph.edge(number);
              if (!edge.gone && way != Way::In) {
                  add(edge.from, Step{static_cast<std::uint32_t>(edge.to), number});
              }
              if (!edge.gone && (way == Way::In || (way == Way::Both && edge.from != edge.to))) {
                  add(edge.to, Step{static_cast<std::uint32_t>(edge.from), number});
              }
          }
      }) {}

}  // namespace nimscope
