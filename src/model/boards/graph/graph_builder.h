#pragma once

#include <unordered_map>

#include "model/boards/graph/graph.h"

namespace nimscope {

// Returns whether the notation can spell the name: letters of any script, digits and "_".
[[nodiscard]] bool isVertexName(std::string_view name);
[[nodiscard]] bool isVertexLetter(char32_t character);

// Makes the state of a graph. Each function throws Error, without a place, at what the game or a limit does not
// allow.
class GraphBuilder {
public:
    // It holds for this builder only, because build() puts the vertices in the order of their names.
    using Handle = std::uint32_t;

    explicit GraphBuilder(const Graph::Setup& setup);

    // These two add the vertex if it is new. A number is the quicker, and is the same vertex as its digits.
    Handle vertex(std::string_view name);
    Handle vertex(Count number);
    [[nodiscard]] std::optional<Handle> find(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return find(name).has_value(); }

    void join(Handle from, Handle to, EdgeColour colour = EdgeColour::Blue);
    void addTokens(Handle vertex, Count tokens = 1);
    void setOwner(Handle vertex, Player owner);
    void setPlace(Handle vertex, VertexPlace place);

    [[nodiscard]] State build() const;

private:
    Handle add(Count name);
    [[nodiscard]] std::string_view lettersOf(Count name) const;
    [[nodiscard]] std::vector<Handle> inOrderOfNames() const;
    void appendLetters(std::span<const Handle> order, State& state) const;

    Graph::Setup setup_;
    // All these are as a state holds them, but by handle.
    std::vector<Count> vertices_;
    std::vector<Count> edges_;
    std::vector<Count> names_;
    std::vector<Count> places_;
    std::string letters_;
    Count tokens_ = 0;
    // One more than the handle of each small number, or 0.
    std::vector<Handle> byNumber_;
    std::unordered_map<std::string, Handle> byName_;
};

}  // namespace nimscope
