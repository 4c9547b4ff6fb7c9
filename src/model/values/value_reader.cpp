#include "model/values/value_reader.h"

#include <algorithm>

#include "model/support/big_integer.h"
#include "model/values/brace_groups.h"
#include "model/values/copies.h"
#include "model/values/form_table.h"
#include "model/values/loopy/loopy_reader.h"
#include "model/values/operator_reader.h"
#include "model/values/powers.h"
#include "model/values/products.h"
#include "model/values/sizes.h"

namespace nimscope {
namespace {

bool isDigit(char32_t character) { return character >= U'0' && character <= U'9'; }

bool acceptSwitch(Scanner& scanner) {
    Scanner ahead = scanner.here();
    if (ahead.accept(U'±') || (ahead.accept(U'+') && ahead.peekAdjacent() == U'-' && ahead.accept(U'-'))) {
        scanner = ahead;
        return true;
    }
    return false;
}

bool atSwitch(Scanner scanner) { return acceptSwitch(scanner); }

// A count that a letter may follow, as in 1/2^40v.
std::uint64_t readBareCount(Scanner& scanner, std::uint64_t limit) {
    const Scanner start = scanner.here();
    const std::string digits = scanner.readDigits();
    if (mpz_class(digits, 10) > toBig(limit)) {
        start.fail(whyNotACount(digits, limit), digits.size());
    }
    return toInt64(mpz_class(digits, 10));
}

Number readFraction(Scanner& scanner) {
    mpz_class numerator(scanner.readDigits(), 10);
    if (scanner.peekAdjacent() == U'.') {
        scanner.fail(phrase("Notation", "a value is written as a fraction such as 3/4, without a decimal point"),
                     1);
    }
    if (!scanner.accept(U'/')) {
        return Number::fraction(numerator, 0);
    }
    const Scanner start = scanner.here();
    if (!scanner.atDigit()) {
        scanner.failExpecting(phrase("Notation", "a denominator"));
    }
    mpz_class denominator(scanner.readDigits(), 10);
    // In 1/2^ and 1/2^*, the caret is an up.
    if (Scanner ahead = scanner; denominator == 2 && ahead.accept(U'^') && ahead.atDigit()) {
        scanner = ahead;
        return Number::fraction(numerator, static_cast<std::int64_t>(readBareCount(scanner, limits::count)));
    }
    if (denominator != 0) {
        const mpz_class common = gcd(numerator, denominator);
        numerator /= common;
        denominator /= common;
    }
    if (mpz_popcount(denominator.get_mpz_t()) != 1) {
        start.failExpecting(phrase("Notation", "a denominator that is a power of two"));
    }
    return Number::fraction(numerator, static_cast<std::int64_t>(mpz_scan1(denominator.get_mpz_t(), 0)));
}

// What one arrow counts, or 0.
int upsOf(char32_t arrow) {
    constexpr std::u32string_view arrows = U"⇓↓v^↑⇑";
    constexpr std::array ups{-2, -1, -1, 1, 1, 2};
    const std::size_t index = arrows.find(arrow);
    return index == std::u32string_view::npos ? 0 : ups[index];
}

std::int64_t readUps(Scanner& scanner) {
    const char32_t arrow = scanner.peek();
    std::int64_t count = 0;
    do {
        scanner.accept(arrow);
        ++count;
    } while (scanner.peekAdjacent() == arrow);
    if (count == 1 && std::abs(upsOf(arrow)) == 1 && isDigit(scanner.peekAdjacent())) {
        count = static_cast<std::int64_t>(readBareCount(scanner, limits::count));
    }
    return count * upsOf(arrow);
}

bool isFunction(const std::string& name) {
    return name == "tiny" || name == "miny" || name == "pow" || name == "powto";
}

Value gameOf(const Value& left, const Value& right) { return Value::fromOptions({&left, 1}, {&right, 1}); }

class ValueReader {
public:
    ValueReader(Scanner& scanner, const GameReader& readGame) : scanner_(scanner), readGame_(readGame) {}

