#include "model/import/graph_files.h"

#include <algorithm>
#include <sstream>

#include "model/games/hackenbush_graph.h"

namespace nimscope {
namespace {

// Returns the text from its first word on. Both formats take a line that starts with # as a comment.
std::string_view afterComments(std::string_view text) {
    for (;;) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
        const bool block = text.starts_with("/*");
        if (!block && !text.starts_with('#') && !text.starts_with("//")) {
            return text;
        }
        const std::size_t end = block ? text.find("*/", 2) : text.find_first_of("\r\n");
        text = end == text.npos ? std::string_view() : text.substr(end + (block ? 2 : 1));
    }
}

bool isDot(std::string_view text) {
    const std::string word = Scanner(afterComments(text)).readName();
    return word == "graph" || word == "digraph" || word == "strict";
}

}  // namespace

SharedRuleset asGraphGame(const SharedRuleset& ruleset) {
    SharedRuleset game = onGraphs(ruleset);
    return dynamic_cast<const Graph*>(&game->board()) != nullptr ? game : nullptr;
}

CountTable readGraphFile(const std::string& text, const SharedRuleset& ruleset, const Job& job) {
    const Graph::Setup& setup = static_cast<const Graph&>(ruleset->board()).setup();
    GraphFile file = isDot(text) ? readDot(text, setup, job) : readEdgeList(text, setup, job);
    return {Position({Component(ruleset, std::move(file.state))}), std::move(file.remark)};
}

bool looksLikeGraphFile(std::string_view bytes) {
    // Both formats start in ASCII, so it is enough to drop the byte order mark and the zeros of UTF-16.
    std::string start(bytes.substr(0, 20'000));
    std::erase_if(start, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
    std::string_view text = start;
    if (isDot(text)) {
        return true;
    }
    text = afterComments(text);
    std::istringstream head{std::string(text.substr(0, std::min<std::size_t>(100, text.find_first_of("\r\n"))))};
    std::size_t vertices = 0;
    std::size_t edges = 0;
    return head >> vertices >> edges && edges > 0 &&
           std::cmp_greater_equal(std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')),
                                  edges);
}

std::mutex& graphvizMutex() {
    static std::mutex mutex;
    return mutex;
}

std::optional<EdgeColour> colourNamed(std::string_view word) {
    constexpr std::array<std::string_view, 7> names{"l", "r", "g", "blue", "red", "green", "e"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::ranges::equal(word, names[index], {}, [](unsigned char letter) { return std::tolower(letter); })) {
            return static_cast<EdgeColour>(index < 6 ? index % 3 : 2);
        }
    }
    return std::nullopt;
}

Message tokenAssumedOn(std::string vertex) {
    return phrase("Graph files", "the file places no token, so one starts on vertex %1")
        .with(userText(std::move(vertex)));
}

}  // namespace nimscope
