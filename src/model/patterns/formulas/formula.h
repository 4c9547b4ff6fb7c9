#pragma once

#include "model/boards/scripted/items.h"
#include "model/support/wide.h"

// The language in which every guessed rule is held. One tree is evaluated, measured, worded and written as code.
namespace nimscope::patterns {

// operations.cpp has a row for each, in this order.
enum class Op : std::uint8_t {
    // Leaves. `number` is the constant, or says which count or parameter.
    Number,
    Letter,
    Count,
    Parameter,
    Member,  // the item that the nearest Map is at
    // Of two numbers. Quotients round down, and a divisor must be positive.
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Xor,
    BitAnd,
    BitOr,
    Min,
    Max,
    Distance,
    Gcd,
    // Of a number and a base.
    LeadingDigit,
    DigitSum,
    TrailingZeros,
    LowestPlace,
    LowestDigit,
    DigitLength,
    DigitCount,  // and a digit
    // Of one number, which must not be negative.
    Popcount,
    Lowbit,
    OddPart,
    Twos,
    BitLength,
    Highbit,
    Root,
    TriangularRoot,
    Golden,
    LeastFibonacci,
    LeastPrime,
    PrimeFactors,
    DistinctPrimes,
    // Conditions.
    Truth,
    Equal,
    Unequal,
    Less,
    AtLeast,
    Greater,
    AtMost,
    IsOdd,
    IsEven,
    IsPrime,
    IsPowerOfTwo,
    IsSquare,
    IsTriangular,
    IsFibonacci,
    IsPower,  // of a base
    Among,    // a number, and Numbers
    Not,
    And,
    Or,
    Same,
    // Of one list. Each is 0 for an empty one.
    Length,
    Sum,
    XorAll,
    Least,
    Greatest,
    GcdAll,
    First,
    Last,
    Middle,
    Leading,
    Mismatches,
    Rows,
    Columns,
    // Lists.
    Whole,    // the list, word or grid that is typed
    Numbers,  // constants, in `table`
    Gather,   // its arguments
    Sorted,
    Reversed,
    OddPlaces,
    EvenPlaces,
    Rest,
    Gaps,
    Distinct,
    Runs,
    Blocks,
    Places,
    BitColumns,
    Map,  // a list, and what each Member becomes
    // Of a grid and a letter.
    RowsOf,
    ColumnsOf,
    DiagonalsOf,
    // Others.
    At,    // Numbers, and an index from 0
    If,    // a condition, and two results
    Self,  // the function that this stands in, for another first count
    Call,  // a number, and a function that has it as its only count
};

[[nodiscard]] constexpr bool isFold(Op op) { return op >= Op::Length && op <= Op::Columns; }

struct Formula {
    Op op = Op::Number;
    std::vector<Formula> arguments = {};
    Item number = 0;
    Items table = {};

    [[nodiscard]] const Formula& operator[](std::size_t index) const { return arguments[index]; }
    [[nodiscard]] bool is(Op leaf, Item value) const { return op == leaf && number == value; }
    [[nodiscard]] bool has(Op wanted) const;
    [[nodiscard]] bool isCondition() const;

    bool operator==(const Formula& other) const;
};

// What a formula's leaves are called.
struct Naming {
    StateType typed;
    // Empty unless they vary.
    std::vector<std::string> parameters = {};
    // Whether a count, an item or a parameter may be below 0.
    bool hasNegatives = false;
    bool mayDraw = false;
    // If there are any, the entries of a table only index these texts.
    std::vector<std::string> labels = {};

    // A name for a list's item that is no other name.
    [[nodiscard]] std::string memberName() const;
};

[[nodiscard]] inline Formula leaf(Op op, Item number = 0) { return {op, {}, number}; }
[[nodiscard]] inline Formula constant(Item number) { return leaf(Op::Number, number); }
[[nodiscard]] inline Formula truth(bool holds) { return leaf(Op::Truth, holds ? 1 : 0); }
[[nodiscard]] inline Formula numbers(Items table) { return {Op::Numbers, {}, 0, std::move(table)}; }
[[nodiscard]] Formula make(Op op, Formula only);
[[nodiscard]] Formula make(Op op, Formula left, Formula right);
[[nodiscard]] Formula make(Op op, Formula left, Item right);

// These leave out what changes nothing, such as a factor of 1.
[[nodiscard]] Formula plus(Formula sum, Item factor, Formula term);
[[nodiscard]] Formula plus(Formula sum, Item number);
[[nodiscard]] Formula negationOf(Formula condition);
// A choice between conditions becomes And, Or or Same where it can.
[[nodiscard]] Formula choice(Formula condition, Formula then, Formula otherwise);
// Applies a function of one count to each item of a list.
[[nodiscard]] Formula appliedToEach(const Formula& function, Formula list);

// How long a description is, in units of about two bits.
[[nodiscard]] int lengthOf(const Formula& formula);
[[nodiscard]] int lengthOfNumber(Item number);

// No result is further from 0 than its bound, nor is a list's item, while the counts are within the limits.
[[nodiscard]] Wide boundOf(Op op, Wide left, Wide right);
[[nodiscard]] Wide boundOf(const Formula& formula);
// Up to this, a number and its double fit in 64 bits.
inline constexpr Wide narrowBound = (Wide{1} << 62U) - 1;

}  // namespace nimscope::patterns
