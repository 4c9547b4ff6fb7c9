#include "model/patterns/formulas/operations.h"

#include <algorithm>

namespace nimscope::patterns {
namespace {

constexpr Operation call(Op op, int length, const char* code, const char* words = nullptr) {
    return {op, length, Binding::Call, {code, nullptr, nullptr, words}};
}

constexpr Operation counter(Op op, int length, const char* code, const char* words = nullptr) {
    return {op, length, Binding::Call, {code, nullptr, nullptr, words}, true};
}

constexpr Operation comparison(Op op, int length, std::array<const char*, 4> spellings) {
    return {op, length, Binding::Comparison, spellings};
}

// `@` stands for the C++ type of the arguments, and `$` for the name of a list's item.
constexpr std::array operations{
    call(Op::Number, 0, ""),
    call(Op::Letter, 1, ""),
    call(Op::Count, 2, ""),
    call(Op::Parameter, 2, ""),
    call(Op::Member, 0, "$"),
    Operation{Op::Add, 2, Binding::Sum, {"{0} + {1}"}},
    Operation{Op::Subtract, 2, Binding::Sum, {"{0} - {1}", nullptr, nullptr, "{0} − {1}"}},
    Operation{Op::Multiply, 3, Binding::Product, {"{0} * {1}", nullptr, nullptr, "{0}·{1}"}},
    Operation{Op::Divide, 2, Binding::Product, {"{0} / {1}", "{0} // {1}", "{0} // {1}", "⌊{0} / {1}⌋"}},
    Operation{Op::Modulo, 1, Binding::Product, {"{0} % {1}", nullptr, nullptr, "{0} mod {1}"}},
    Operation{Op::Xor, 3, Binding::Bits, {"{0} ^ {1}", nullptr, "{0} ~ {1}", "{0} xor {1}"}},
    Operation{Op::BitAnd, 4, Binding::Bits, {"{0} & {1}"}},
    Operation{Op::BitOr, 5, Binding::Bits, {"{0} | {1}"}},
    Operation{Op::Min,
              3,
              Binding::Call,
              {"std::min<@>({0}, {1})", "min({0}, {1})", "math.min({0}, {1})", "min({0}, {1})"}},
    Operation{Op::Max,
              3,
              Binding::Call,
              {"std::max<@>({0}, {1})", "max({0}, {1})", "math.max({0}, {1})", "max({0}, {1})"}},
    Operation{Op::Distance,
              3,
              Binding::Call,
              {"std::llabs({0} - {1})", "abs({0} - {1})", "math.abs({0} - {1})", "|{0} − {1}|"}},
    call(Op::Gcd, 4, "gcdOf({0}, {1})", "gcd({0}, {1})"),
    call(Op::LeadingDigit, 5, "leadingDigit({0}, {1})"),
    call(Op::DigitSum, 5, "digitSum({0}, {1})"),
    counter(Op::TrailingZeros, 5, "trailingZeros({0}, {1})"),
    call(Op::LowestPlace, 6, "lowestPlace({0}, {1})"),
    call(Op::LowestDigit, 6, "lowestDigit({0}, {1})"),
    counter(Op::DigitLength, 5, "digitLength({0}, {1})"),
    counter(Op::DigitCount, 4, "digitCount({0}, {1}, {2})"),
    counter(Op::Popcount, 4, "bitCount({0})", "popcount({0})"),
    Operation{Op::Lowbit, 4, Binding::Bits, {"{0} & -{0}", nullptr, nullptr, "lowbit({0})"}},
    call(Op::OddPart, 4, "oddPart({0})"),
    counter(Op::Twos, 4, "trailingZeros({0}, 2)", "ctz({0})"),
    counter(Op::BitLength, 4, "digitLength({0}, 2)", "bitLength({0})"),
    call(Op::Highbit, 5, "highbit({0})"),
    call(Op::Root, 5, "floorRoot({0})", "⌊√({0})⌋"),
    call(Op::TriangularRoot, 5, "triangularRoot({0})"),
    call(Op::Golden, 4, "timesPhi({0})", "⌊φ·{0}⌋"),
    call(Op::LeastFibonacci, 5, "leastFibonacci({0})"),
    call(Op::LeastPrime, 4, "leastPrime({0})"),
    Operation{Op::PrimeFactors,
              4,
              Binding::Call,
              {"primeFactors({0}, true)", "primeFactors({0}, True)", nullptr, "Ω({0})"},
              true},
    Operation{Op::DistinctPrimes,
              5,
              Binding::Call,
              {"primeFactors({0}, false)", "primeFactors({0}, False)", nullptr, "ω({0})"},
              true},
    call(Op::Truth, 0, ""),
    comparison(Op::Equal, 1, {"{0} == {1}", nullptr, nullptr, "{0} = {1}"}),
    comparison(Op::Unequal, 1, {"{0} != {1}", nullptr, "{0} ~= {1}", "{0} ≠ {1}"}),
    comparison(Op::Less, 1, {"{0} < {1}"}),
    comparison(Op::AtLeast, 1, {"{0} >= {1}", nullptr, nullptr, "{0} ≥ {1}"}),
    comparison(Op::Greater, 1, {"{0} > {1}"}),
    comparison(Op::AtMost, 1, {"{0} <= {1}", nullptr, nullptr, "{0} ≤ {1}"}),
    comparison(Op::IsOdd, 2, {"{0} % 2 != 0", "{0} % 2 == 1", "{0} % 2 == 1", "{0} mod 2 = 1"}),
    comparison(Op::IsEven, 2, {"{0} % 2 == 0", nullptr, nullptr, "{0} mod 2 = 0"}),
    call(Op::IsPrime, 4, "isPrime({0})"),
    call(Op::IsPowerOfTwo, 4, "isPower({0}, 2)"),
    call(Op::IsSquare, 5, "isSquare({0})"),
    call(Op::IsTriangular, 6, "isTriangular({0})"),
    call(Op::IsFibonacci, 5, "isFibonacci({0})"),
    call(Op::IsPower, 4, "isPower({0}, {1})"),
    comparison(Op::Among, 3, {"isAmong({0}, {1})", "{0} in {1}", nullptr, "{0} ∈ {1}"}),
    Operation{Op::Not, 0, Binding::Comparison, {"!{0}", "not {0}", "not {0}", "¬{0}"}},
    Operation{Op::And, 2, Binding::Logic, {"{0} && {1}", "{0} and {1}", "{0} and {1}", "{0} ∧ {1}"}},
    Operation{Op::Or, 2, Binding::Logic, {"{0} || {1}", "{0} or {1}", "{0} or {1}", "{0} ∨ {1}"}},
    Operation{Op::Same, 3, Binding::Bits, {"{0} == {1}", nullptr, nullptr, "{0} ⇔ {1}"}},
    Operation{Op::Length, 2, Binding::Call, {"(long long){0}.size()", "len({0})", "#{0}", "length({0})"}, true},
    Operation{Op::Sum, 2, Binding::Call, {"sumOf({0})", "sum({0})", nullptr, "sum({0})"}},
    call(Op::XorAll, 2, "xorOf({0})", "xor({0})"),
    call(Op::Least, 3, "minOf({0})", "min({0})"),
    call(Op::Greatest, 3, "maxOf({0})", "max({0})"),
    call(Op::GcdAll, 5, "gcdOfAll({0})", "gcd({0})"),
    call(Op::First, 4, "firstOf({0})", "first({0})"),
    call(Op::Last, 4, "lastOf({0})", "last({0})"),
    call(Op::Middle, 5, "middleOf({0})", "middle({0})"),
    counter(Op::Leading, 3, "leading({0})"),
    counter(Op::Mismatches, 6, "mismatches({0})"),
    counter(Op::Rows, 2, "rowCount({0})", "rows({0})"),
    counter(Op::Columns, 2, "columnCount({0})", "columns({0})"),
    call(Op::Whole, 0, ""),
    call(Op::Numbers, 0, ""),
    call(Op::Gather, 0, ""),
    Operation{Op::Sorted, 1, Binding::Call, {"sortedOf({0})", "sorted({0})", nullptr, "sorted({0})"}},
    Operation{Op::Reversed, 1, Binding::Call, {"reversedOf({0})", "{0}[::-1]", nullptr, "reversed({0})"}},
    Operation{Op::OddPlaces, 2, Binding::Call, {"everyOther({0}, 1)", "{0}[0::2]", nullptr, "oddPlaces({0})"}},
    Operation{Op::EvenPlaces, 2, Binding::Call, {"everyOther({0}, 2)", "{0}[1::2]", nullptr, "evenPlaces({0})"}},
    Operation{Op::Rest, 3, Binding::Call, {"withoutFirst({0})", "{0}[1:]"}},
    call(Op::Gaps, 2, "gaps({0})"),
    call(Op::Distinct, 3, "distinct({0})"),
    counter(Op::Runs, 3, "runLengths({0})"),
    counter(Op::Blocks, 1, "blockLengths({0})"),
    counter(Op::Places, 1, "places({0})"),
    counter(Op::BitColumns, 4, "bitColumns({0})"),
    Operation{Op::Map,
              0,
              Binding::Call,
              {"mapped({0}, [&](long long $) {{ return {1}; }})", "[{1} for $ in {0}]",
               "mapped({0}, function($) return {1} end)", "[{1} : $ ∈ {0}]"}},
    counter(Op::RowsOf, 1, "squares({0}, {1}, 1, 0)", "rowsOf({0}, {1})"),
    counter(Op::ColumnsOf, 1, "squares({0}, {1}, 0, 1)", "columnsOf({0}, {1})"),
    counter(Op::DiagonalsOf, 2, "squares({0}, {1}, 1, 1)", "diagonalsOf({0}, {1})"),
    Operation{Op::At, 3, Binding::Call, {"{0}[{1}]", nullptr, "{0}[{1} + 1]"}},
    Operation{Op::If, 2, Binding::Bits, {"{0} ? {1} : {2}", "{1} if {0} else {2}", "{0} and {1} or {2}"}},
    call(Op::Self, 3, ""),
    call(Op::Call, 0, ""),
};

static_assert(operations.back().op == Op::Call && std::ranges::is_sorted(operations, {}, &Operation::op) &&
              operations.size() == static_cast<std::size_t>(Op::Call) + 1);

}  // namespace

std::string_view Operation::spelling(Language language) const {
    const char* const own = spellings[static_cast<std::size_t>(language)];
    return own != nullptr ? own : spellings[0];
}

const Operation& operationOf(Op op) { return operations[static_cast<std::size_t>(op)]; }

}  // namespace nimscope::patterns
