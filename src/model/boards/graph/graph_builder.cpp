#include "model/boards/graph/graph_builder.h"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "model/boards/graph/named_graphs.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// Numbers up to here are looked up in a plain table.
constexpr Count smallNumber = limits::graphVertices;

Count numberIn(std::string_view digits) {
    Count number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

// Keeps the first of the edges that join the same vertices. The edges must be the last thing in the state.
void dropRepeatedEdges(State& state, bool directed) {
    const GraphState graph(state);
    const Adjacency neighbours(graph, directed ? Adjacency::Way::Out : Adjacency::Way::Both);
    std::vector<std::uint32_t> lastMetFrom(graph.vertices(), UINT32_MAX);
    for (std::uint32_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        for (const Adjacency::Step step : neighbours[vertex]) {
            if (std::exchange(lastMetFrom[step.vertex], vertex) == vertex) {
                removeEdge(state, step.edge);
            }
        }
    }
    const auto first = state.end() - static_cast<std::ptrdiff_t>(graph.edges());
    const auto last = std::remove_if(first, state.end(), [](Count code) { return (code & graph_code::gone) != 0; });
    state[1] = static_cast<Count>(last - first);
    state.erase(last, state.end());
}

}  // namespace

bool isVertexLetter(char32_t character) {
    if (character < 0x80) {
        return std::isalnum(static_cast<int>(character)) != 0 || character == U'_';
    }
    // Signs, arrows and punctuation lie between the alphabets and the scripts of East Asia.
    return (character >= 0xc0 && character < 0x2000 && character != U'×' && character != U'÷') ||
           (character >= 0x3040 && character < 0xd800);
}

bool isVertexName(std::string_view name) {
    for (std::size_t offset = 0; offset < name.size();) {
        if (!isVertexLetter(nextCharacter(name, offset))) {
            return false;
        }
    }
    return !name.empty() && !NamedGraph::isSize(name);
}

GraphBuilder::GraphBuilder(const Graph::Setup& setup) : setup_(setup) {
    if (setup.grounded) {
        vertex(Count{0});
    }
}

GraphBuilder::Handle GraphBuilder::add(Count name) {
    if (names_.size() == limits::graphVertices) {
        throw pastLimit(phrase("GraphBoard", "a graph can have at most %1 vertices").with(limits::graphVertices));
    }
    names_.push_back(name);
    vertices_.push_back(0);
    return static_cast<Handle>(names_.size() - 1);
}

GraphBuilder::Handle GraphBuilder::vertex(Count number) {
    if (number > smallNumber) {
        return vertex(std::to_string(number));
    }
    if (number >= byNumber_.size()) {
        byNumber_.resize(number + 1);
    }
    if (byNumber_[number] == 0) {
        byNumber_[number] = add(number) + 1;
    }
    return byNumber_[number] - 1;
}

GraphBuilder::Handle GraphBuilder::vertex(std::string_view name) {
    const bool isNumber = graph_code::isNumber(name);
    const Count number = isNumber ? numberIn(name) : 0;
    if (isNumber && number <= smallNumber) {
        return vertex(number);
    }
    if (const std::optional<Handle> known = find(name)) {
        return *known;
    }
    if (!isVertexName(name)) {
        throw badInput(phrase("GraphBoard", "\"%1\" cannot name a vertex; use letters, digits and \"_\"")
                           .with(userText(excerpt(name))));
    }
    if (name.size() > limits::vertexName) {
        throw pastLimit(
            phrase("GraphBoard", "the name of a vertex can have at most %1 bytes").with(limits::vertexName));
    }
    const Handle handle = add(isNumber ? number : graph_code::word | ((letters_.size() * 256) + name.size()));
    letters_ += isNumber ? "" : name;
    byName_.emplace(name, handle);
    return handle;
}

