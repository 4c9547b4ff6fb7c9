// Rules that go by the residue of n: periods, affine rules, and recurrences.
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "model/patterns/families.h"

namespace nimscope::patterns {
namespace {

constexpr std::int64_t largestRecurrence = 20;  // modulus

// g(mk + r) = factor * g(stride * k + offset) + slope * k + constant, for one residue r.
struct ClassRule {
    std::int64_t factor = 0;
    std::int64_t stride = 0;
    std::int64_t offset = 0;
    std::int64_t slope = 0;
    std::int64_t constant = 0;
    std::int64_t start = 0;  // the least n from which it holds

    [[nodiscard]] std::string text() const {
        return sumOf({{factor, "g(" + sumOf({{stride, "k"}, {offset, ""}}) + ')'}, {slope, "k"}, {constant, ""}});
    }

    [[nodiscard]] Formula formula(const Formula& k) const {
        const Formula earlier = make(Op::Self, plus(plus({}, stride, k), offset));
        return plus(plus(plus({}, factor, earlier), slope, k), constant);
    }
};

// Finds the slope and the constant that go with the rest of a rule.
std::optional<ClassRule> complete(const Column& g, std::int64_t modulus, std::int64_t residue, ClassRule rule,
                                  std::int64_t latestStart) {
    const auto remainder = [&](std::int64_t k) {
        return g[(modulus * k) + residue] -
               (rule.factor == 0 ? 0 : rule.factor * g[(rule.stride * k) + rule.offset]);
    };
    const std::int64_t last = (g.fitted() / modulus) - 1;
    if (last < 3) {
        return std::nullopt;
    }
    rule.slope = remainder(last) - remainder(last - 1);
    rule.constant = remainder(last) - (rule.slope * last);
    const std::optional<std::int64_t> start = startOf(g, latestStart, [&](std::int64_t n) {
        const std::int64_t k = n / modulus;
        const std::int64_t earlier = (rule.stride * k) + rule.offset;
        return n % modulus != residue || ((rule.factor == 0 || (earlier >= 0 && earlier < n)) &&
                                          remainder(k) == (rule.slope * k) + rule.constant);
    });
    rule.start = start.value_or(0);
    return start ? std::optional(rule) : std::nullopt;
}

std::optional<ClassRule> findClassRule(const Column& g, std::int64_t modulus, std::int64_t residue) {
    const std::int64_t latestStart = 3 * modulus;
    std::optional<ClassRule> best = complete(g, modulus, residue, {}, latestStart);
    const auto cost = [](const ClassRule& rule) {
        return std::tuple(rule.factor != 0, rule.slope != 0, rule.constant != 0, rule.start);
    };
    for (const std::int64_t factor : {std::int64_t{1}, std::int64_t{-1}, std::int64_t{2}, modulus}) {
        for (std::int64_t stride = 1; stride < modulus && !(best && best->factor == 0); ++stride) {
            for (std::int64_t offset = -1; offset <= modulus; ++offset) {
                const std::optional<ClassRule> rule =
                    complete(g, modulus, residue, {factor, stride, offset}, latestStart);
                best = rule && (!best || cost(*rule) < cost(*best)) ? rule : best;
            }
        }
    }
    return best;
}

Finding findingOf(const Column& g, const char* kind, const std::vector<ClassRule>& rules) {
    const auto modulus = std::ssize(rules);
    const std::int64_t start = std::ranges::max(rules, {}, &ClassRule::start).start;
    const Formula k = make(Op::Divide, leaf(Op::Count), modulus);
    const Formula last = rules.back().formula(k);
    Formula formula = last;
    std::vector<Message> words;
    for (std::int64_t residue = modulus - 1; residue >= 0; --residue) {
        words.insert(words.begin(),
                     math("g(" + sumOf({{modulus, "k"}, {residue, ""}}) + ") = " + rules[residue].text()));
        if (Formula own = rules[residue].formula(k); own != last) {
            formula = choice(make(Op::Equal, make(Op::Modulo, leaf(Op::Count), modulus), residue), std::move(own),
                             std::move(formula));
        }
    }
    if (formula == last) {
        words = wordsOf(formula, Topic::Value, {{StateType::Kind::Counts, {"n"}}});
    }
    addEarlyRows(g, start, words);
    return {kind, std::move(words), withEarlyRows(g, start, std::move(formula))};
}

// A rule must foretell several bends for each constant that it takes from the table, and some beyond the fitted
// rows.
bool hasEvidence(const Column& g, const std::vector<ClassRule>& rules) {
    constexpr std::int64_t bendsPerConstant = 4;
    const std::int64_t start = std::ranges::max(rules, {}, &ClassRule::start).start;
    std::int64_t needed = bendsIn(g, 0, start);  // for the first rows, which are only listed
    ClassRule previous;
    for (const ClassRule& rule : rules) {
        // What a line shares with the line before it is no new constant.
        const bool sameCall = std::tie(rule.factor, rule.stride, rule.offset) ==
                              std::tie(previous.factor, previous.stride, previous.offset);
        needed +=
            bendsPerConstant * ((rule.factor != 0 && !sameCall ? 3 : 0) + (rule.slope != previous.slope ? 1 : 0) +
                                (rule.constant != previous.constant ? 1 : 0));
        previous = rule;
    }
    // It must beat every shorter period, and a recurrence every short one.
    const bool recurs = std::ranges::any_of(rules, [](const ClassRule& rule) { return rule.factor != 0; });
    for (std::int64_t step = 1;
         step <= (recurs ? std::min(largestRecurrence, g.fitted() / 4) : std::ssize(rules) - 1); ++step) {
        if (bendsIn(g, start, g.size(), step) < needed || bendsIn(g, g.fitted(), g.size(), step) == 0) {
            return false;
        }
    }
    return !followsGrowingRuns(g, start, std::ssize(rules));
}

// The least modulus that fits decides. A larger one would say the same with more constants.
template <typename FindRule>
std::optional<Finding> findByClasses(const Column& g, const char* kind, std::int64_t largestModulus,
                                     const FindRule& findRule, const Job& job) {
    for (std::int64_t modulus = 2; modulus <= largestModulus; ++modulus) {
        std::vector<ClassRule> rules;
        while (std::ssize(rules) < modulus) {
            job.report(modulus, largestModulus);
            const std::optional<ClassRule> rule = findRule(modulus, std::ssize(rules));
            if (!rule) {
                break;
            }
            rules.push_back(*rule);
        }
        if (std::ssize(rules) == modulus) {
            return hasEvidence(g, rules) ? std::optional(findingOf(g, kind, rules)) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace

Finding periodRule(const Column& g, const Period& period) {
    const auto start = static_cast<std::int64_t>(period.start);
    const auto length = static_cast<std::int64_t>(period.length);
    const auto saltus = static_cast<std::int64_t>(period.saltus);
    const Formula n = leaf(Op::Count);
    const auto found = [&](Message sentence, Formula rule) {
        std::vector words{std::move(sentence)};
        addEarlyRows(g, start, words);
        return Finding{"period", std::move(words), withEarlyRows(g, start, std::move(rule))};
    };
    if (length == 1 && g.labels.empty()) {
        const std::int64_t atZero = g[start] - (saltus * start);
        return found(math("g(n) = " + sumOf({{saltus, "n"}, {atZero, ""}})), plus(plus({}, saltus, n), atZero));
    }
    if (saltus == 0 && g.labels.empty() && start == 0 &&
        std::ranges::equal(std::span(g.values).first(period.length), std::views::iota(std::int64_t{0}, length))) {
        return found(phrase("Guess", "The values repeat with period %1: %2.")
                         .with(length, math(fmt::format("g(n) = n mod {}", length))),
                     make(Op::Modulo, n, length));
    }
    const Message cycle = math(listOf(g, start, start + length, 40));
    const Formula index = plus(n, -start);
    const Formula inCycle = make(Op::At, numbers({g.values.begin() + start, g.values.begin() + start + length}),
                                 make(Op::Modulo, index, length));
    return found(
        saltus == 0
            ? phrase("Guess", "The values repeat with period %1: %2.").with(length, cycle)
            : phrase(
                  "Guess",
                  "The values have the arithmetic period %1: they start %2, and then rise by %3 each time round.")
                  .with(length, cycle, saltus),
        plus(inCycle, saltus, make(Op::Divide, index, length)));
}

std::optional<Finding> findPeriod(const Column& g) {
    const auto size = static_cast<Count>(g.fitted() - 1);
    for (const bool arithmetic : {false, g.labels.empty()}) {
        // An arithmetic period is a period of the differences.
        std::optional<Period> period = repeatingTail(size, size / 3, [&](Count n) {
            const auto row = static_cast<std::int64_t>(n);
            return static_cast<std::uint64_t>(arithmetic ? g[row + 1] - g[row] : g[row]);
        });
        if (!period) {
            continue;
        }
        const auto start = static_cast<std::int64_t>(period->start);
        const auto length = static_cast<std::int64_t>(period->length);
        const std::int64_t saltus = g[start + length] - g[start];
        if (!followsGrowingRuns(g, start, length) && startOf(g, start, [&](std::int64_t n) {
                return n + length >= g.size() || g[n + length] == g[n] + saltus;
            })) {
            period->saltus = static_cast<Count>(saltus);
            return periodRule(g, *period);
        }
    }
    return std::nullopt;
}

std::optional<Finding> findAffineClasses(const Column& g, const Job& job) {
    return findByClasses(
        g, "affine", 120,
        [&](std::int64_t modulus, std::int64_t residue) {
            return complete(g, modulus, residue, {}, g.fitted() / 2);
        },
        job);
}

std::optional<Finding> findRecurrence(const Column& g, const Job& job) {
    return findByClasses(
        g, "recurrence", largestRecurrence,
        [&](std::int64_t modulus, std::int64_t residue) { return findClassRule(g, modulus, residue); }, job);
}

}  // namespace nimscope::patterns
