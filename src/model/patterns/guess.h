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

// A rule that has held in every case.
struct Pattern {
    // "period", "affine", "recurrence", "digits", "factors", "zeros", "runs", "formula" or "condition"
    const char* kind;
    std::vector<Message> words;
    std::string cpp;
    bool proved = false;
    std::string python = {};
    std::string lua = {};
    // Loses is 1 where the player to move loses, who is Alice in a partizan game, and otherwise 0. In a game that
    // may be drawn, that 0 is a win or a draw. Draws is 1 where it is a draw.
    enum class Gives : std::uint8_t { Value, Loses, Score, Draws };
    Gives gives = Gives::Value;
    // Works the rule out exactly. It returns nothing where the rule cannot speak.
    std::function<std::optional<Wide>(const Case&)> at = {};
    Message standing = {};  // how far it has been checked
};

struct Guess {
    // The last n in a game of one count. In any other, how many cases there were.
    Count lastFitted = 0;
    Count lastChecked = 0;
    std::vector<Pattern> patterns;
    std::vector<Message> evidence = {};  // if nothing fits: the first values, and the zeros
    bool countsCases = false;
    bool wasTooSlow = false;  // whether too few cases were solved in time to try any rule

    // Whether a pattern is proved, or how far it has been checked. With none, that nothing fits.
    [[nodiscard]] Message standingOf(const Pattern* pattern) const;
};

// Looks for rules that the subject's cases obey. The settings are those of Ranges, and `last` ends the range of
// each count that they leave out. Without either, it takes as many cases as are usually enough.
[[nodiscard]] Guess guess(const Subject& subject, std::span<const std::string> settings, std::optional<Count> last,
                          const Job& job);
// The same for rows 0 to `last` of a ruleset's table.
[[nodiscard]] Guess guess(const Ruleset& ruleset, std::optional<Count> last, const Job& job);

}  // namespace nimscope
