#include "cli/guess_command.h"

#include "cli/console.h"
#include "cli/json.h"

namespace nimscope::cli {
namespace {

std::string linesOf(const std::vector<Message>& messages) {
    std::string lines;
    for (const Message& line : messages) {
        lines += (lines.empty() ? "" : "\n") + inEnglish(line);
    }
    return lines;
}

// The other languages come last, so that the words and the C++ of every rule are on the first screen.
std::string textOf(const Guess& guess) {
    if (guess.patterns.empty()) {
        return inEnglish(guess.standingOf(nullptr)) + '\n' +
               (guess.evidence.empty() ? "" : linesOf(guess.evidence) + '\n');
    }
    std::string text;
    std::string python;
    std::string lua;
    for (const Pattern& pattern : guess.patterns) {
        text += inEnglish(guess.standingOf(&pattern)) + '\n' + linesOf(pattern.words) + "\n\n" + pattern.cpp + '\n';
        python += '\n' + pattern.python;
        lua += '\n' + pattern.lua;
    }
    return text + "In Python:\n" + python + "\nIn Lua:\n" + lua;
}

Json jsonOf(const Guess& guess) {
    constexpr std::array gives{"value", "loses", "score", "draws"};
    Json patterns = Json::array();
    for (const Pattern& pattern : guess.patterns) {
        patterns.push_back({{"kind", pattern.kind},
                            {"status", pattern.proved ? "proved" : "conjecture"},
                            {"gives", gives[static_cast<std::size_t>(pattern.gives)]},
                            {"words", linesOf(pattern.words)},
                            {"cpp", pattern.cpp},
                            {"python", pattern.python},
                            {"lua", pattern.lua}});
    }
    Json json{{"fitted_to", std::to_string(guess.lastFitted)},
              {"checked_to", std::to_string(guess.lastChecked)},
              {"patterns", patterns}};
    if (!guess.evidence.empty()) {
        json["evidence"] = linesOf(guess.evidence);
    }
    return json;
}

}  // namespace

void printGuess(const Guess& guess, Output output) {
    print(output == Output::Json ? jsonOf(guess).dump(1) + '\n' : textOf(guess));
}

}  // namespace nimscope::cli
