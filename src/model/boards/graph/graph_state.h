#pragma once

#include <optional>
#include <string>

#include "model/boards/tree/tree.h"
#include "model/support/groups.h"

namespace nimscope {

struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    EdgeColour colour = EdgeColour::Blue;
    bool gone = false;
};

// Where a vertex has been put. x runs to the right and y upwards, and an edge is about 60 long.
struct VertexPlace {
    int x = 0;
    int y = 0;

    friend bool operator==(const VertexPlace&, const VertexPlace&) = default;
};

// How a graph is packed into counts: a header, a count for each vertex, one for each edge, one for each name, one
// for each place if any vertex has one, and then the letters of the names that are not numbers.
namespace graph_code {
inline constexpr std::size_t header = 3;  // vertices, edges, places
inline constexpr Count gone = Count{1} << 60U;
inline constexpr unsigned colourShift = 56;
inline constexpr Count colour = Count{3} << colourShift;
inline constexpr unsigned endBits = 28;
inline constexpr Count end = (Count{1} << endBits) - 1;
inline constexpr Count tokens = (Count{1} << 32U) - 1;
// A name is a number, or else this bit with where its letters start, times 256, and how many they are.
inline constexpr Count word = Count{1} << 60U;
// One byte is spare, so that no count passes limits::count.
inline constexpr std::size_t lettersInCount = 7;

[[nodiscard]] bool isNumber(std::string_view name);
[[nodiscard]] bool comesBefore(std::string_view first, std::string_view second);
[[nodiscard]] constexpr Count ofOwner(std::optional<Player> owner) {
    return owner ? Count{*owner == Player::Left ? 1U : 2U} << colourShift : 0;
}
[[nodiscard]] constexpr Count ofEdge(const GraphEdge& edge) {
    return edge.from | (Count{edge.to} << endBits) | (static_cast<Count>(edge.colour) << colourShift);
}
// No place is 0.
[[nodiscard]] Count ofPlace(VertexPlace place);
}  // namespace graph_code

// Vertices count from 0 in the order of their names: numbers first, and shorter names before longer ones. Edges
// count from 0 in the order in which they were given. What play removes stays in the state, marked as gone, so that
// these numbers and the layout last through a game.
class GraphState {
public:
    explicit GraphState(StateView state) : state_(state) {}

    // These two include what is gone.
    [[nodiscard]] std::size_t vertices() const { return state_[0]; }
    [[nodiscard]] std::size_t edges() const { return state_[1]; }

    [[nodiscard]] bool isGone(std::size_t vertex) const { return (codeOf(vertex) & graph_code::gone) != 0; }
    [[nodiscard]] Count tokensOn(std::size_t vertex) const { return codeOf(vertex) & graph_code::tokens; }
    [[nodiscard]] std::optional<Player> ownerOf(std::size_t vertex) const {
        const Count colour = (codeOf(vertex) & graph_code::colour) >> graph_code::colourShift;
        return colour == 0 ? std::nullopt : std::optional(colour == 1 ? Player::Left : Player::Right);
    }
    [[nodiscard]] GraphEdge edge(std::size_t number) const {
        const Count code = state_[graph_code::header + vertices() + number];
        return {code & graph_code::end, (code >> graph_code::endBits) & graph_code::end,
                static_cast<EdgeColour>((code & graph_code::colour) >> graph_code::colourShift),
                (code & graph_code::gone) != 0};
    }

    [[nodiscard]] std::string nameOf(std::size_t vertex) const;
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] std::optional<VertexPlace> placeOf(std::size_t vertex) const;
    // Returns the vertices that hold tokens, in rising order, each once.
    [[nodiscard]] std::vector<std::size_t> occupied() const;
    // The counts of the edges alone. With vertices(), they serve as a key for what depends on nothing else.
    [[nodiscard]] StateView edgeCodes() const { return state_.subspan(graph_code::header + vertices(), edges()); }

private:
    [[nodiscard]] Count codeOf(std::size_t vertex) const { return state_[graph_code::header + vertex]; }

    StateView state_;
};

// These are for play. None of them changes a number.
void slideToken(State& graph, std::size_t from, std::size_t to);
void setOwner(State& graph, std::size_t vertex, std::optional<Player> owner);
void removeEdge(State& graph, std::size_t edge);
// Their tokens and edges go with them, in one pass over the edges.
void removeVertices(State& graph, std::span<const std::size_t> vertices);

// Returns, for each vertex, whether edges that are not gone join it to vertex 0.
[[nodiscard]] std::vector<bool> joinedToGround(GraphState graph);

// The edges that are not gone, listed by vertex in linear time. An undirected edge is listed at both its ends, and
// a loop once.
class Adjacency {
public:
    enum class Way : std::uint8_t { Out, In, Both };
    struct Step {
        std::uint32_t vertex;  // at the other end
        std::uint32_t edge;
    };

    Adjacency(GraphState graph, Way way);

    // In the order of the edges.
    [[nodiscard]] std::span<const Step> operator[](std::size_t vertex) const { return steps_[vertex]; }

private:
    Groups<Step> steps_;
};

}  // namespace nimscope
