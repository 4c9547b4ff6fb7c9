#pragma once

#include <deque>
#include <unordered_set>

#include "model/patterns/synthesis/cells.h"
#include "model/patterns/synthesis/effort.h"
#include "model/patterns/synthesis/shapes.h"
#include "model/patterns/synthesis/vocabulary.h"

namespace nimscope::patterns {

// Formulas for a number, cheapest first. Of those that agree on the whole probe only the first is kept, and only
// those kept are built on.
class Terms {
public:
    struct Term {
        int cost;
        Wide bound;
        Subset meaningful;
        Shape shape;
        // An operation on earlier terms, or with Op::Whole a seed.
        Op op;
        std::size_t left;
        std::size_t right;

        [[nodiscard]] bool isConstant() const { return shape == Shape::Constant; }
    };

    Terms(const Vocabulary& vocabulary, std::span<const Case* const> probe, const Effort& effort, const Job& job);

    [[nodiscard]] std::size_t size() const { return terms_.size(); }
    [[nodiscard]] const Term& operator[](std::size_t index) const { return terms_[index]; }
    [[nodiscard]] const Cells& cells(std::size_t index) const { return cells_[index]; }
    [[nodiscard]] Formula formula(std::size_t index) const;
    // The first term of at least this cost, or size().
    [[nodiscard]] std::size_t firstCosting(int cost) const;

    // What the operation adds to the cost of these two, or nothing if it is not to be applied to them.
    [[nodiscard]] std::optional<int> costOf(Op op, std::size_t left, std::size_t right) const;

private:
    struct Planted {
        Seed seed;
        Cells cells;
    };

    void plant(const Vocabulary& vocabulary, std::span<const Case* const> probe, std::size_t lists);
    void grow(int cost);
    void growSingles(Op op, int cost);
    void growPairs(Op op, int cost, int leftCost, int rightCost);
    void add(Term term, const Cells& cells);
    [[nodiscard]] bool isFull() const { return terms_.size() >= capacity_ || tried_ >= 6 * capacity_; }

    const Job& job_;
    std::size_t capacity_;
    std::size_t tried_ = 0;
    std::vector<Term> terms_;
    std::deque<Cells> cells_;
    std::deque<Planted> planted_;
    std::unordered_set<std::uint64_t> seen_;
};

// A short probe is repeated to fill the cells.
[[nodiscard]] Cells cellsOf(const Formula& formula, std::span<const Case* const> probe);

}  // namespace nimscope::patterns
