#include "model/import/dot_parser.h"

#include <algorithm>

#include "model/support/error.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// Graphviz takes about this much memory for each byte of a text that is dense with edges.
constexpr std::size_t bytesPerByte = 20;

// An exception must not pass through Graphviz, so the text just ends there, and the exception waits.
struct Source {
    std::string_view text;
    bool stoppable = true;
    std::size_t given = 0;
    std::exception_ptr failure = {};

    static int read(void* self, char* buffer, int size) {
        Source& source = *static_cast<Source*>(self);
        try {
            if (source.stoppable) {
                JobScope::check();
            }
        } catch (...) {
            source.failure = std::current_exception();
            return 0;
        }
        std::string_view next = source.text.substr(source.given, static_cast<std::size_t>(size));
#ifdef NIMSCOPE_GRAPHVIZ_13
        // It drops what it has read past a graph's end, and a second graph would go unnoticed.
        next = next.substr(0, std::min(next.find('}'), next.size()) + 1);
#endif
        const std::size_t count = next.copy(buffer, next.size());
        source.given += count;
        return static_cast<int>(count);
    }
};

// Collects what Graphviz would print. Its handler takes no argument, so the text is global, under the mutex.
class Complaints : Pinned {
public:
    Complaints() : handler_(agseterrf(collect)), level_(agseterr(AGWARN)) { text().clear(); }
    ~Complaints() {
        agseterrf(handler_);
        agseterr(level_);
        agreseterrors();
    }

    static std::string& text() {
        static std::string collected;
        return collected;
    }

private:
    static int collect(char* part) {
        text() += text().size() < 1000 ? part : "";
        return 0;
    }

    agusererrf handler_;
    agerrlevel_t level_;
};

DotGraph readNext(Source& source) {
    // A graph keeps a pointer to these.
    static Agiodisc_t input{Source::read, AgIoDisc.putstr, AgIoDisc.flush};
    static Agdisc_t discipline = [] {
        Agdisc_t usual = AgDefaultDisc;
        usual.io = &input;
        return usual;
    }();
    return {agread(&source, &discipline), agclose};
}

// Graphviz carries unread graphs, and an open comment or string, over to the next file. This text closes any
// number of angle brackets, a comment or a string, and opens nothing.
void resetScanner(std::string_view before) {
    const std::string text =
        std::string(static_cast<std::size_t>(std::ranges::count(before, '<')), '>') + "//*/ //\"\n";
    Source source{text, false};
    while (readNext(source)) {
    }
}

Error syntaxError(std::string_view complaint) {
    complaint = complaint.substr(0, complaint.find('\n'));
    if (const std::size_t lead = complaint.find(": "); lead != complaint.npos) {
        complaint.remove_prefix(lead + 2);
    }
    return badInput(
        phrase("Graph files", "Graphviz cannot read this DOT: %1").with(userText(excerpt(complaint, 160))));
}

}  // namespace

DotGraph parseDot(std::string_view text) {
    JobScope::checkMemory(text.size() * bytesPerByte);
    const Complaints complaints;
    Source source{text};
#ifndef NIMSCOPE_GRAPHVIZ_13
    agreadline(1);
#endif
    DotGraph graph = readNext(source);
    const bool hasSecond = graph && readNext(source);
    const std::string complaint = Complaints::text();
    resetScanner(text);
    if (source.failure) {
        std::rethrow_exception(source.failure);
    }
    // A warning counts too: Graphviz reads 1a as the two vertices 1 and a.
    if (!graph || !complaint.empty()) {
        throw syntaxError(complaint);
    }
    if (hasSecond) {
        throw badInput(phrase("Graph files", "this file has more than one graph"));
    }
    return graph;
}

}  // namespace nimscope
