#pragma once

#include "model/patterns/finding.h"
#include "model/patterns/guess.h"

// Each function searches one family of rules, from the simplest on, for one that holds on every row.
namespace nimscope::patterns {

// In recurrences.cpp.
[[nodiscard]] std::optional<Finding> findPeriod(const Column& g);
[[nodiscard]] std::optional<Finding> findAffineClasses(const Column& g, const Job& job);
[[nodiscard]] std::optional<Finding> findRecurrence(const Column& g, const Job& job);
[[nodiscard]] Finding periodRule(const Column& g, const Period& period);
// In digit_rules.cpp and zero_sets.cpp.
[[nodiscard]] std::optional<Finding> findDigitRule(const Column& g, const Job& job);
// With a topic, the column has only 0 for yes and 1 for no, and the words do not speak of values.
[[nodiscard]] std::optional<Finding> findZeroSet(const Column& g, std::optional<Topic> topic, const Job& job);

// The least row from which a rule holds to the end of the fitted rows, if that is at most `latestStart`
// and the rule then holds on all the other rows too.
[[nodiscard]] std::optional<std::int64_t> startOf(const Column& g, std::int64_t latestStart, const auto& holds) {
    std::int64_t start = g.fitted();
    while (start > 0 && holds(start - 1)) {
        --start;
    }
    for (std::int64_t n = g.fitted(); start <= latestStart && n < g.size(); ++n) {
        if (!holds(n)) {
            return std::nullopt;
        }
    }
    return start <= latestStart ? std::optional(start) : std::nullopt;
}

// How many of the rows in this range are off the straight line through the rows one and two steps before. Only
// those are evidence for a rule, as a period foretells the others.
[[nodiscard]] std::int64_t bendsIn(const Column& g, std::int64_t from, std::int64_t to, std::int64_t step = 1);
// Whether the rows before `start` make ever longer runs in which every `step`th row lies on a straight line. What
// comes after them is then most likely one more such run, and no pattern.
[[nodiscard]] bool followsGrowingRuns(const Column& g, std::int64_t start, std::int64_t step);

// A sum of multiples, such as "2k - 1". An empty name is the constant.
struct Multiple {
    std::int64_t factor;
    std::string name;
};
[[nodiscard]] std::string sumOf(const std::vector<Multiple>& terms);
// The rule with a table for the rows before `start`, and those rows in words.
[[nodiscard]] Formula withEarlyRows(const Column& g, std::int64_t start, Formula rule);
void addEarlyRows(const Column& g, std::int64_t start, std::vector<Message>& words);
// "0, 1, 2", cut short after `most`.
[[nodiscard]] std::string listOf(const Column& g, std::int64_t from, std::int64_t to, std::int64_t most);

// Something that can be read off the digits of a number m in one base, or off its prime factors.
struct DigitMeasure {
    enum class Kind : std::uint8_t {
        CountOf,
        Sum,
        TrailingZeros,
        LowestPlace,
        LowestDigit,
        Length,
        Factors,
        Primes
    };

    Kind kind;
    std::int64_t base;
    std::int64_t digit = 0;  // that is counted

    [[nodiscard]] bool isOfFactors() const { return kind >= Kind::Factors; }
    [[nodiscard]] std::int64_t of(std::int64_t m) const;
    // `m` is the number in words or symbols.
    [[nodiscard]] Message words(const Message& m) const;
    [[nodiscard]] Formula formula(Formula m) const;
};

// All that are tried, the simplest first.
[[nodiscard]] std::vector<DigitMeasure> digitMeasures();

}  // namespace nimscope::patterns
