// What `guess` and `check` print.
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"

namespace nimscope::cli {

using Json = nlohmann::ordered_json;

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

void printVerdict(const Verdict& verdict, Output output) {
    printNote(verdict.remark);
    if (output == Output::Text) {
        int lines = 0;
        for (const Message& line : verdict.words()) {
            print((++lines > 2 ? "  " : "") + inEnglish(line) + '\n');
        }
        return;
    }
    Json json{{"holds", !verdict.counterexample},
              {"from", std::to_string(verdict.from)},
              {"to", std::to_string(verdict.to)}};
    if (const std::optional<Counterexample>& found = verdict.counterexample) {
        Json options = Json::array();
        for (const Counterexample::Option& option : found->options) {
            options.push_back({{"move", option.move}, {"value", option.value}});
            if (!found->impartial) {
                options.back()["player"] = option.player == Player::Left ? "left" : "right";
            }
        }
        json["counterexample"] = {{"n", std::to_string(found->n)},
                                  {"value", found->value},
                                  {"guess", found->claimed},
                                  {"option_count", toDecimal(found->optionCount)},
                                  {"options", options}};
    }
    print(json.dump(1) + '\n');
}

}  // namespace nimscope::cli
