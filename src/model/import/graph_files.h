#pragma once

#include <mutex>

#include "model/boards/graph/graph.h"
#include "model/import/tables.h"

// Graphs from files. docs/graph-games.md says what each format takes.
namespace nimscope {

// Returns the ruleset that a graph from a file is for, or null if the game is not played on graphs.
[[nodiscard]] SharedRuleset asGraphGame(const SharedRuleset& ruleset);

// Reads DOT or a judge's edge list, whichever the text is. The ruleset is one that asGraphGame() gave. Throws
// Error.
[[nodiscard]] CountTable readGraphFile(const std::string& text, const SharedRuleset& ruleset, const Job& job);

// Returns whether a file is DOT, or has the first line and the number of lines of an edge list.
[[nodiscard]] bool looksLikeGraphFile(std::string_view bytes);

// Graphviz keeps global state, so hold this during every call to any of its libraries.
[[nodiscard]] std::mutex& graphvizMutex();

// The rest serves the two readers.
struct GraphFile {
    State state;
    std::optional<Message> remark;
};

[[nodiscard]] GraphFile readEdgeList(std::string_view text, const Graph::Setup& setup, const Job& job);
[[nodiscard]] GraphFile readDot(std::string_view text, const Graph::Setup& setup, const Job& job);
// Takes L, R, G or E, or blue, red or green, in either case.
[[nodiscard]] std::optional<EdgeColour> colourNamed(std::string_view word);
[[nodiscard]] Message tokenAssumedOn(std::string vertex);

}  // namespace nimscope
