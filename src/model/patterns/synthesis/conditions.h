#pragma once

#include "model/patterns/synthesis/terms.h"

namespace nimscope::patterns {

// Conditions on the terms, cheapest first, with one for each way to split the probe. The first always holds. They
// are numbered so that an odd index is the negation of the one before it.
class Conditions {
public:
    Conditions(const Vocabulary& vocabulary, const Terms& terms, std::span<const Case* const> probe,
               const Effort& effort, const Job& job);

    [[nodiscard]] std::size_t size() const { return 2 * conditions_.size(); }
    [[nodiscard]] int cost(std::size_t index) const { return conditions_[index / 2].cost; }
    [[nodiscard]] const Subset& holds(std::size_t index) const {
        const Split& split = conditions_[index / 2].split;
        return index % 2 == 0 ? split.yes : split.no;
    }
    [[nodiscard]] const Subset& fails(std::size_t index) const { return holds(index ^ 1U); }
    [[nodiscard]] Formula formula(std::size_t index) const;

private:
    struct Condition {
        Split split;
        int cost;
        // A test of one or two terms, or with Op::Whole a seed.
        Op op;
        std::size_t left;
        std::size_t right;
    };

    void grow(int cost);
    void growTests(Op op, int cost);
    void growPairs(int cost, int leftCost, int rightCost);
    void addTest(Op op, int cost, std::size_t term);
    void addComparison(Op op, int cost, std::size_t left, std::size_t right);
    void add(const Condition& condition);
    [[nodiscard]] bool isFull() const { return conditions_.size() >= capacity_ || tried_ >= 6 * capacity_; }

    const Vocabulary& vocabulary_;
    const Terms& terms_;
    const Job& job_;
    std::size_t capacity_;
    std::size_t tried_ = 0;
    std::vector<Condition> conditions_;
    std::unordered_set<std::uint64_t> seen_;
};

// Puts a constant last, as in n > 1, and counts in their order.
[[nodiscard]] Formula comparisonOf(Op op, Formula left, Formula right);

}  // namespace nimscope::patterns
