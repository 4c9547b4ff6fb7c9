#pragma once

#include <functional>

#include "model/patterns/synthesis/conditions.h"
#include "model/patterns/synthesis/evidence.h"
#include "model/patterns/synthesis/meeting.h"

namespace nimscope::patterns {

// Joins formulas that are each right in some samples into one rule: if this then that, else if, and so on. A case
// is a condition, and a result that is right wherever the condition holds in the samples still left. The results
// are the terms, or the conditions if the answers are yes and no.
class CaseJoiner {
public:
    // Is given each rule that fits the samples, and returns the cost that the next one must be under.
    using Offer = std::function<int(const Seed& rule)>;

    CaseJoiner(const Terms& terms, const Conditions& conditions, const Target& target, const Job& job);

    // `share` is the part of the usual work that may be done: 1 in so many.
    void join(const Subset& samples, int bound, std::size_t width, std::size_t share, const Offer& offer);

private:
    struct Step {
        std::size_t condition;
        std::size_t result;
    };
    // The first cases of a rule.
    struct Opening {
        std::vector<Step> steps;
        int cost = 0;
        Subset left;
        Information outlook = 0;  // an estimate of the whole rule's length
    };

    [[nodiscard]] int costOfResult(std::size_t result) const;
    [[nodiscard]] std::optional<std::size_t> firstResultFor(const Subset& samples, std::size_t among) const;
    [[nodiscard]] std::size_t resultsUnder(int cost) const;
    [[nodiscard]] std::vector<Opening> continuationsOf(const Opening& opening, std::size_t share) const;
    [[nodiscard]] Information informationLeft(const Subset& left) const;
    [[nodiscard]] Information outlookOf(const Opening& opening) const;
    void finish(const Opening& opening, const Offer& offer);
    void finishWith(const Opening& opening, Seed last, const Offer& offer);
    [[nodiscard]] Formula formulaOfResult(std::size_t result) const;

    const Terms& terms_;
    const Conditions& conditions_;
    const Target& target_;
    const Job& job_;
    std::vector<Subset> rightIn_;  // by result
    // The same, turned: for each 64 results a word for each sample, with a bit for each result that is right in it.
    std::vector<std::array<std::uint64_t, probeSize>> rightBySample_;
    int bound_ = 0;
};

}  // namespace nimscope::patterns