    Value readTerm(Signs signs) {
        // Each level may add brackets and a switch, which a printed value of the greatest depth can have.
        if (++depth_ > (2 * limits::depth) + 2) {
            scanner_.here().fail(nestedTooDeeply(), 1, Error::Kind::Limit);
        }
        Value value = acceptSwitch(scanner_) ? readSwitch() : readParts(signs.negative);
        --depth_;
        return signs.subtracted ? -value : value;
    }

private:
    using Group = BraceGroup<Value>;

    Value readSum() {
        ValueSum sum;
        bool first = true;
        do {
            sum.add(readTerm(readSigns(scanner_, !std::exchange(first, false))));
        } while (scanner_.peek() == U'+' || scanner_.peek() == U'-' || scanner_.peek() == U'±');
        return std::move(sum).total();
    }

    Value readBracketed() {
        scanner_.expect(U'(');
        Value value = readSum();
        scanner_.expect(U')');
        return value;
    }

    // A head, such as a number or a game in braces, and whatever is written on after it.
    Value readParts(bool negative) {
        if (const std::optional<std::uint64_t> copies = readCopies(scanner_)) {
            return copiesOf(readTerm({negative, false}), Number(*copies));
        }
        std::optional<Value> head;
        if (atOperator(scanner_, readGame_)) {
            // Each takes far more of the stack than a level of braces.
            if (constexpr std::size_t deepest = 100; ++operators_ > deepest) {
                scanner_.here().fail(phrase("Notation", "operators can be nested at most %1 deep").with(deepest), 1,
                                     Error::Kind::Limit);
            }
            head = readOperator(scanner_, [this] { return readSum(); });
            --operators_;
        } else if (!atValue(scanner_)) {
            return negative ? -readGame() : readGame();
        } else if (scanner_.atDigit()) {
            head = Value{readFraction(scanner_), {}};
        } else if (scanner_.peek() == U'(') {
            head = readBracketed();
        } else if (scanner_.peek() == U'{') {
            head = gameFrom(readGroups());
        } else if (Scanner ahead = scanner_; ahead.readName() == "c") {
            (scanner_ = ahead).expect(U'(');
            head = Value{Number::convergent(static_cast<std::int64_t>(scanner_.readCount())), {}};
            scanner_.expect(U')');
        }
        const Value tail = readTail();
        if (!head) {
            return negative ? -tail : tail;
        }
        return (negative ? -*head : *head) + tail;
    }

    Value readGame() {
        if (operators_ > 0 && loopy::atTerm(scanner_)) {
            scanner_.here().fail(
                phrase("Notation", "an operator needs a game that must end, and this one is loopy"), 1);
        }
        if (!readGame_.read || Scanner(scanner_).readName().empty()) {
            scanner_.failExpecting(phrase("Notation", "a value such as 3/4"));
        }
        return readGame_.read(scanner_);
    }

    Value readTail() {
        Value tail;
        if (upsOf(scanner_.peek()) != 0) {
            tail.ups = readUps(scanner_);
            if (const char32_t opening = scanner_.peekAdjacent();
                std::abs(tail.ups) == 1 && (opening == U'[' || opening == U'<')) {
                scanner_.accept(opening);
                tail = readPowerOf(tail, opening == U'[', scanner_.here());
                scanner_.expect(opening == U'[' ? U']' : U'>');
            }
        }
        if (Scanner ahead = scanner_; isFunction(ahead.readName())) {
            tail = tail + readFunction();
        }
        if (scanner_.accept(U'*')) {
            tail.nimber = tail.nimber + Nimber{scanner_.atDigit() ? scanner_.readCount(largestNimber) : 1};
        }
        return tail;
    }

    Value readFunction() {
        const std::string name = scanner_.readName();
        if (name == "tiny" || name == "miny") {
            const Value tiny = gameOf({}, gameOf({}, -readBracketed()));
            return name == "tiny" ? tiny : -tiny;
        }
        scanner_.expect(U'(');
        const Scanner start = scanner_.here();
        const Value base = readSum();
        scanner_.expect(U',');
        Value value = readPowerOf(base, name == "powto", start);
        scanner_.expect(U')');
        return value;
    }

