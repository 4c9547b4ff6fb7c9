#include "model/boards/graph/graph_edits.h"

#include <algorithm>
#include <set>

#include "model/boards/graph/graph_builder.h"
#include "model/boards/grid/grid.h"

namespace nimscope {

GraphDraft::GraphDraft(const Graph::Setup& setup, GraphState graph) : setup_(setup) {
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        vertices_.push_back({graph.nameOf(vertex), graph.placeOf(vertex), graph.tokensOn(vertex),
                             graph.ownerOf(vertex), graph.isGone(vertex)});
    }
    for (std::size_t edge = 0; edge < graph.edges(); ++edge) {
        edges_.push_back(graph.edge(edge));
    }
}

std::string GraphDraft::freeName() const {
    std::set<std::string_view> taken;
    for (const Vertex& vertex : vertices_) {
        if (!vertex.gone) {
            taken.insert(vertex.name);
        }
    }
    const bool numbered = !taken.empty() && std::ranges::all_of(taken, graph_code::isNumber);
    for (std::size_t tried = 0;; ++tried) {
        if (std::string name = numbered ? std::to_string(tried + 1) : columnName(tried); !taken.contains(name)) {
            return name;
        }
    }
}

std::size_t GraphDraft::addVertex(VertexPlace place) {
    vertices_.push_back({freeName(), place});
    return vertices_.size() - 1;
}

void GraphDraft::removeVertex(std::size_t vertex) {
    vertices_[vertex].gone = !setup_.grounded || vertex != 0;
    vertices_[vertex].tokens = 0;
    for (GraphEdge& edge : edges_) {
        edge.gone = edge.gone || edge.from == vertex || edge.to == vertex;
    }
}

void GraphDraft::forgetPlaces() {
    std::ranges::for_each(vertices_, [](Vertex& vertex) { vertex.place.reset(); });
}

void GraphDraft::addToken(std::size_t vertex) {
    if (setup_.tokens == Graph::Tokens::One) {
        std::ranges::for_each(vertices_, [](Vertex& other) { other.tokens = 0; });
    }
    ++vertices_[vertex].tokens;
}

void GraphDraft::removeToken(std::size_t vertex) {
    vertices_[vertex].tokens -= vertices_[vertex].tokens > 0 ? 1 : 0;
}

void GraphDraft::recolourVertex(std::size_t vertex) {
    std::optional<Player>& owner = vertices_[vertex].owner;
    if (owner == Player::Right) {
        owner.reset();
    } else {
        owner = owner ? Player::Right : Player::Left;
    }
}

EdgeColour GraphDraft::recolourEdge(std::size_t edge) {
    edges_[edge].colour = static_cast<EdgeColour>((static_cast<int>(edges_[edge].colour) + 1) % 3);
    return edges_[edge].colour;
}

State GraphDraft::state() const {
    GraphBuilder builder(setup_);
    bool lacksToken = setup_.tokens == Graph::Tokens::One &&
                      std::ranges::none_of(vertices_, [](const Vertex& vertex) { return vertex.tokens > 0; });
    std::vector<GraphBuilder::Handle> handles(vertices_.size());
    for (std::size_t number = 0; number < vertices_.size(); ++number) {
        const Vertex& vertex = vertices_[number];
        if (vertex.gone) {
            continue;
        }
        handles[number] = builder.vertex(vertex.name);
        builder.addTokens(handles[number], std::exchange(lacksToken, false) ? 1 : vertex.tokens);
        if (vertex.owner) {
            builder.setOwner(handles[number], *vertex.owner);
        }
        if (vertex.place) {
            builder.setPlace(handles[number], *vertex.place);
        }
    }
    for (const GraphEdge& edge : edges_) {
        if (!edge.gone) {
            builder.join(handles[edge.from], handles[edge.to], edge.colour);
        }
    }
    return builder.build();
}

}  // namespace nimscope
