#pragma once

#include "model/boards/graph/graph.h"

namespace nimscope {

// A graph while it is being edited. Vertices and edges keep the numbers that they have in the state, until state()
// drops what is gone and numbers the rest afresh.
class GraphDraft {
public:
    GraphDraft(const Graph::Setup& setup, GraphState graph);

    // Returns its number here. It gets the first name that is free, in the style of the others.
    std::size_t addVertex(VertexPlace place);
    // Its edges go too. The ground stays, and the only token of a game moves to another vertex.
    void removeVertex(std::size_t vertex);
    void place(std::size_t vertex, std::optional<VertexPlace> place) { vertices_[vertex].place = place; }
    void forgetPlaces();
    // The only token of a game is moved here.
    void addToken(std::size_t vertex);
    void removeToken(std::size_t vertex);
    // From none to blue, to red, and back to none.
    void recolourVertex(std::size_t vertex);

    void join(std::size_t from, std::size_t to, EdgeColour colour) { edges_.push_back({from, to, colour}); }
    void removeEdge(std::size_t edge) { edges_[edge].gone = true; }
    // Returns its new colour.
    EdgeColour recolourEdge(std::size_t edge);
    void reverseEdge(std::size_t edge) { std::swap(edges_[edge].from, edges_[edge].to); }

    [[nodiscard]] const std::string& nameOf(std::size_t vertex) const { return vertices_[vertex].name; }
    // Throws Error at what the game does not allow.
    [[nodiscard]] State state() const;

private:
    struct Vertex {
        std::string name;
        std::optional<VertexPlace> place;
        Count tokens = 0;
        std::optional<Player> owner = {};
        bool gone = false;
    };

    [[nodiscard]] std::string freeName() const;

    Graph::Setup setup_;
    std::vector<Vertex> vertices_;
    std::vector<GraphEdge> edges_;
};

}  // namespace nimscope
