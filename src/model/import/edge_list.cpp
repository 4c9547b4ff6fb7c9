#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "model/boards/graph/graph_builder.h"
#include "model/import/graph_files.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// The words of a text, line by line. Unlike a CountStream it sees line ends, so that a column of weights or a
// missing number is an error, and not another graph.
class Words {
public:
    explicit Words(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t offset() const { return at_; }

    [[nodiscard]] bool atLineEnd() {
        while (at_ < text_.size() && isGap(text_[at_])) {
            ++at_;
        }
        return at_ == text_.size() || isLineEnd(text_[at_]);
    }

    // Passes blank lines and comments, and returns whether a word is left.
    bool findWord() {
        while (atLineEnd() && at_ < text_.size()) {
            at_ = text_[at_] == '#' ? std::min(text_.size(), text_.find_first_of("\r\n", at_)) : at_ + 1;
        }
        return at_ < text_.size();
    }

    // Empty at the end of a line.
    [[nodiscard]] std::string_view peek() {
        std::size_t end = atLineEnd() ? at_ : at_ + 1;
        while (end < text_.size() && !isGap(text_[end]) && !isLineEnd(text_[end])) {
            ++end;
        }
        return text_.substr(at_, end - at_);
    }

    void skip() { at_ += peek().size(); }

    // Returns nothing, and stays where it is, unless a number of at most `limit` is next in this line.
    std::optional<Count> number(Count limit) {
        static_cast<void>(atLineEnd());
        const char* const last = text_.data() + text_.size();
        Count value = 0;
        const auto [end, failure] = std::from_chars(text_.data() + at_, last, value);
        if (failure != std::errc() || value > limit || (end != last && !isGap(*end) && !isLineEnd(*end))) {
            return std::nullopt;
        }
        at_ = static_cast<std::size_t>(end - text_.data());
        return value;
    }

    [[nodiscard]] Place place() {
        const std::size_t length = characterCount(peek());
        return placeOf(text_, at_, length);
    }

    [[noreturn]] void failExpecting(Message expected) {
        const std::string_view word = peek();
        throw badInput(
            word.empty() && at_ < text_.size()
                ? phrase("Graph files", "expected %1, found the end of the line").with(std::move(expected))
                : expectedButFound(std::move(expected), word),
            place());
    }

private:
    // Old judge files end with Ctrl-Z.
    static bool isGap(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' || c == '\x1a'; }
    static bool isLineEnd(char c) { return c == '\n' || c == '\r' || c == '#'; }

    std::string_view text_;
    std::size_t at_ = 0;
};

class EdgeListReader {
public:
    EdgeListReader(std::string_view text, const Graph::Setup& setup) : words_(text), setup_(setup), graph_(setup) {}

    GraphFile read(const Job& job) {
        vertices_ = readSize(phrase("Graph files", "DOT, or the number of vertices of an edge list"),
                             limits::graphVertices);
        const Count edges = readSize(phrase("Graph files", "the number of edges"), limits::graphEdges);
        const std::optional<Count> tokens =
            setup_.tokens == Graph::Tokens::None ? std::nullopt : words_.number(limits::graphTokens);
        expectLineEnd();
        for (Count edge = 0; edge < edges; ++edge) {
            job.step(edge, edges);
            if (!words_.findWord()) {
                throw badInput(phrase("Graph files", "the first line promises %1 edges, but the file has only %2")
                                   .with(edges, edge),
                               words_.place());
            }
            readEdge();
        }
        if (setup_.tokens != Graph::Tokens::None) {
            readTokens(tokens);
        }
        if (setup_.vertexColours) {
            readOwners();
        }
        if (words_.findWord()) {
            words_.failExpecting(
                phrase("Graph files", "the end of the file, as its first line promises %1 edges").with(edges));
        }
        return build(job);
    }

private:
    Count readSize(Message what, Count limit) {
        words_.findWord();
        const Words start = words_;
        const std::optional<Count> size = words_.number(UINT64_MAX);
        if (!size) {
            words_.failExpecting(std::move(what));
        }
        if (*size > limit) {
            throw pastLimit(phrase("Graph files", "a graph can have at most %1 vertices and %2 edges")
                                .with(limits::graphVertices, limits::graphEdges),
                            Words(start).place());
        }
        return *size;
    }

    void expectLineEnd() {
        if (!words_.atLineEnd()) {
            words_.failExpecting(phrase("Graph files", "the end of the line"));
        }
    }

    // The first 0, or the first n, settles how the vertices are numbered.
    Count readVertex() {
        if (vertices_ == 0) {
            throw badInput(phrase("Graph files", "the first line says that there are no vertices"), words_.place());
        }
        const Words start = words_;
        const Count last = first_ == 0 ? vertices_ - 1 : vertices_;
        const std::optional<Count> vertex = words_.number(last);
        if (!vertex || *vertex < first_.value_or(0)) {
            Words(start).failExpecting(
                phrase("Graph files", "a vertex from %1 to %2").with(first_.value_or(0), last));
        }
        if (*vertex == 0 || *vertex == vertices_) {
            first_ = *vertex == 0 ? 0 : 1;
        }
        return *vertex;
    }

    void readEdge() {
        Words start = words_;
        const Count from = readVertex();
        const Count to = readVertex();
        if (from == to && !setup_.loops && !setup_.grounded) {
            throw badInput(phrase("GraphBoard", "in this game, an edge cannot join a vertex to itself"),
                           start.place());
        }
        std::optional<EdgeColour> colour = EdgeColour::Green;
        if (setup_.grounded && !words_.atLineEnd()) {
            colour = colourNamed(words_.peek());
            if (!colour) {
                words_.failExpecting(phrase("Hackenbush", "an edge: L for blue, R for red or G for green"));
            }
            words_.skip();
        }
        expectLineEnd();
        edges_.push_back({static_cast<GraphBuilder::Handle>(from), static_cast<GraphBuilder::Handle>(to), *colour});
    }

    // Tokens that the first line has counted may take several lines.
    void readTokens(std::optional<Count> promised) {
        words_.findWord();
        while (promised ? tokens_.size() < *promised : !words_.atLineEnd()) {
            if (!words_.findWord()) {
                throw badInput(phrase("Graph files", "the first line promises %1 tokens, but the file has only %2")
                                   .with(*promised, tokens_.size()),
                               words_.place());
            }
            if (setup_.tokens == Graph::Tokens::One && !tokens_.empty()) {
                throw badInput(phrase("GraphBoard", "this game has only one token"), words_.place());
            }
            tokens_.push_back(readVertex());
        }
        assumesToken_ = !promised && tokens_.empty();
        if (!promised && tokens_.size() == 2) {
            remark_ =
                phrase("Graph files", "the last line is read as the vertices of two tokens, and not as an edge");
        }
    }

    void readOwners() {
        while (words_.findWord()) {
            const Count vertex = readVertex();
            const std::optional<EdgeColour> colour = colourNamed(words_.peek());
            if (colour.value_or(EdgeColour::Green) == EdgeColour::Green) {
                words_.failExpecting(phrase("GraphBoard", "a colour: L for blue or R for red"));
            }
            words_.skip();
            expectLineEnd();
            owners_.emplace_back(vertex, colour == EdgeColour::Blue ? Player::Left : Player::Right);
        }
    }

    GraphFile build(const Job& job) {
        const auto first = static_cast<GraphBuilder::Handle>(first_.value_or(1));
        // The ground is there already, and stands for the first vertex.
        for (Count index = setup_.grounded ? 1 : 0; index < vertices_; ++index) {
            graph_.vertex(first + index);
        }
        for (std::size_t index = 0; index < edges_.size(); ++index) {
            job.step(index, edges_.size());
            graph_.join(edges_[index].from - first, edges_[index].to - first, edges_[index].colour);
        }
        edges_ = std::vector<Pair>();
        if (assumesToken_ && vertices_ > 0) {
            tokens_.push_back(first);
            remark_ = tokenAssumedOn(std::to_string(first));
        }
        for (const Count vertex : tokens_) {
            graph_.addTokens(static_cast<GraphBuilder::Handle>(vertex - first));
        }
        for (const auto& [vertex, owner] : owners_) {
            graph_.setOwner(static_cast<GraphBuilder::Handle>(vertex - first), owner);
        }
        if (setup_.grounded && first == 1) {
            remark_ =
                phrase("Graph files", "vertex %1 is taken as the ground, and is called 0").with(userText("1"));
        }
        return {graph_.build(), remark_};
    }

    struct Pair {
        GraphBuilder::Handle from;
        GraphBuilder::Handle to;
        EdgeColour colour;
    };

    Words words_;
    const Graph::Setup& setup_;
    GraphBuilder graph_;
    Count vertices_ = 0;
    std::optional<Count> first_;  // 0 or 1, once the file has shown which
    // These three have the file's own numbers.
    std::vector<Pair> edges_;
    std::vector<Count> tokens_;
    std::vector<std::pair<Count, Player>> owners_;
    bool assumesToken_ = false;
    std::optional<Message> remark_;
};

}  // namespace

GraphFile readEdgeList(std::string_view text, const Graph::Setup& setup, const Job& job) {
    // Full-width digits and unusual spaces are rare, so only a text that may have them is copied.
    std::string plain;
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        for (std::size_t offset = 0; offset < text.size();) {
            job.step(offset, text.size());
            utf8::append(toPlain(nextCharacter(text, offset)), plain);
        }
        text = plain;
    }
    return EdgeListReader(text, setup).read(job);
}

}  // namespace nimscope