    // Reads the exponent. An error about the power is placed at `start`.
    Value readPowerOf(const Value& base, bool summed, const Scanner& start) {
        Scanner ahead = scanner_;
        const Number exponent = !ahead.readDigits().empty() && ahead.peek() == U'/'
                                    ? readFraction(scanner_)
                                    : Number(scanner_.readCount(limits::depth));
        const std::optional<Value> value = summed ? powerSum(base, exponent) : power(base, exponent);
        if (!value) {
            start.fail(phrase("Notation", "a power needs a game such as ^ or v, and an exponent of 1 or more"), 1);
        }
        return *value;
    }

    // Either ±G, or ±{G, H, ...} for {G, H, ... | -G, -H, ...}.
    Value readSwitch() {
        std::vector<Value> left;
        Value tail;
        if (scanner_.peek() == U'{') {
            const std::vector<Group> groups = readGroups();
            left = groups.size() == 1 ? groups.front().options : std::vector{gameFrom(groups)};
            tail = readTail();
        } else {
            left = {readTerm({})};
        }
        std::vector<Value> right;
        std::ranges::transform(left, std::back_inserter(right), std::negate());
        return Value::fromOptions(left, right) + tail;
    }

    std::vector<Group> readGroups() {
        return readBraceGroups<Value>(scanner_, [this] { return readSum(); });
    }

    // A side that has bars of its own is one option.
    [[nodiscard]] Value gameFrom(std::span<const Group> groups, std::size_t depth = 0) const {
        const std::size_t leftSize = groupsOfLeft(groups);
        if (depth > limits::depth) {
            groups[leftSize - 1].barsAt.fail(nestedTooDeeply(), 1, Error::Kind::Limit);
        }
        const auto sideOf = [&](std::span<const Group> side) {
            return side.size() == 1 ? side.front().options : std::vector{gameFrom(side, depth + 1)};
        };
        const std::vector<Value> left = sideOf(groups.first(leftSize));
        return Value::fromOptions(left, sideOf(groups.subspan(leftSize)));
    }

    Scanner& scanner_;
    const GameReader& readGame_;
    std::size_t depth_ = 0;
    std::size_t operators_ = 0;  // whose brackets are open
};

// What stands in the place of a sign often shows what was meant.
Message signBetweenTerms(Scanner& scanner) {
    if (scanner.atDigit() || scanner.peek() == U',') {
        return phrase("Notation", "\"+\" or \"-\" between terms (a row of piles is written stones(1,0,2))");
    }
    if (scanner.peek() == U'.' || scanner.peek() == U':') {
        return phrase("Notation",
                      "\"+\" or \"-\" between terms (an operator is written Cool(G,1) or Ordinal(G,H))");
    }
    return scanner.peek() == U'*'
               ? phrase("Notation",
                        "\"+\" or \"-\" between terms (copies are written 5*G, and a sum with * is G + *)")
               : phrase("Notation", "\"+\" or \"-\" between terms");
}

}  // namespace

Signs readSigns(Scanner& scanner, bool required) {
    if (atSwitch(scanner)) {
        return {};
    }
    const bool plus = scanner.accept(U'+');
    const bool minus = !plus && scanner.accept(U'-');
    if (!required) {
        return {false, minus};
    }
    if (!plus && !minus) {
        scanner.failExpecting(signBetweenTerms(scanner));
    }
    return {minus, scanner.accept(U'-')};
}

bool atValue(Scanner& scanner) {
    Scanner ahead = scanner.here();
    const char32_t first = ahead.peek();
    if (isDigit(first) || first == U'*' || first == U'{' || first == U'(' || atSwitch(ahead)) {
        return true;
    }
    const std::string name = ahead.readName();
    return name == "c" || isFunction(name) ||
           (upsOf(first) != 0 && name.find_first_not_of("v0123456789") == std::string::npos);
}

bool atOperator(const Scanner& scanner, const GameReader& games) {
    return atOperatorName(scanner) && !(games.hasGame && games.hasGame(Scanner(scanner).readName()));
}

bool startsAValue(std::string_view text) {
    Scanner scanner(text);
    static_cast<void>(readSigns(scanner, false));
    return atValue(scanner) || atOperator(scanner);
}

Value readValue(Scanner& scanner, Signs signs, const GameReader& readGame) {
    return ValueReader(scanner, readGame).readTerm(signs);
}

}  // namespace nimscope
