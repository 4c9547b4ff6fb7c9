#pragma once

#include "model/core/ruleset.h"

namespace nimscope {

// What a user says about a ruleset's table.
struct Claim {
    enum class Kind : std::uint8_t {
        Formula,   // a Lua expression in n, for the value
        ZeroWhen,  // one that is true where the value is 0
        Values,    // the text of a file of them
    };

    Kind kind = Kind::Formula;
    std::string text;
    std::string source = {};  // the file's name
};

struct Counterexample {
    struct Option {
        Player player;
        Message words;
        std::string move;
        std::string value;
    };

    std::int64_t n = 0;
    std::string value;
    std::string claimed;
    bool impartial = true;
    MoveCount optionCount = 0;
    std::vector<Option> options;  // the first few
};

struct CheckReport {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::optional<Counterexample> counterexample;  // the smallest
    // About a line of the file of values that was passed over.
    std::optional<Message> remark = std::nullopt;

    [[nodiscard]] std::vector<Message> words() const;
};

// An end that is left out is that of the file of values. Otherwise `from` is 0, and `to` is needed. Throws Error.
[[nodiscard]] CheckReport check(const SharedRuleset& ruleset, const Claim& claim, std::optional<std::int64_t> from,
                                std::optional<std::int64_t> to, const Job& job);

}  // namespace nimscope
