#include "model/patterns/synthesis/evidence.h"

#include <algorithm>
#include <bit>
#include <map>

#include "model/patterns/formulas/evaluation.h"

namespace nimscope::patterns {
namespace {

constexpr std::size_t fewestSamples = 20;
constexpr int dullestRule = 6;
constexpr int plainRule = 14;

// n times its logarithm, which is found bit by bit from repeated squares.
Information timesLogarithm(std::int64_t n) {
    if (n < 2) {
        return 0;
    }
    constexpr unsigned point = 30;
    constexpr unsigned digits = 24;
    std::int64_t logarithm = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(n))) - 1;
    std::uint64_t rest = (static_cast<std::uint64_t>(n) << point) >> logarithm;
    for (unsigned digit = 0; digit < digits; ++digit) {
        rest = (rest * rest) >> point;
        const std::uint64_t carry = rest >> (point + 1);
        logarithm = (2 * logarithm) + static_cast<std::int64_t>(carry);
        rest >>= carry;
    }
    return (n * logarithm) / ((std::int64_t{1} << digits) / oneBit);
}

Information tabledTimesLogarithm(std::int64_t n) {
    static const auto table = [] {
        std::array<Information, 512> values{};
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = timesLogarithm(static_cast<std::int64_t>(index));
        }
        return values;
    }();
    return n < std::ssize(table) ? table[n] : timesLogarithm(n);
}

// "The first player always wins, but for n = 1" has no surprises to foretell. It is believed if the exceptions are
// so early that runs which grow by a power would have shown another.
bool hasOnlyTinyExceptions(const Problem& problem, const Solution& solution) {
    constexpr int dearest = 10;
    const std::vector<Sample>& samples = problem.samples;
    std::size_t settled = samples.size();
    while (settled > 0 && samples[settled - 1].answer == samples.back().answer) {
        --settled;
    }
    return !solution.domain.condition && solution.cost <= dearest && samples.size() >= 2 * fewestSamples &&
           settled <= 16 &&
           (problem.isSequence() ? settled * settled * settled * settled : 16 * settled) <= samples.size();
}

// What a rule of this cost must get right in samples that the search never saw. Lists and words are much alike, so
// a long rule for them must foretell all that it takes to write down.
Information foretoldFor(int cost, const Problem& problem) {
    const bool inFull = cost > plainRule && !problem.naming.typed.isCounts();
    return (12 * oneBit) + (inFull ? cost * perCost : cost * oneBit / 3);
}

// What some of the samples say, and what those of them say that the search never saw.
struct Support {
    const Problem& problem;
    std::size_t firstUnseen;
    std::vector<std::size_t> samples;

    [[nodiscard]] Information from(std::size_t first, bool isSequence = false) const {
        Items answers;
        for (const std::size_t index : samples) {
            answers.insert(answers.end(), index >= first ? 1 : 0, problem.samples[index].answer);
        }
        return informationIn(answers, isSequence);
    }

    [[nodiscard]] Support where(const Formula& condition, bool holds) const {
        Support part = *this;
        std::erase_if(part.samples, [&](std::size_t index) {
            return (evaluate(condition, problem.samples[index].asked) == 1) != holds;
        });
        return part;
    }
};

bool hasCases(const Formula& rule) { return rule.op == Op::If || rule.op == Op::And || rule.op == Op::Or; }

// A first case may explain nearly everything, and leave the others to be fitted to a handful of samples. So a long
// branch is judged by only the samples that reach it.
bool branchesPayTheirWay(const Formula& rule, const Support& support) {
    for (std::size_t place = 1; hasCases(rule) && place < rule.arguments.size(); ++place) {
        const Formula& branch = rule[place];
        const int length = lengthOf(branch);
        if (branch.op != Op::If && length <= plainRule) {
            continue;
        }
        const Support reaching = support.where(rule[0], place == 1 && rule.op != Op::Or);
        if (reaching.from(0) < length * perCost ||
            (length > plainRule && reaching.from(reaching.firstUnseen) < foretoldFor(length, support.problem)) ||
            !branchesPayTheirWay(branch, reaching)) {
            return false;
        }
    }
    return true;
}

void collectFolds(const Formula& formula, std::vector<const Formula*>& folds) {
    if (isFold(formula.op)) {
        folds.push_back(&formula);
        return;
    }
    for (const Formula& argument : formula.arguments) {
        collectFolds(argument, folds);
    }
}

