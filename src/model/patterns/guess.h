#pragma once

#include "model/patterns/survey.h"

namespace nimscope {

// Rows 0 to N of a ruleset's table, as whole numbers to look for patterns in.
struct Column {
    std::vector<std::int64_t> values;
    // Empty if the values are SG values or integers. Otherwise they only index this list, and 0 is 0.
    std::vector<Value> labels;

    [[nodiscard]] static Column of(const Ruleset& ruleset, Count last, const Job& job);

    [[nodiscard]] std::int64_t size() const { return std::ssize(values); }
    [[nodiscard]] std::int64_t operator[](std::int64_t n) const { return values[static_cast<std::size_t>(n)]; }
    // A rule is fitted on the rows below this, and then tested on all the others.
    [[nodiscard]] std::int64_t fitted() const { return size() / 4; }
};

// A rule that has held on every row.
struct Pattern {
    const char* kind;  // "period", "affine", "recurrence", "digits", "factors" or "zeros"
    std::vector<Message> words;
    std::string cpp;
    bool proved = false;
    std::string python = {};
    std::string lua = {};
    // Loses is 1 where the player to move loses, who is Alice in a partizan game, and otherwise 0.
    enum class Gives : std::uint8_t { Value, Loses, Score };
    Gives gives = Gives::Value;
    // Works the rule out exactly. It returns nothing where the rule cannot speak.
    std::function<std::optional<Wide>(const Case&)> at = {};
};

struct Guess {
    Count lastFitted = 0;
    Count lastChecked = 0;
    std::vector<Pattern> patterns;
    std::vector<Message> evidence = {};  // if nothing fits: the first values, and the zeros

    // Whether a pattern is proved, or how far it has been checked. With none, that nothing fits.
    [[nodiscard]] Message standingOf(const Pattern* pattern) const;
};

// Looks for rules that rows 0 to `last` of the ruleset's table obey. Without `last`, it takes as many as are
// usually enough.
[[nodiscard]] Guess guess(const Ruleset& ruleset, std::optional<Count> last, const Job& job);
// The same for any subject. The settings are those of Ranges.
[[nodiscard]] Guess guess(const Subject& subject, std::span<const std::string> settings, std::optional<Count> last,
                          const Job& job);

}  // namespace nimscope
