#pragma once

#include "model/patterns/ranges.h"

namespace nimscope {

// What a user says about a game's positions.
struct Claim {
    enum class Kind : std::uint8_t {
        Formula,    // a Lua expression for the value, or for the score
        ZeroWhen,   // one that is true where the value is 0, or else where the player to move loses
        Values,     // the text of a file of values, for a game of one count
        FirstWins,  // a Lua expression that is true where Alice wins by starting
        Answers,    // whatever `answer` says
    };

    Kind kind = Kind::Formula;
    std::string text;
    std::string source = {};  // the file's name
    // Returns a value or a score, or "win", "loss" or "draw" for Alice when she starts. Any other text is wrong.
    std::function<std::string(const Case&)> answer = {};
};

struct Counterexample {
    struct Option {
        Player player;
        Message words;
        std::string move;
        std::string value;  // or "win", "loss" or "draw" for the player who makes the move, where there are none
    };

    Case asked;
    std::string position;  // in the notation
    std::string value;     // or the score, or "win", "loss" or "draw"
    std::string claimed;
    Message finding;  // the sentence that says all this
    bool impartial = true;
    MoveCount optionCount = 0;         // or -1 if they could not be rated within the budget
    std::vector<Option> options = {};  // the first few
};

struct CheckReport {
    Ranges ranges;
    std::size_t checked = 0;
    std::optional<Counterexample> counterexample = {};  // the smallest
    // About a line of the file of values, or positions, that were passed over.
    std::optional<Message> remark = {};
    bool isOfRows = false;  // of a ruleset's table, every one from one n to another

    [[nodiscard]] std::vector<Message> words() const;
};

// Checks the ranges that the settings give, as Ranges reads them. Throws Error.
[[nodiscard]] CheckReport check(const Subject& subject, const Claim& claim, std::span<const std::string> settings,
                                const Job& job);
// The same for rows of a ruleset's table, which is quicker and may go further. An end that is left out is that of
// the file of values. Otherwise `from` is 0, and `to` is needed.
[[nodiscard]] CheckReport check(const SharedRuleset& ruleset, const Claim& claim, std::optional<std::int64_t> from,
                                std::optional<std::int64_t> to, const Job& job);

}  // namespace nimscope
