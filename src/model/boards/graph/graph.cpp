#include "model/boards/graph/graph.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/boards/graph/graph_edits.h"
#include "model/boards/graph/named_graphs.h"

namespace nimscope {
namespace {

// Writes the edges in their order, so that they are read back with the same numbers. Nothing may be gone.
class GraphWriter {
public:
    GraphWriter(const Graph::Setup& setup, GraphState graph, std::string& text)
        : setup_(setup), graph_(graph), text_(text), start_(text.size()), written_(graph.vertices()) {}

    void write() {
        const bool named = writeNamedGraph();
        if (!named) {
            writePaths();
        }
        for (std::size_t vertex = 0; vertex < graph_.vertices(); ++vertex) {
            const bool said = written_[vertex] || (named && !graph_.placeOf(vertex));
            if (!said || graph_.ownerOf(vertex)) {
                startItem();
                writeVertex(vertex);
                if (const std::optional<Player> owner = graph_.ownerOf(vertex)) {
                    text_ += *owner == Player::Left ? ":L" : ":R";
                }
            }
        }
        std::string_view lead = " @ ";
        for (const std::size_t vertex : graph_.occupied()) {
            for (Count token = 0; token < graph_.tokensOn(vertex); ++token) {
                text_.append(std::exchange(lead, ", ")).append(graph_.nameOf(vertex));
            }
        }
    }

private:
    bool writeNamedGraph() {
        if (setup_.directed || setup_.grounded) {
            return false;
        }
        const std::optional<NamedGraph> named = NamedGraph::matching(graph_);
        text_ += named ? named->text() : "";
        return named.has_value();
    }

    void writePaths() {
        std::optional<GraphEdge> last;
        for (std::size_t number = 0; number < graph_.edges(); ++number) {
            const GraphEdge edge = graph_.edge(number);
            // An edge with a colour stands alone, so that no letter is far from its edge.
            if (setup_.grounded || !last || last->to != edge.from) {
                startItem();
                writeVertex(edge.from);
            }
            text_ += setup_.directed ? '>' : '-';
            writeVertex(edge.to);
            if (setup_.grounded) {
                text_.append(1, ':').append(1, "LRG"[static_cast<std::size_t>(edge.colour)]);
            }
            last = edge;
        }
    }

    void startItem() { text_ += text_.size() > start_ ? ", " : ""; }

    void writeVertex(std::size_t vertex) {
        text_ += graph_.nameOf(vertex);
        if (const std::optional<VertexPlace> place = written_[vertex] ? std::nullopt : graph_.placeOf(vertex)) {
            text_ += fmt::format("[{},{}]", place->x, place->y);
        }
        written_[vertex] = true;
    }

    const Graph::Setup& setup_;
    GraphState graph_;
    std::string& text_;
    std::size_t start_;
    std::vector<bool> written_;
};

}  // namespace

// A drawing on the ground is numbered together with the trees.
Graph::Graph(Setup setup)
    : BoardKind({setup.grounded ? phrase("Notation", "drawing %1") : phrase("GraphBoard", "graph %1")}),
      setup_(setup) {}

void Graph::write(StateView state, std::string_view lead, std::string& text) const {
    text += lead;
    const std::optional<State> compact = withoutHistory(state);
    GraphWriter(setup_, GraphState(compact ? *compact : state), text).write();
    text += ')';
}

Message Graph::locate(Message words, std::size_t number) const {
    return (setup_.grounded ? phrase("Notation", "Drawing %1: %2") : phrase("GraphBoard", "Graph %1: %2"))
        .with(number, std::move(words));
}

std::optional<Message> Graph::whyImpossible(StateView state, const Move& move) const {
    const GraphState graph(state);
    const auto lacks = [&](std::size_t vertex) { return vertex >= graph.vertices() || graph.isGone(vertex); };
    if (setup_.pick == Pick::Edge) {
        return edgePickedBy(move) >= graph.edges() || graph.edge(edgePickedBy(move)).gone
                   ? std::optional(phrase("GraphBoard", "The graph has no such edge."))
                   : std::nullopt;
    }
    if (lacks(vertexOf(move)) || (setup_.pick == Pick::Slide && lacks(slideTo(move)))) {
        return phrase("GraphBoard", "The graph has no such vertex.");
    }
    if (setup_.pick == Pick::Slide && graph.tokensOn(slideFrom(move)) == 0) {
        return phrase("GraphBoard", "There is no token on %1.").with(userText(graph.nameOf(slideFrom(move))));
    }
    return std::nullopt;
}

std::optional<State> Graph::withoutHistory(StateView state) const {
    const GraphState graph(state);
    const bool played = std::ranges::any_of(state.subspan(graph_code::header, graph.vertices() + graph.edges()),
                                            [](Count code) { return (code & graph_code::gone) != 0; });
    return played ? std::optional(GraphDraft(setup_, graph).state()) : std::nullopt;
}

State Graph::parse(std::string_view text) const {
    Scanner scanner(text);
    State state;
    read(scanner, state);
    if (scanner.peek() != Scanner::end) {
        scanner.failExpecting(phrase("GraphBoard", "a vertex: a word or a number"));
    }
    return state;
}

std::string Graph::nameOfEdge(GraphState graph, std::size_t edge) const {
    return graph.nameOf(graph.edge(edge).from) + (setup_.directed ? '>' : '-') + graph.nameOf(graph.edge(edge).to);
}

}  // namespace nimscope
