#include "model/patterns/synthesis/terms.h"

#include <algorithm>
#include <numeric>

#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/formulas/operations.h"

namespace nimscope::patterns {
namespace {

using enum Op;

constexpr int dearestTerm = 24;
// In the order in which they get what room is left at the last cost.
constexpr std::array ofOne{Golden, Popcount,  Lowbit, OddPart,        Twos,           BitLength,
                           PrimeFactors, LeastPrime, Highbit, Root,   TriangularRoot, LeastFibonacci, DistinctPrimes};
constexpr std::array ofTwo{Modulo, Divide, Add, Subtract, Xor, Distance, Min, Max, Multiply, BitAnd, Gcd, BitOr, LeadingDigit};

bool commutes(Op op) { return op != Subtract && op != Divide && op != Modulo && op != LeadingDigit; }

void repeatFirst(Cells& cells, std::size_t count) {
    for (std::size_t index = count; index < probeSize; ++index) {
        cells[index] = cells[index - count];
    }
}

}  // namespace

Cells cellsOf(const Formula& formula, std::span<const Case* const> probe) {
    Cells cells;
    std::ranges::transform(probe, cells.begin(), [&](const Case* asked) { return cellOf(evaluate(formula, *asked)); });
    repeatFirst(cells, probe.size());
    return cells;
}

Terms::Terms(const Vocabulary& vocabulary, std::span<const Case* const> probe, const Effort& effort, const Job& job)
    : job_(job), capacity_(effort.terms) {
    plant(vocabulary, probe, effort.lists);
    std::vector<std::size_t> order(planted_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return planted_[index].seed.cost; });
    // The seeds all get in, even once there is no room to build on them.
    auto next = order.begin();
    for (int cost = 1; cost <= dearestTerm || next != order.end(); ++cost) {
        for (; next != order.end() && planted_[*next].seed.cost <= cost; ++next) {
            const Formula& seed = planted_[*next].seed.formula;
            add({cost, boundOf(seed), {}, shapeOf(seed), Whole, *next, 0}, planted_[*next].cells);
        }
        grow(cost);
    }
}

void Terms::plant(const Vocabulary& vocabulary, std::span<const Case* const> probe, std::size_t lists) {
    for (const Seed& seed : vocabulary.numbers) {
        planted_.push_back({seed, cellsOf(seed.formula, probe)});
    }
    for (const Seed& list : std::span(vocabulary.lists).first(std::min(lists, vocabulary.lists.size()))) {
        job_.report(0, 1);
        const std::vector<Op> folds = foldsFor(list.formula);
        std::vector<Cells> results(folds.size());
        for (std::size_t index = 0; index < probe.size(); ++index) {
            const std::optional<Items> items = evaluateList(list.formula, *probe[index]);
            for (std::size_t kind = 0; kind < folds.size(); ++kind) {
                results[kind][index] = items ? cellOf(fold(folds[kind], *items)) : meaningless;
            }
        }
        for (std::size_t kind = 0; kind < folds.size(); ++kind) {
            repeatFirst(results[kind], probe.size());
            planted_.push_back({{make(folds[kind], list.formula), list.cost + lengthOf(leaf(folds[kind]))}, results[kind]});
        }
    }
}

void Terms::grow(int cost) {
    for (const Op op : ofOne) {
        growSingles(op, cost);
    }
    for (const Op op : ofTwo) {
        for (int surcharge = 0; surcharge <= largestSurcharge; ++surcharge) {
            const int rest = cost - lengthOf(leaf(op)) - surcharge;
            for (int rightCost = 1; rightCost < rest; ++rightCost) {
                growPairs(op, cost, rest - rightCost, rightCost);
            }
        }
    }
}

void Terms::growSingles(Op op, int cost) {
    const int rest = cost - lengthOf(leaf(op));
    const std::size_t end = firstCosting(rest + 1);
    for (std::size_t index = firstCosting(rest - largestSurcharge); index < end && !isFull(); ++index) {
        const Term& term = terms_[index];
        if (!term.isConstant() && term.bound <= narrowBound && term.cost + surchargeOf(op, term.shape) == rest) {
            add({cost, boundOf(op, term.bound, 0), {}, shapeOf(op, term.shape, term.shape), op, index, index},
                cellsOf(op, cells_[index]));
        }
    }
}

void Terms::growPairs(Op op, int cost, int leftCost, int rightCost) {
    const std::size_t leftEnd = firstCosting(leftCost + 1);
    const std::size_t rightEnd = firstCosting(rightCost + 1);
    const std::size_t leftStart = firstCosting(leftCost);
    for (std::size_t right = firstCosting(rightCost); right < rightEnd; ++right) {
        for (std::size_t left = leftStart; left < leftEnd && !isFull(); ++left) {
            // Of two orders that mean the same, a constant goes last, and otherwise the earlier term first.
            const bool inOrder = terms_[right].isConstant() || (!terms_[left].isConstant() && left < right);
            if ((inOrder || !commutes(op)) && costOf(op, left, right) == cost - leftCost - rightCost) {
                add({cost, boundOf(op, terms_[left].bound, terms_[right].bound), {}, shapeOf(op, terms_[left].shape, terms_[right].shape), op, left, right},
                    cellsOf(op, cells_[left], cells_[right]));
            }
        }
    }
}

std::optional<int> Terms::costOf(Op op, std::size_t left, std::size_t right) const {
    const Term& one = terms_[left];
    const Term& other = terms_[right];
    // The code for these takes 64 bits.
    const bool needsNarrow = op == Multiply || (op >= Distance && op < Equal);
    if ((one.isConstant() && (other.isConstant() || op == Modulo || op == Divide || op == LeadingDigit)) ||
        (needsNarrow && one.bound > narrowBound) || ((needsNarrow || op == Modulo) && other.bound > narrowBound)) {
        return std::nullopt;
    }
    // One long operand and one short read better than two that are middling, and 0 - x is never meant.
    const int awkward = std::min(one.cost, other.cost) > 5 || (op == Subtract && left == 0) ? 3 : 0;
    return operationOf(op).length + std::min(surchargeOf(op, one.shape, other.shape) + awkward, largestSurcharge);
}

void Terms::add(Term term, const Cells& cells) {
    job_.step(tried_++, 6 * capacity_);
    if (!seen_.insert(hashOf(cells)).second) {
        return;
    }
    term.meaningful = whereMeaningful(cells);
    const Cell greatest = std::ranges::max(cells);
    const bool varies = std::ranges::any_of(cells, [&](Cell cell) { return cell != greatest && cell != meaningless; });
    if (term.isConstant() || (varies && term.meaningful.size() >= static_cast<int>(probeSize / 4))) {
        terms_.push_back(term);
        cells_.push_back(cells);
    }
}

Formula Terms::formula(std::size_t index) const {
    const Term& term = terms_[index];
    if (term.op == Whole) {
        return planted_[term.left].seed.formula;
    }
    if (term.op >= Popcount) {
        return make(term.op, formula(term.left));
    }
    const bool factorFirst = term.op == Multiply && terms_[term.right].isConstant();
    return make(term.op, formula(factorFirst ? term.right : term.left), formula(factorFirst ? term.left : term.right));
}

std::size_t Terms::firstCosting(int cost) const {
    return std::ranges::lower_bound(terms_, cost, {}, &Term::cost) - terms_.begin();
}

}  // namespace nimscope::patterns
