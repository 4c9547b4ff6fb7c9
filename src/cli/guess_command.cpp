#include "cli/guess_command.h"

#include "cli/console.h"
#include "cli/json.h"

namespace nimscope::cli {

void printGuess(const Guess& guess, Output output) {
    Json patterns = Json::array();
    std::string text = guess.patterns.empty() ? inEnglish(guess.standingOf(nullptr)) + '\n' : "";
    for (const Pattern& pattern : guess.patterns) {
        std::string words;
        for (const Message& line : pattern.words) {
            words += (words.empty() ? "" : "\n") + inEnglish(line);
        }
        patterns.push_back({{"kind", pattern.kind},
                            {"status", pattern.proved ? "proved" : "conjecture"},
                            {"words", words},
                            {"cpp", pattern.cpp}});
        text += (text.empty() ? "" : "\n") + inEnglish(guess.standingOf(&pattern)) + '\n' + words + "\n\n" +
                pattern.cpp;
    }
    const Json json{{"fitted_to", std::to_string(guess.lastFitted)},
                    {"checked_to", std::to_string(guess.lastChecked)},
                    {"patterns", patterns}};
    print(output == Output::Json ? json.dump(1) + '\n' : text);
}

}  // namespace nimscope::cli
