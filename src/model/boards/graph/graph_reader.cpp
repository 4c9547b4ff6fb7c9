#include <utf8.h>

#include "model/boards/graph/named_graphs.h"
#include "model/support/job.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Handle = GraphBuilder::Handle;

void readWord(Scanner& scanner, std::string& word) {
    word.clear();
    for (char32_t found = scanner.peek(); isVertexLetter(found); found = scanner.peekAdjacent()) {
        if (found >= U'0' && found <= U'9') {
            word += scanner.readDigits();
        } else {
            utf8::append(found, word);
            scanner.accept(found);
        }
    }
}

class GraphReader {
public:
    GraphReader(const Graph::Setup& setup, Scanner& scanner)
        : setup_(setup), scanner_(scanner), builder_(setup), start_(scanner) {}

    State read() {
        if (!atEnd() && scanner_.peek() != U'@') {
            do {
                readItem();
            } while (scanner_.accept(U',') || scanner_.accept(U';'));
        }
        if (scanner_.accept(U'@')) {
            do {
                readToken();
            } while (scanner_.accept(U','));
        }
        if (!atEnd()) {
            scanner_.failExpecting(phrase("Notation", "\",\" or \")\""));
        }
        start_ = scanner_;
        word_.clear();
        return placed([&] { return builder_.build(); });
    }

private:
    bool atEnd() { return scanner_.peek() == U')' || scanner_.peek() == Scanner::end; }

    // Runs a step of the builder, and blames the last word for any Error from it.
    template <typename Step>
    std::invoke_result_t<Step> placed(const Step& step) {
        try {
            return step();
        } catch (const Error& error) {
            start_.fail(error.cause(), characterCount(word_), error.kind());
        }
    }

    void readName() {
        if (++names_ % (1U << 16U) == 0) {
            JobScope::check();
        }
        start_ = scanner_.here();
        readWord(scanner_, word_);
        if (word_.empty()) {
            scanner_.failExpecting(phrase("GraphBoard", "a vertex: a word or a number"));
        }
    }

    // A lone vertex, a path or a named graph.
    void readItem() {
        readName();
        if (const std::optional<NamedGraph> named = readNamedGraph()) {
            placed([&] { named->addTo(builder_); });
            return;
        }
        path_.assign(1, finishVertex());
        while (acceptJoint()) {
            readName();
            path_.push_back(finishVertex());
            if (!setup_.grounded) {
                joinPath(EdgeColour::Blue);
            }
        }
        // The colour of a path comes at its end.
        if (path_.size() > 1) {
            joinPath(readEdgeColour());
        }
    }

    // Leaves only the last vertex in the path.
    void joinPath(EdgeColour colour) {
        for (std::size_t at = 1; at < path_.size(); ++at) {
            placed([&] { builder_.join(path_[at - 1], path_[at], colour); });
        }
        path_.erase(path_.begin(), path_.end() - 1);
    }

    EdgeColour readEdgeColour() {
        if (!scanner_.accept(U':')) {
            scanner_.failExpecting(phrase("GraphBoard", "\":\" and the colour of the edge, as in 0-1:G"));
        }
        const Scanner start = scanner_.here();
        const std::string letter = scanner_.readName();
        const std::size_t colour = std::string_view("lrg").find(letter == "e" ? "g" : letter);
        if (letter.size() != 1 || colour == std::string_view::npos) {
            start.failExpecting(phrase("Hackenbush", "an edge: L for blue, R for red or G for green"));
        }
        return static_cast<EdgeColour>(colour);
    }

    std::optional<NamedGraph> readNamedGraph() {
        std::optional<NamedGraph> named;
        if (scanner_.peek() == U'(') {
            const std::optional<NamedGraph::Family> family = NamedGraph::familyOf(Scanner(word_).readName());
            if (!family) {
                start_.failExpecting(
                    phrase("GraphBoard", "a graph such as path(5), cycle(5), complete(4) or star(4)"));
            }
            scanner_.expect(U'(');
            named = {*family, scanner_.readCount()};
            scanner_.expect(U')');
        } else if (Scanner ahead = start_;
                   ahead.atDigit() && (scanner_.peekAdjacent() == U'×' || NamedGraph::isSize(word_))) {
            const std::string rows = ahead.readDigits();
            ahead.accept(ahead.peek());
            named = {NamedGraph::Family::Grid, placed([&] { return parseCount(rows); }), ahead.readCount()};
            scanner_ = ahead;
        }
        if (named && (setup_.directed || setup_.grounded)) {
            start_.fail(phrase("GraphBoard", "this game needs each edge written out, as in %1")
                            .with(userText(setup_.directed ? "a>b>c" : "0-1:G")),
                        characterCount(word_));
        }
        return named;
    }

    bool acceptJoint() {
        const Scanner joint = scanner_.here();
        const bool line = scanner_.accept(U'-');
        const bool arrow = scanner_.accept(U'>') || scanner_.accept(U'→');
        if ((line || arrow) && arrow != setup_.directed) {
            joint.fail(setup_.directed ? phrase("GraphBoard", "this game has arrows: write a>b, not a-b")
                                       : phrase("GraphBoard", "this game has no arrows: write a-b, not a>b"),
                       1);
        }
        return line || arrow;
    }

    // Reads the place and the colour that may follow a name.
    Handle finishVertex() {
        const Handle vertex = placed([&] { return builder_.vertex(word_); });
        if (scanner_.accept(U'[')) {
            const int x = readCoordinate();
            scanner_.expect(U',');
            builder_.setPlace(vertex, {x, readCoordinate()});
            scanner_.expect(U']');
        }
        if (!setup_.grounded && scanner_.accept(U':')) {
            const Scanner letter = scanner_.here();
            const std::string colour = scanner_.readName();
            placed([&] { builder_.setOwner(vertex, colour == "r" ? Player::Right : Player::Left); });
            if (colour != "l" && colour != "r") {
                letter.failExpecting(phrase("GraphBoard", "a colour: L for blue or R for red"));
            }
        }
        return vertex;
    }

    int readCoordinate() {
        const int sign = scanner_.accept(U'-') ? -1 : 1;
        return sign * static_cast<int>(scanner_.readCount(limits::coordinate));
    }

    void readToken() {
        readName();
        const std::optional<Handle> vertex = builder_.find(word_);
        if (!vertex) {
            start_.fail(phrase("GraphBoard", "the graph has no vertex \"%1\"").with(userText(excerpt(word_))),
                        characterCount(word_));
        }
        placed([&] { builder_.addTokens(*vertex); });
    }

    const Graph::Setup& setup_;
    Scanner& scanner_;
    GraphBuilder builder_;
    // The last word, and where it starts.
    Scanner start_;
    std::string word_;
    std::vector<Handle> path_;
    std::size_t names_ = 0;
};

}  // namespace

void Graph::read(Scanner& scanner, State& state) const { state = GraphReader(setup_, scanner).read(); }

bool atGraph(Scanner scanner) {
    if (scanner.atDigit()) {
        return true;
    }
    std::string word;
    readWord(scanner, word);
    return !word.empty() && (scanner.peek() == U'-' || scanner.peek() == U'[');
}

}  // namespace nimscope
