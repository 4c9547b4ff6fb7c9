#include "model/patterns/synthesis/shapes.h"

#include "model/patterns/formulas/operations.h"

namespace nimscope::patterns {
namespace {

using enum Shape;

bool isOnBits(Op op) { return op == Op::Xor || op == Op::BitAnd || op == Op::BitOr || op == Op::XorAll; }

int surchargeWithConstant(Op op, Shape other) {
    if (op >= Op::Equal || (op == Op::Divide && other != Bits)) {
        return 0;
    }
    if (other == Residue) {
        return op == Op::Modulo ? 5 : 3;
    }
    return op >= Op::Xor && op <= Op::Gcd ? 2 : 0;
}

}  // namespace

Shape shapeOf(Op op, Shape left, Shape right) {
    if (op == Op::Modulo && right == Constant) {
        return Residue;
    }
    if (isOnBits(op)) {
        return left == Residue || right == Residue ? Residue : Bits;
    }
    if (op >= Op::LeadingDigit) {
        return op < Op::Truth && operationOf(op).isSmall ? Tally : Size;
    }
    return left == Constant || right == Size ? right : left;
}

Shape shapeOf(const Formula& formula) {
    if (formula.arguments.empty()) {
        return formula.op == Op::Number ? Constant : Size;
    }
    return shapeOf(formula.op, shapeOf(formula[0]), shapeOf(formula.arguments.back()));
}

int surchargeOf(Op op, Shape only) { return only == Size || (op == Op::IsOdd && only != Residue) ? 0 : 4; }

int surchargeOf(Op op, Shape left, Shape right) {
    if (left == Constant || right == Constant) {
        return surchargeWithConstant(op, left == Constant ? right : left);
    }
    const bool adds = op == Op::Add || op == Op::Subtract || op == Op::Xor;
    if ((left == Size && right == Size) || (op == Op::Xor && (left == Bits || right == Bits))) {
        return 0;
    }
    if (left == right) {
        return adds || op == Op::Equal ? 1 : 4;
    }
    return adds ? 2 : largestSurcharge;
}

}  // namespace nimscope::patterns
