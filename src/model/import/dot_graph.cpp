#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "model/boards/graph/graph_builder.h"
#include "model/import/dot_parser.h"
#include "model/import/graph_files.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

std::string_view attributeOf(void* object, std::string name) {
    const char* value = agget(object, name.data());
    return value != nullptr ? value : "";
}

// "New York" becomes New_York, which the notation can spell.
std::string plainName(std::string_view name) {
    std::string plain;
    for (std::size_t offset = 0; offset < name.size();) {
        const char32_t character = nextCharacter(name, offset);
        if (character == invalidCharacter) {
            throw badInput(notUtf8());
        }
        utf8::append(isVertexLetter(character) ? character : U'_', plain);
    }
    return isVertexName(plain) ? plain : '_' + plain;
}

class DotReader {
public:
    DotReader(Agraph_t* dot, const Graph::Setup& setup, const Job& job)
        : dot_(dot), setup_(setup), job_(job), graph_(setup) {}

    GraphFile read() {
        std::vector<Agnode_t*> nodes;
        std::vector<Agedge_t*> edges;
        for (Agnode_t* node = agfstnode(dot_); node != nullptr; node = agnxtnode(dot_, node)) {
            job_.step(nodes.size(), 0);
            nodes.push_back(node);
            for (Agedge_t* edge = agfstout(dot_, node); edge != nullptr; edge = agnxtout(dot_, edge)) {
                edges.push_back(edge);
            }
        }
        if (nodes.empty()) {
            return {graph_.build(), {}};
        }
        if (agisdirected(dot_) != 0 && !setup_.directed) {
            remark_ = phrase("Graph files", "this game has no arrows, so each is read as an edge");
        }
        addVertices(nodes);
        std::ranges::sort(edges, {}, [](Agedge_t* edge) -> std::size_t { return AGSEQ(edge); });
        for (std::size_t index = 0; index < edges.size(); ++index) {
            job_.step(index, edges.size());
            addEdge(edges[index]);
        }
        return {graph_.build(), remark_};
    }

private:
    static bool isGround(Agnode_t* node) {
        return attributeOf(node, "ground") == "true" || std::string_view(agnameof(node)) == "0";
    }

    // Runs a step, and names the node or edge in any Error from it, as Graphviz keeps no line numbers.
    static void blaming(const auto& nameOf, const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            throw Error(error.kind(), phrase("Error", "%1: %2").with(userText(nameOf()), error.cause()));
        }
    }

    void addVertices(std::span<Agnode_t* const> nodes) {
        const bool assumesGround = setup_.grounded && std::ranges::none_of(nodes, isGround);
        handles_.resize(AGSEQ(nodes.back()) + 1U);
        for (Agnode_t* node : nodes) {
            job_.step(AGSEQ(node), nodes.size());
            const bool ground = setup_.grounded && (assumesGround ? node == nodes.front() : isGround(node));
            blaming([&] { return excerpt(agnameof(node)); }, [&] { addVertex(node, ground); });
        }
        const std::string first = plainName(agnameof(nodes.front()));
        if (assumesGround) {
            remark_ =
                phrase("Graph files", "vertex %1 is taken as the ground, and is called 0").with(userText(first));
        }
        if (setup_.tokens != Graph::Tokens::None && !placesTokens_) {
            graph_.addTokens(handles_[AGSEQ(nodes.front())]);
            remark_ = tokenAssumedOn(first);
        }
    }

    void addVertex(Agnode_t* node, bool ground) {
        const std::string name = ground ? "0" : plainName(agnameof(node));
        if (!ground && graph_.find(name)) {
            throw badInput(phrase("Graph files", "two vertices would both be called %1; rename one of them")
                               .with(userText(name)));
        }
        const GraphBuilder::Handle vertex = handles_[AGSEQ(node)] = graph_.vertex(name);
        if (const std::string_view tokens = attributeOf(node, "tokens");
            setup_.tokens != Graph::Tokens::None && !tokens.empty()) {
            graph_.addTokens(vertex, parseCount(tokens));
            placesTokens_ = true;
        }
        if (setup_.vertexColours) {
            addOwner(node, vertex);
        }
        if (const std::string_view place = attributeOf(node, "pos"); !place.empty() && !ground) {
            addPlace(place, vertex);
        }
    }

    void addOwner(Agnode_t* node, GraphBuilder::Handle vertex) {
        for (const std::string_view name : {attributeOf(node, "fillcolor"), attributeOf(node, "color")}) {
            const EdgeColour colour = colourNamed(name).value_or(EdgeColour::Green);
            if (colour != EdgeColour::Green) {
                graph_.setOwner(vertex, colour == EdgeColour::Blue ? Player::Left : Player::Right);
            } else if (!name.empty() && name != "black" && name != "white") {
                remark_ = phrase("Graph files", "the colour \"%1\" is ignored; only blue and red count")
                              .with(userText(excerpt(name)));
            }
        }
    }

    // Graphviz measures in points, of which an edge has about as many as it has units here.
    void addPlace(std::string_view text, GraphBuilder::Handle vertex) {
        std::istringstream stream{std::string(text)};
        stream.imbue(std::locale::classic());
        double x = 0;
        double y = 0;
        char comma = 0;
        if (stream >> x >> comma >> y && std::max(std::abs(x), std::abs(y)) <= limits::coordinate) {
            graph_.setPlace(vertex, {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))});
        }
    }

    [[nodiscard]] EdgeColour colourOf(Agedge_t* edge) const {
        const std::string_view name = setup_.grounded ? attributeOf(edge, "color") : "";
        const std::optional<EdgeColour> colour =
            name.empty() || name == "black" ? EdgeColour::Green : colourNamed(name);
        if (!colour) {
            throw badInput(expectedButFound(phrase("Graph files", "the colour blue, red or green"), name));
        }
        return *colour;
    }

    void addEdge(Agedge_t* edge) {
        const GraphBuilder::Handle from = handles_[AGSEQ(agtail(edge))];
        const GraphBuilder::Handle to = handles_[AGSEQ(aghead(edge))];
        blaming([&] { return excerpt(agnameof(agtail(edge))) + '-' + excerpt(agnameof(aghead(edge))); },
                [&] {
                    const std::string_view way = setup_.directed ? attributeOf(edge, "dir") : "forward";
                    const bool both = way.empty() ? agisdirected(dot_) == 0 : way == "both" || way == "none";
                    if (way != "back") {
                        graph_.join(from, to, colourOf(edge));
                    }
                    if (way == "back" || both) {
                        graph_.join(to, from);
                    }
                });
    }

    Agraph_t* dot_;
    const Graph::Setup& setup_;
    const Job& job_;
    GraphBuilder graph_;
    std::vector<GraphBuilder::Handle> handles_;  // by Graphviz's sequence numbers
    bool placesTokens_ = false;
    std::optional<Message> remark_;
};

}  // namespace

GraphFile readDot(std::string_view text, const Graph::Setup& setup, const Job& job) {
    const JobScope scope(job);
    const std::scoped_lock lock(graphvizMutex());
    const DotGraph dot = parseDot(text);
    return DotReader(dot.get(), setup, job).read();
}

}  // namespace nimscope
