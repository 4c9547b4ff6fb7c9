#include "cli/outcome_command.h"

#include "cli/console.h"
#include "cli/json.h"
#include "model/values/value_text.h"

namespace nimscope::cli {
namespace {

Json jsonOf(const Forecast& forecast) {
    const std::optional<Outcome> outcome = forecast.outcome();
    Json json{{"outcome", outcome ? Json(std::string{toLetter(*outcome)}) : Json()}};
    for (const Player player : bothPlayers) {
        Json& side = json[player == Player::Left ? "left" : "right"];
        if (const std::optional<Prospect>& prospect = forecast.prospects[indexOf(player)]) {
            side = {{"result", wordFor(prospect->result)}, {"move", nullptr}};
            if (prospect->move) {
                side["move"] = {{"component", prospect->move->term}, {"move", prospect->move->spelling}};
            }
        }
    }
    if (!forecast.rule.empty()) {
        std::string rule;
        for (const Message& line : forecast.rule) {
            rule += (rule.empty() ? "" : "\n") + inEnglish(line);
        }
        json["conjecture"] = {{"outcome_proved", forecast.prospectsAreProved}, {"rule", rule}};
    }
    return json;
}

void printRule(const Forecast& forecast) {
    print(forecast.rule.empty() ? "" : "The position is too large to search, so that rests on a guessed rule:\n");
    for (const Message& line : forecast.rule) {
        print("  " + inEnglish(line) + '\n');
    }
}

}  // namespace

void printOutcome(const Position& position, std::optional<Player> first, Output output, const Job& job) {
    const Forecast forecast = findWinners(position, first ? std::span<const Player>(&*first, 1) : bothPlayers, job);
    if (output == Output::Json) {
        return print(laidOut(jsonOf(forecast), " ") + '\n');
    }
    print(first ? wordFor(forecast.prospects[indexOf(*first)]->result)
                : std::string{toLetter(forecast.outcome().value())});
    print(forecast.prospectsAreProved ? "\n" : " (a conjecture)\n");
    printRule(forecast);
}

void printForecast(const Forecast& forecast, const Error& failure, Output output) {
    printNote(userText(std::string("there is no whole analysis: ") + failure.what()));
    if (output == Output::Json) {
        Json json{{"value", forecast.value ? Json(toText(*forecast.value)) : Json()}};
        json.update(jsonOf(forecast));
        if (forecast.score) {
            json["left"]["score"] = toDecimal(*forecast.score);
        }
        return print(laidOut(json, " ") + '\n');
    }
    print(forecast.value ? "value: " + toText(*forecast.value) + " (a conjecture)\n" : "");
    const std::string letter = forecast.outcome() ? toLetter(*forecast.outcome()) + std::string(" - ") : "";
    print("outcome: " + letter + inEnglish(forecast.words().front()) + '\n');
    print(forecast.score ? "score if Alice (Left) starts: " + toDecimal(*forecast.score) + " (a conjecture)\n"
                         : "");
    for (const Player player : bothPlayers) {
        if (const std::optional<Prospect>& prospect = forecast.prospects[indexOf(player)];
            prospect && prospect->move) {
            print("a winning move for " + inEnglish(nameOf(player)) + ": " + inEnglish(prospect->move->words) +
                  '\n');
        }
    }
    printRule(forecast);
}

}  // namespace nimscope::cli
