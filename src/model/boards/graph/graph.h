#pragma once

#include "model/boards/graph/graph_state.h"
#include "model/core/board_kind.h"

namespace nimscope {

namespace limits {
inline constexpr std::size_t graphVertices = 10'000'000;
inline constexpr std::size_t graphEdges = 50'000'000;
// In bytes of UTF-8.
inline constexpr std::size_t vertexName = 64;
inline constexpr Count graphTokens = 1'000'000;
// How far a place may be from [0,0] either way.
inline constexpr int coordinate = 100'000;
}  // namespace limits

// A move picks a vertex, or an edge, or the vertex of a token and then where that goes.
[[nodiscard]] constexpr Move atVertex(std::size_t vertex) { return {0, {vertex}}; }
[[nodiscard]] constexpr std::size_t vertexOf(const Move& move) { return move.places[0]; }
[[nodiscard]] constexpr Move atEdge(std::size_t edge) { return {0, {edge}}; }
[[nodiscard]] constexpr std::size_t edgePickedBy(const Move& move) { return move.places[0]; }
[[nodiscard]] constexpr Move sliding(std::size_t from, std::size_t to) { return {0, {from, to}}; }
[[nodiscard]] constexpr std::size_t slideFrom(const Move& move) { return move.places[0]; }
[[nodiscard]] constexpr std::size_t slideTo(const Move& move) { return move.places[1]; }

// Vertices and edges, with the tokens and colours that one game declares. GraphState reads a state, GraphBuilder
// makes one, and graph_edits.h has the editor's changes.
class Graph final : public BoardKind {
public:
    // With `One`, a graph that has any vertex has exactly one token.
    enum class Tokens : std::uint8_t { None, One, Many };
    enum class Pick : std::uint8_t { Vertex, Edge, Slide };

    struct Setup {
        Pick pick = Pick::Vertex;
        bool directed = false;
        bool loops = false;  // whether an edge may join a vertex to itself
        Tokens tokens = Tokens::None;
        bool vertexColours = false;
        // Edges have colours, and vertex 0, which is named 0, is the ground. Loops and double edges count; in any
        // other graph, an edge that is given twice is kept once. A part may float free of the ground, as it does
        // while it is being drawn.
        bool grounded = false;
    };

    explicit Graph(Setup setup);

    [[nodiscard]] const Setup& setup() const { return setup_; }

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message locate(Message words, std::size_t number) const override;
    [[nodiscard]] std::optional<Message> whyImpossible(StateView state, const Move& move) const override;

    // Returns the state that its text reads back as, if play has left something in it that is gone.
    [[nodiscard]] std::optional<State> withoutHistory(StateView state) const;
    // Reads what would stand between the brackets, such as "a-b-c". Throws Error.
    [[nodiscard]] State parse(std::string_view text) const;
    // Returns a name such as "a-b" or "a>b".
    [[nodiscard]] std::string nameOfEdge(GraphState graph, std::size_t edge) const;

private:
    Setup setup_;
};

// Returns whether what follows is a graph such as 0-1:G, and not a tree such as L(L,RL).
[[nodiscard]] bool atGraph(Scanner scanner);

// A game that has something short to write beside each vertex, such as its SG value.
struct VertexLabels : Interface {
    // Returns a label for each vertex, gone or not, or nothing if they cannot be had without waiting.
    [[nodiscard]] virtual std::vector<std::string> knownLabels(StateView state) const = 0;
    // Says in a few words what the labels are, for the key of a figure.
    [[nodiscard]] virtual Message meaningOfLabels() const = 0;
};

}  // namespace nimscope