std::optional<GraphBuilder::Handle> GraphBuilder::find(std::string_view name) const {
    if (const Count number = numberIn(name); graph_code::isNumber(name) && number <= smallNumber) {
        return number < byNumber_.size() && byNumber_[number] != 0 ? std::optional(byNumber_[number] - 1)
                                                                   : std::nullopt;
    }
    const auto found = byName_.find(std::string(name));
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

void GraphBuilder::join(Handle from, Handle to, EdgeColour colour) {
    if (from == to && !setup_.loops && !setup_.grounded) {
        throw badInput(phrase("GraphBoard", "in this game, an edge cannot join a vertex to itself"));
    }
    if (edges_.size() == limits::graphEdges) {
        throw pastLimit(phrase("GraphBoard", "a graph can have at most %1 edges").with(limits::graphEdges));
    }
    edges_.push_back(graph_code::ofEdge({from, to, setup_.grounded ? colour : EdgeColour::Blue}));
}

void GraphBuilder::addTokens(Handle vertex, Count tokens) {
    if (tokens > 0 && setup_.tokens == Graph::Tokens::None) {
        throw badInput(phrase("GraphBoard", "this game has no tokens"));
    }
    if (setup_.tokens == Graph::Tokens::One && tokens > 1 - tokens_) {
        throw badInput(phrase("GraphBoard", "this game has only one token"));
    }
    if (tokens > limits::graphTokens - tokens_) {
        throw pastLimit(phrase("GraphBoard", "a graph can have at most %1 tokens").with(limits::graphTokens));
    }
    tokens_ += tokens;
    vertices_[vertex] += tokens;
}

void GraphBuilder::setOwner(Handle vertex, Player owner) {
    if (!setup_.vertexColours) {
        throw badInput(phrase("GraphBoard", "the vertices of this game have no colours"));
    }
    if ((vertices_[vertex] & graph_code::colour & ~graph_code::ofOwner(owner)) != 0) {
        throw badInput(phrase("GraphBoard", "this vertex has the other colour already"));
    }
    vertices_[vertex] |= graph_code::ofOwner(owner);
}

void GraphBuilder::setPlace(Handle vertex, VertexPlace place) {
    if (std::min(place.x, place.y) < -limits::coordinate || std::max(place.x, place.y) > limits::coordinate) {
        throw pastLimit(phrase("GraphBoard", "a vertex can be at most %1 from [0,0]").with(limits::coordinate));
    }
    places_.resize(std::max<std::size_t>(places_.size(), vertex + 1));
    places_[vertex] = graph_code::ofPlace(place);
}

std::string_view GraphBuilder::lettersOf(Count name) const {
    return std::string_view(letters_).substr((name ^ graph_code::word) / 256, name % 256);
}

std::vector<GraphBuilder::Handle> GraphBuilder::inOrderOfNames() const {
    std::vector<Handle> order;
    order.reserve(names_.size());
    for (const Handle entry : byNumber_) {
        if (entry != 0) {
            order.push_back(entry - 1);
        }
    }
    const auto tabled = std::ssize(order);
    for (Handle handle = 0; handle < names_.size(); ++handle) {
        if (names_[handle] > smallNumber) {
            order.push_back(handle);
        }
    }
    std::sort(order.begin() + tabled, order.end(), [this](Handle one, Handle other) {
        const Count first = names_[one];
        const Count second = names_[other];
        return (first & second & graph_code::word) == 0
                   ? first < second
                   : std::pair(first % 256, lettersOf(first)) < std::pair(second % 256, lettersOf(second));
    });
    return order;
}

// The letters are laid down afresh in the order of the vertices, so that one graph has one state.
void GraphBuilder::appendLetters(std::span<const Handle> order, State& state) const {
    const std::size_t names = graph_code::header + state[0] + state[1];
    std::size_t at = 0;
    for (std::size_t vertex = 0; vertex < order.size(); ++vertex) {
        if ((names_[order[vertex]] & graph_code::word) == 0) {
            continue;
        }
        const std::string_view letters = lettersOf(names_[order[vertex]]);
        state[names + vertex] = graph_code::word | ((at * 256) + letters.size());
        for (const char letter : letters) {
            if (at % graph_code::lettersInCount == 0) {
                state.push_back(0);
            }
            state.back() |= Count{static_cast<unsigned char>(letter)} << (at++ % graph_code::lettersInCount * 8);
        }
    }
}

State GraphBuilder::build() const {
    if (setup_.tokens == Graph::Tokens::One && tokens_ == 0 && !names_.empty()) {
        throw badInput(
            phrase("GraphBoard", "this game needs a token: end with \"@\" and the vertex that it is on"));
    }
    const std::vector<Handle> order = inOrderOfNames();
    State state{order.size(), edges_.size(), places_.empty() ? 0 : order.size()};
    state.reserve(graph_code::header + (2 * order.size()) + edges_.size() + state[2] + (letters_.size() / 6) + 1);
    std::vector<Handle> numberOf(order.size());
    for (Handle number = 0; number < order.size(); ++number) {
        numberOf[order[number]] = number;
        state.push_back(vertices_[order[number]]);
    }
    for (const Count code : edges_) {
        state.push_back((code & graph_code::colour) |
                        graph_code::ofEdge({numberOf[code & graph_code::end],
                                            numberOf[(code >> graph_code::endBits) & graph_code::end]}));
    }
    if (!setup_.grounded) {
        dropRepeatedEdges(state, setup_.directed);
    }
    for (const Handle handle : order) {
        state.push_back(names_[handle]);
    }
    for (const Handle handle : std::span(order).first(state[2])) {
        state.push_back(handle < places_.size() ? places_[handle] : 0);
    }
    appendLetters(order, state);
    return state;
}

}  // namespace nimscope