// A proviso may only keep what a rule counts too small to show it wrong: 1, 2 and 4 pass for the powers of 2 until
// there is a 6. Then every mistake outside it has some count or sum above all those inside.
bool provisoOnlyHidesLargeCases(const Solution& solution, const Support& held) {
    std::vector<const Sample*> mistakes;
    for (const Sample& sample : held.problem.samples) {
        if (evaluate(solution.formula, sample.asked) != sample.answer) {
            mistakes.push_back(&sample);
        }
    }
    if (mistakes.empty()) {
        return false;
    }
    std::vector<const Formula*> folds;
    collectFolds(solution.formula, folds);
    for (const Formula* fold : folds) {
        std::optional<Wide> greatest;
        for (const std::size_t index : held.samples) {
            greatest = std::max(greatest, evaluate(*fold, held.problem.samples[index].asked));
        }
        std::erase_if(mistakes, [&](const Sample* sample) { return evaluate(*fold, sample->asked) > greatest; });
    }
    return mistakes.empty();
}

// If one part of a rule is right by itself from some n on, the other parts only describe what comes before. That
// must be a few first rows, or else last into those that the search never saw.
bool hasIdlePart(const Problem& problem, const Formula& rule, std::size_t fitted) {
    constexpr std::size_t fewRows = 16;
    if (rule.op != Op::If && rule.op != Op::And && rule.op != Op::Or && rule.op != Op::Same) {
        return false;
    }
    return std::ranges::any_of(std::span(rule.arguments).last(2), [&](const Formula& part) {
        std::size_t settled = problem.samples.size();
        while (settled > 0 &&
               evaluate(part, problem.samples[settled - 1].asked) == problem.samples[settled - 1].answer) {
            --settled;
        }
        return (settled > fewRows && settled <= fitted) || hasIdlePart(problem, part, fitted);
    });
}

}  // namespace

Information informationToPick(std::int64_t some, std::int64_t all) {
    return tabledTimesLogarithm(all) - tabledTimesLogarithm(some) - tabledTimesLogarithm(all - some);
}

Information informationIn(ItemsView answers, bool isSequence) {
    std::map<Item, std::int64_t> counts;
    std::int64_t changes = 0;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        ++counts[answers[index]];
        changes += index > 0 && answers[index] != answers[index - 1] ? 1 : 0;
    }
    Information byFrequency = tabledTimesLogarithm(std::ssize(answers));
    for (const auto& [answer, count] : counts) {
        byFrequency -= tabledTimesLogarithm(count);
    }
    const Information byChanges =
        informationToPick(std::min<std::int64_t>(changes, std::ssize(answers) / 2), std::ssize(answers)) +
        (counts.size() > 2 ? changes * oneBit : 0);
    return isSequence ? std::min(byFrequency, byChanges) : byFrequency;
}

bool isCredible(const Problem& problem, const Solution& solution, const std::vector<bool>& inside) {
    if (hasOnlyTinyExceptions(problem, solution)) {
        return true;
    }
    Items all;
    Support held{problem, solution.fitted, {}};
    for (std::size_t index = 0; index < problem.samples.size(); ++index) {
        all.push_back(problem.samples[index].answer);
        held.samples.insert(held.samples.end(), inside[index] ? 1 : 0, index);
    }
    const int cost = solution.cost - (2 * solution.domain.cost / 3);  // there are few domains to choose from
    const bool sequence = problem.isSequence();
    const Information explained = held.from(0, sequence);
    // A rule must say more than it takes to write down, and foretell enough of what the search never saw. A proviso
    // must not leave just the part in which there is little to explain.
    return held.samples.size() >= fewestSamples && explained >= (cost * perCost) + (12 * oneBit) &&
           held.from(held.firstUnseen, sequence) >= foretoldFor(cost, problem) &&
           8 * explained * std::ssize(all) >= informationIn(all, sequence) * std::ssize(held.samples) &&
           (!solution.domain.isDoubtful || solution.cost - solution.domain.cost > dullestRule) &&
           branchesPayTheirWay(solution.formula, held) &&
           !(solution.domain.condition && provisoOnlyHidesLargeCases(solution, held)) &&
           !(sequence && hasIdlePart(problem, solution.formula, solution.fitted));
}

}  // namespace nimscope::patterns
