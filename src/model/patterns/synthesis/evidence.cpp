#include "model/patterns/synthesis/evidence.h"

#include <algorithm>
#include <bit>
#include <map>

#include "model/patterns/formulas/evaluation.h"

namespace nimscope::patterns {
namespace {

constexpr std::size_t fewestSamples = 20;
constexpr int dullestRule = 6;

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
// so early that runs which are squared each time would have shown another.
bool hasOnlyTinyExceptions(const Problem& problem, const Solution& solution) {
    constexpr int dearest = 10;
    const std::vector<Sample>& samples = problem.samples;
    std::size_t settled = samples.size();
    while (settled > 0 && samples[settled - 1].answer == samples.back().answer) {
        --settled;
    }
    return !solution.domain.condition && solution.cost <= dearest && samples.size() >= 2 * fewestSamples &&
           settled <= 16 && (problem.isSequence() ? settled * settled * settled : 16 * settled) <= samples.size();
}

// A first case may explain nearly everything, and leave the others to be fitted to a handful of samples.
bool laterCasesPayTheirWay(const Formula& rule, std::vector<const Sample*> reaching) {
    for (const Formula* rest = &rule; rest->op == Op::If && (*rest)[2].op == Op::If; rest = &(*rest)[2]) {
        std::erase_if(reaching, [&](const Sample* sample) { return evaluate((*rest)[0], sample->asked) == 1; });
        Items answers;
        std::ranges::transform(reaching, std::back_inserter(answers), &Sample::answer);
        if (informationIn(answers, false) < lengthOf((*rest)[2]) * perCost) {
            return false;
        }
    }
    return true;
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
    const Information byChanges = informationToPick(std::min(changes, std::ssize(answers) / 2), std::ssize(answers)) +
                                  (counts.size() > 2 ? changes * oneBit : 0);
    return isSequence ? std::min(byFrequency, byChanges) : byFrequency;
}

bool isCredible(const Problem& problem, const Solution& solution, const std::vector<bool>& inside) {
    if (hasOnlyTinyExceptions(problem, solution)) {
        return true;
    }
    Items all;
    Items held;
    Items unseen;
    std::vector<const Sample*> samples;
    for (std::size_t index = 0; index < problem.samples.size(); ++index) {
        const Item answer = problem.samples[index].answer;
        all.push_back(answer);
        held.insert(held.end(), inside[index] ? 1 : 0, answer);
        samples.insert(samples.end(), inside[index] ? 1 : 0, &problem.samples[index]);
        unseen.insert(unseen.end(), inside[index] && index >= solution.fitted ? 1 : 0, answer);
    }
    const int cost = solution.cost - (2 * solution.domain.cost / 3);  // there are few domains to choose from
    const bool sequence = problem.isSequence();
    const Information explained = informationIn(held, sequence);
    // A rule must say more than it takes to write down, and foretell enough of what the search never saw. A proviso
    // must not leave just the part in which there is little to explain.
    return held.size() >= fewestSamples && explained >= (cost * perCost) + (12 * oneBit) &&
           informationIn(unseen, sequence) >= (12 * oneBit) + (cost * oneBit / 3) &&
           8 * explained * std::ssize(all) >= informationIn(all, sequence) * std::ssize(held) &&
           (!solution.domain.isDoubtful || solution.cost - solution.domain.cost > dullestRule) &&
           laterCasesPayTheirWay(solution.formula, std::move(samples));
}

}  // namespace nimscope::patterns
