#include "model/patterns/formulas/formula.h"

#include <algorithm>
#include <bit>

#include "model/patterns/formulas/operations.h"
#include "model/support/limits.h"

namespace nimscope::patterns {
namespace {

constexpr Wide unbounded = Wide{1} << 124U;
constexpr Wide longestList = 1'000'000;

Formula withMemberForCount(Formula formula) {
    if (formula.op == Op::Count) {
        return leaf(Op::Member);
    }
    for (Formula& argument : formula.arguments) {
        argument = withMemberForCount(std::move(argument));
    }
    return formula;
}

Wide allBitsUpTo(Wide bound) {
    Wide bits = 1;
    while (bits < bound) {
        bits = (2 * bits) + 1;
    }
    return bits;
}

Wide productOf(Wide left, Wide right) { return left > 0 && right > unbounded / left ? unbounded : left * right; }

}  // namespace

bool Formula::has(Op wanted) const {
    return op == wanted || std::ranges::any_of(arguments, [&](const Formula& part) { return part.has(wanted); });
}

bool Formula::isCondition() const {
    return op == Op::If ? arguments[1].isCondition() || arguments[2].isCondition()
                        : op >= Op::Truth && op <= Op::Same;
}

bool Formula::operator==(const Formula& other) const {
    return op == other.op && number == other.number && table == other.table && arguments == other.arguments;
}

std::string Naming::memberName() const {
    std::string name = "x";
    while (std::ranges::count(typed.names, name) + std::ranges::count(parameters, name) > 0) {
        name += 'x';
    }
    return name;
}

Formula make(Op op, Formula only) {
    Formula made{op};
    made.arguments.push_back(std::move(only));
    return made;
}

Formula make(Op op, Formula left, Formula right) {
    Formula made = make(op, std::move(left));
    made.arguments.push_back(std::move(right));
    return made;
}

Formula make(Op op, Formula left, Item right) { return make(op, std::move(left), constant(right)); }

Formula plus(Formula sum, Item factor, Formula term) {
    if (factor == 0) {
        return sum;
    }
    const bool alone = sum.is(Op::Number, 0);
    if (const Item shown = alone ? factor : std::abs(factor); shown != 1) {
        term = make(Op::Multiply, constant(shown), std::move(term));
    }
    return alone ? term : make(factor < 0 ? Op::Subtract : Op::Add, std::move(sum), std::move(term));
}

Formula plus(Formula sum, Item number) {
    if (sum.op == Op::Number) {
        return constant(sum.number + number);
    }
    return number == 0 ? sum : make(number < 0 ? Op::Subtract : Op::Add, std::move(sum), std::abs(number));
}

Formula negationOf(Formula condition) {
    constexpr std::array<std::pair<Op, Op>, 4> opposites{
        {{Op::Equal, Op::Unequal}, {Op::Less, Op::AtLeast}, {Op::Greater, Op::AtMost}, {Op::IsOdd, Op::IsEven}}};
    for (const auto& [one, other] : opposites) {
        if (condition.op == one || condition.op == other) {
            condition.op = condition.op == one ? other : one;
            return condition;
        }
    }
    if (condition.op == Op::Truth) {
        return truth(condition.number == 0);
    }
    return condition.op == Op::Not ? condition[0] : make(Op::Not, std::move(condition));
}

Formula choice(Formula condition, Formula then, Formula otherwise) {
    if (then.op == Op::Truth && otherwise.op == Op::Truth && then != otherwise) {
        return then.number != 0 ? condition : negationOf(std::move(condition));
    }
    if (then.op == Op::Truth && otherwise.op != Op::If) {
        return then.number != 0 ? make(Op::Or, std::move(condition), std::move(otherwise))
                                : make(Op::And, negationOf(std::move(condition)), std::move(otherwise));
    }
    if (otherwise.op == Op::Truth) {
        return otherwise.number != 0 ? make(Op::Or, negationOf(std::move(condition)), std::move(then))
                                     : make(Op::And, std::move(condition), std::move(then));
    }
    if (then.isCondition() && negationOf(then) == otherwise) {
        return make(Op::Same, std::move(condition), std::move(then));
    }
    Formula made = make(Op::If, std::move(condition), std::move(then));
    made.arguments.push_back(std::move(otherwise));
    return made;
}

Formula appliedToEach(const Formula& function, Formula list) {
    if (function.op == Op::Count) {
        return list;
    }
    return make(Op::Map, std::move(list),
                function.op == Op::If ? make(Op::Call, leaf(Op::Member), function) : withMemberForCount(function));
}

int lengthOfNumber(Item number) {
    const std::uint64_t size = number < 0 ? 0 - static_cast<std::uint64_t>(number) : number;
    return (number < 0 ? 1 : 0) +
           (size <= 2 ? 1 + static_cast<int>(size / 2) : 1 + static_cast<int>(std::bit_width(size - 1)));
}

int lengthOf(const Formula& formula) {
    int length = formula.op == Op::Number ? lengthOfNumber(formula.number) : operationOf(formula.op).length;
    for (const Formula& argument : formula.arguments) {
        length += lengthOf(argument);
    }
    for (const Item entry : formula.table) {
        length += std::min(lengthOfNumber(entry), 2);
    }
    return length;
}

Wide boundOf(Op op, Wide left, Wide right) {
    using enum Op;
    switch (op) {
        case Add:
        case Subtract:
        case Distance:
            return std::min(left + right, unbounded);
        case Multiply:
            return productOf(left, right);
        case Modulo:
        case LeadingDigit:
        case LowestDigit:
            return std::max<Wide>(right - 1, 0);
        case Xor:
        case BitAnd:
        case BitOr:
        case XorAll:
            return allBitsUpTo(std::max(left, right));
        case Golden:
            return productOf(left / 3, 5) + 5;
        case Gaps:
            return productOf(left, 2);
        case Sum:
            return productOf(left, longestList);
        case Map:
        case Call:
            return right;
        case Divide:
        case At:
            return left;
        default:
            break;
    }
    return operationOf(op).isSmall ? longestList : std::max(left, right);
}

Wide boundOf(const Formula& formula) {
    if (formula.isCondition()) {
        return 1;
    }
    if (formula.op == Op::Number) {
        return formula.number < 0 ? -Wide{formula.number} : formula.number;
    }
    if (formula.op == Op::Divide && formula[1].op == Op::Number) {
        return (boundOf(formula[0]) / std::max<Item>(formula[1].number, 1)) + 1;
    }
    if (formula.op == Op::If) {
        return std::max(boundOf(formula[1]), boundOf(formula[2]));
    }
    if (formula.arguments.empty() || formula.op == Op::Self || formula.op == Op::Gather) {
        return limits::count;
    }
    return boundOf(formula.op, boundOf(formula[0]), formula.arguments.size() > 1 ? boundOf(formula[1]) : 0);
}

}  // namespace nimscope::patterns
