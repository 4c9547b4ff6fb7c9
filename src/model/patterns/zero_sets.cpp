// Rules for the zeros alone: the n at which the player to move loses.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "model/patterns/families.h"
#include "model/patterns/formulas/arithmetic.h"

namespace nimscope::patterns {
namespace {

constexpr std::int64_t latestStart = 4;

// A set of numbers m, which is tried on n and its neighbours: m = n + shift.
struct NumberSet {
    std::function<bool(std::int64_t m)> has;
    std::function<Message(std::int64_t shift)> words;  // that m is in it
    std::function<Formula(const Formula& m)> formula;
};

// From which row on the zeros are just where a condition holds.
struct ZeroRule {
    std::int64_t start;
    Message clause;
    Formula condition;
};

std::string shifted(std::int64_t shift) { return sumOf({{1, "n"}, {shift, ""}}); }

// The sentence takes m as its last argument.
std::function<Message(std::int64_t)> saying(Message sentence) {
    return [sentence = std::move(sentence)](std::int64_t shift) {
        return Message(sentence).with(math(shifted(shift)));
    };
}

NumberSet namedSet(Op test, Message clause) {
    return {[=](std::int64_t m) { return calculate(test, m) == 1; }, saying(std::move(clause)),
            [=](const Formula& m) { return make(test, m); }};
}

std::vector<NumberSet> namedSets() {
    return {namedSet(Op::IsFibonacci, phrase("Guess", "%1 is a Fibonacci number")),
            namedSet(Op::IsSquare, phrase("Guess", "%1 is a square")),
            namedSet(Op::IsTriangular, phrase("Guess", "%1 is a triangular number")),
            namedSet(Op::IsPrime, phrase("Guess", "%1 is a prime"))};
}

std::vector<NumberSet> powers() {
    std::vector<NumberSet> sets;
    for (std::int64_t factor = 1; factor <= 9; ++factor) {
        for (std::int64_t base = 2; base <= 10; ++base) {
            const auto has = [=](std::int64_t m) {
                while (m > factor && m % base == 0) {
                    m /= base;
                }
                return m == factor;
            };
            const auto words = [=](std::int64_t shift) {
                const std::string power =
                    (factor == 1 ? "" : fmt::format("{}·", factor)) + fmt::format("{}^k", base);
                return phrase("Guess", "n = %1 for some k").with(userText(sumOf({{1, power}, {-shift, ""}})));
            };
            const auto formula = [=](const Formula& m) {
                return factor == 1 ? make(Op::IsPower, m, base)
                                   : make(Op::And, make(Op::Equal, make(Op::Modulo, m, factor), 0),
                                          make(Op::IsPower, make(Op::Divide, m, factor), base));
            };
            sets.push_back({has, words, formula});
        }
    }
    return sets;
}

std::vector<NumberSet> digitSets() {
    std::vector<NumberSet> sets;
    for (const DigitMeasure& measure : digitMeasures()) {
        if (measure.kind == DigitMeasure::Kind::CountOf) {
            sets.push_back(
                {[=](std::int64_t m) { return measure.of(m) == 0; },
                 saying(phrase("Guess", "%3 has no digit %1 in base %2").with(measure.digit, measure.base)),
                 [=](const Formula& m) { return make(Op::Equal, measure.formula(m), 0); }});
        }
    }
    return sets;
}

// Many sets fit a few zeros, or a few rows that are not. A rule is tested only where the one kind gives way to the
// other.
bool hasEnoughZeros(const Column& g) {
    const auto changesFrom = [&](std::int64_t first) {
        return std::ranges::count_if(std::views::iota(first, g.size()),
                                     [&](std::int64_t n) { return (g[n] == 0) != (g[n - 1] == 0); });
    };
    return std::count(g.values.begin(), g.values.begin() + g.fitted(), 0) >= 4 && changesFrom(latestStart) >= 6 &&
           changesFrom(g.fitted()) >= 1;
}

Finding findingOf(const Column& g, std::optional<Topic> topic, ZeroRule rule) {
    std::vector words{topic ? exactlyWhen(*topic, std::move(rule.clause))
                            : phrase("Guess", "g(n) = 0 exactly when %1.").with(std::move(rule.clause))};
    Items zeros;
    for (std::int64_t n = 0; n < rule.start; ++n) {
        zeros.insert(zeros.end(), g[n] == 0 ? 1 : 0, n);
    }
    const Formula n = leaf(Op::Count);
    if (!topic) {
        addEarlyRows(g, rule.start, words);
    } else if (rule.start > 0) {
        words.push_back(zeros.empty()
                            ? phrase("Guess", "That is from n = %1 on. Before, it never happens.").with(rule.start)
                            : phrase("Guess", "That is from n = %1 on. Before, it happens for n = %2.")
                                  .with(rule.start, math(fmt::format("{}", fmt::join(zeros, ", ")))));
    }
    const bool uniform = zeros.empty() || std::ssize(zeros) == rule.start;
    return {"zeros", std::move(words),
            rule.start == 0
                ? rule.condition
                : choice(make(Op::Less, n, rule.start),
                         uniform ? truth(!zeros.empty()) : make(Op::Among, n, numbers(zeros)), rule.condition)};
}

std::optional<ZeroRule> findResidues(const Column& g) {
    for (std::int64_t modulus = 2; modulus <= std::min<std::int64_t>(g.fitted() / 4, 120); ++modulus) {
        const auto holds = [&](std::int64_t n) {
            return n + modulus >= g.size() || (g[n] == 0) == (g[n + modulus] == 0);
        };
        if (const std::optional<std::int64_t> start =
                startOf(g, std::min<std::int64_t>(g.fitted() / 4, 64), holds)) {
            std::vector<std::int64_t> residues;
            for (std::int64_t n = *start; n < *start + modulus; ++n) {
                residues.insert(residues.end(), g[n] == 0 ? 1 : 0, n % modulus);
            }
            std::ranges::sort(residues);
            const Formula residue = make(Op::Modulo, leaf(Op::Count), modulus);
            if (residues.size() == 1) {
                return ZeroRule{*start, phrase("Guess", "%1 is %2 mod %3").with(math("n"), residues[0], modulus),
                                make(Op::Equal, residue, residues[0])};
            }
            const std::string list = fmt::format("{}", fmt::join(residues, ", "));
            return ZeroRule{*start, phrase("Guess", "n mod %1 is one of %2").with(modulus, math(list)),
                            make(Op::Among, residue, numbers(residues))};
        }
    }
    return std::nullopt;
}

std::optional<ZeroRule> findAmong(const std::vector<NumberSet>& sets, const Column& g, const Job& job) {
    for (const std::int64_t shift : {0, 1, -1, 2, -2, 3, -3}) {
        for (const NumberSet& set : sets) {
            job.report(0, 1);
            const auto holds = [&](std::int64_t n) { return n + shift >= 0 && (g[n] == 0) == set.has(n + shift); };
            if (const std::optional<std::int64_t> start = startOf(g, latestStart, holds)) {
                return ZeroRule{*start, set.words(shift), set.formula(plus(leaf(Op::Count), shift))};
            }
        }
    }
    return std::nullopt;
}

std::optional<ZeroRule> findDigitResidue(const Column& g, const Job& job) {
    for (const DigitMeasure& measure : digitMeasures()) {
        job.report(measure.base, 10);
        for (const std::int64_t shift : {0, 1, -1}) {
            const std::string m = shifted(shift);
            for (const auto& [modulus, residue] : {std::pair(2, 0), {2, 1}, {3, 0}, {3, 1}, {3, 2}}) {
                const auto holds = [&, modulus = modulus, residue = residue](std::int64_t n) {
                    return n + shift >= 0 && (g[n] == 0) == (measure.of(n + shift) % modulus == residue);
                };
                if (const std::optional<std::int64_t> start = startOf(g, latestStart, holds)) {
                    const Formula measured = measure.formula(plus(leaf(Op::Count), shift));
                    return ZeroRule{
                        *start, phrase("Guess", "%1 is %2 mod %3").with(measure.words(math(m)), residue, modulus),
                        make(Op::Equal, make(Op::Modulo, measured, modulus), residue)};
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Finding> findZeroSet(const Column& g, std::optional<Topic> topic, const Job& job) {
    if (!hasEnoughZeros(g)) {
        return std::nullopt;
    }
    std::optional<ZeroRule> rule = findResidues(g);
    for (const auto family : {powers, namedSets, digitSets}) {
        rule = rule ? rule : findAmong(family(), g, job);
    }
    rule = rule ? rule : findDigitResidue(g, job);
    return rule ? std::optional(findingOf(g, topic, std::move(*rule))) : std::nullopt;
}

}  // namespace nimscope::patterns
