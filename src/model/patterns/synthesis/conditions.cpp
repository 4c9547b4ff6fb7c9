#include "model/patterns/synthesis/conditions.h"

namespace nimscope::patterns {
namespace {

using enum Op;

constexpr int dearestCondition = 30;
constexpr std::array tests{IsOdd, IsPowerOfTwo, IsPrime, IsSquare, IsFibonacci, IsTriangular};

}  // namespace

Formula comparisonOf(Op op, Formula left, Formula right) {
    if (left.op == Number || (left.op == Count && right.op == Count && left.number > right.number)) {
        return make(op == Less ? Greater : op, std::move(right), std::move(left));
    }
    if (op == Equal && left.op == Modulo && left[1].is(Number, 2) && right.op == Number) {
        return make(right.number == 0 ? IsEven : IsOdd, left[0]);
    }
    return make(op, std::move(left), std::move(right));
}

Conditions::Conditions(const Vocabulary& vocabulary, const Terms& terms, std::span<const Case* const> probe,
                       const Effort& effort, const Job& job)
    : vocabulary_(vocabulary), terms_(terms), job_(job), capacity_(effort.conditions) {
    seen_.reserve(2 * capacity_);
    conditions_.push_back({{terms[0].meaningful, {}}, 0, Truth, 0, 0});
    for (int cost = 1; cost <= dearestCondition; ++cost) {
        for (std::size_t index = 0; index < vocabulary.conditions.size(); ++index) {
            if (const Seed& seed = vocabulary.conditions[index]; seed.cost == cost) {
                add({splitOf(cellsOf(seed.formula, probe)), cost, Whole, index, 0});
            }
        }
        grow(cost);
    }
}

void Conditions::grow(int cost) {
    // Every term is compared with 0, the first term, even once there is no room for more than that.
    for (std::size_t index = terms_.firstCosting(cost - 2), end = terms_.firstCosting(cost - 1); index < end;
         ++index) {
        addComparison(Equal, cost, index, 0);
    }
    for (const Op op : tests) {
        growTests(op, cost);
    }
    for (int rest = cost - 1; rest >= cost - 1 - largestSurcharge; --rest) {
        for (int leftCost = 1; 2 * leftCost <= rest; ++leftCost) {
            growPairs(cost, leftCost, rest - leftCost);
        }
    }
}

void Conditions::growTests(Op op, int cost) {
    const int rest = cost - lengthOf(leaf(op));
    for (std::size_t index = terms_.firstCosting(rest - largestSurcharge), end = terms_.firstCosting(rest + 1);
         index < end; ++index) {
        const Terms::Term& term = terms_[index];
        const bool fits = op == IsOdd ? !isFull() || term.op == Whole : !isFull() && term.bound <= narrowBound;
        if (fits && term.cost + surchargeOf(op, term.shape) == rest) {
            addTest(op, cost, index);
        }
    }
}

void Conditions::growPairs(int cost, int leftCost, int rightCost) {
    const std::size_t leftEnd = terms_.firstCosting(leftCost + 1);
    const std::size_t rightEnd = terms_.firstCosting(rightCost + 1);
    const std::size_t rightStart = terms_.firstCosting(rightCost);
    for (std::size_t left = terms_.firstCosting(leftCost); left < leftEnd; ++left) {
        for (std::size_t right = std::max(rightStart, left + 1); right < rightEnd && !isFull(); ++right) {
            if (terms_.costOf(Equal, left, right) == cost - leftCost - rightCost) {
                addComparison(Equal, cost, left, right);
            }
            if (terms_.costOf(Less, left, right) == cost - leftCost - rightCost) {
                addComparison(Less, cost, left, right);
                addComparison(Less, cost, right, left);
            }
        }
    }
}

void Conditions::addTest(Op op, int cost, std::size_t term) {
    add({splitOf(cellsOf(op, terms_.cells(term))), cost, op, term, term});
}

void Conditions::addComparison(Op op, int cost, std::size_t left, std::size_t right) {
    const Subset meaningful = terms_[left].meaningful & terms_[right].meaningful;
    const Subset yes = (op == Equal ? whereEqual : whereLess)(terms_.cells(left), terms_.cells(right));
    add({{meaningful & yes, meaningful - yes}, cost, op, left, right});
}

void Conditions::add(const Condition& condition) {
    job_.step(tried_++, 6 * capacity_);
    const auto& [yes, no] = condition.split;
    if (!yes.empty() && !no.empty() && seen_.insert(hashOf(yes < no ? Split{yes, no} : Split{no, yes})).second) {
        conditions_.push_back(condition);
    }
}

Formula Conditions::formula(std::size_t index) const {
    if (index % 2 == 1) {
        return negationOf(formula(index - 1));
    }
    const Condition& condition = conditions_[index / 2];
    switch (condition.op) {
        case Truth:
            return truth(true);
        case Whole:
            return vocabulary_.conditions[condition.left].formula;
        case Equal:
        case Less:
            return comparisonOf(condition.op, terms_.formula(condition.left), terms_.formula(condition.right));
        default:
            return make(condition.op, terms_.formula(condition.left));
    }
}

}  // namespace nimscope::patterns
