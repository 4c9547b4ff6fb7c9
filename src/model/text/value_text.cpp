#include "model/text/value_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/support/limits.h"

namespace nimscope {
namespace {

// The largest k for which a denominator 2^k is written out in digits: in files, and for people.
constexpr std::int64_t exactShift = 64;
constexpr std::int64_t briefShift = 20;
constexpr std::size_t briefLength = 56;
constexpr auto largestIndex = static_cast<std::int64_t>(limits::count);

// Appends " + m/2^k" or " - m/2^k", reduced.
void appendFraction(std::string& text, mpz_class numerator, std::int64_t shift, std::int64_t plainShift) {
    if (numerator == 0) {
        return;
    }
    const auto twos = std::min(static_cast<std::int64_t>(mpz_scan1(numerator.get_mpz_t(), 0)), shift);
    numerator >>= static_cast<mp_bitcnt_t>(twos);
    shift -= twos;
    text += numerator < 0 ? " - " : " + ";
    text += mpz_class(abs(numerator)).get_str();
    if (shift > plainShift) {
        text += fmt::format("/2^{}", shift);
    } else if (shift > 0) {
        text += '/' + toDecimal(Wide{1} << shift);
    }
}

// Takes the digits that share one fraction: those down to 2^floor, and close followers.
std::span<const Power> takeCluster(std::span<const Power>& digits, std::int64_t floor) {
    std::size_t size = 0;
    for (; size < digits.size(); ++size) {
        const std::int64_t exponent = digits[size].exponent;
        const bool follows = size > 0 && digits[size - 1].exponent - exponent <= 16 && exponent >= floor - 192;
        if (exponent < floor && !follows) {
            break;
        }
    }
    const std::span<const Power> cluster = digits.first(size);
    digits = digits.subspan(size);
    return cluster;
}

// The digits spell three times the number, so a cluster need not divide by 3. Where it does not, the
// tail of one c(d) makes up the difference, and the 2/3 that comes with it is owed by the first cluster.
std::string spell(const Number& number, std::size_t maxLength, std::int64_t plainShift) {
    std::span<const Power> digits = number.tripledDigits();
    const std::span<const Power> lead = takeCluster(digits, -plainShift);
    std::string rest;
    long owed = 0;
    while (!digits.empty()) {
        const std::span<const Power> cluster = takeCluster(digits, digits.front().exponent);
        const std::int64_t shift = -cluster.back().exponent;
        const std::int64_t d = std::min(shift + 1, largestIndex);
        const Power tail = convergentTail(d);
        const std::int64_t unit = tail.coefficient * (std::int64_t{1} << (tail.exponent + shift));
        std::int64_t residue = 0;  // of the cluster, mod 3
        for (const Power& digit : cluster) {
            residue += (digit.exponent + shift) % 2 == 0 ? digit.coefficient : -digit.coefficient;
        }
        long copies = 0;
        if (residue % 3 != 0) {
            copies = (residue - unit) % 3 == 0 ? 1 : -1;
        }
        owed += copies;
        if (rest.size() <= maxLength) {
            if (copies != 0) {
                rest += fmt::format(" {} c({})", copies > 0 ? '+' : '-', d);
            }
            appendFraction(rest, (scaledSum(cluster, shift) - (copies * unit)) / 3, shift, plainShift);
        }
    }
    const std::int64_t shift = lead.empty() ? 0 : std::max<std::int64_t>(0, -lead.back().exponent);
    std::string text;
    appendFraction(text, (scaledSum(lead, shift) - (mpz_class(2 * owed) << static_cast<mp_bitcnt_t>(shift))) / 3,
                   shift, plainShift);
    text += rest;
    if (text.empty()) {
        return "0";
    }
    return withoutLeadingOperator(std::move(text));
}

std::string withNimber(std::string number, Nimber nimber) {
    if (nimber.size == 0) {
        return number;
    }
    if (nimber.size >= uncomputedNimber.size) {
        return "*?";
    }
    std::string star = nimber.size == 1 ? "*" : fmt::format("*{}", nimber.size);
    if (number == "0") {
        return star;
    }
    return number + (number.find_first_of(" c^") == std::string::npos ? "" : " + ") + star;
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
    if (denominator == 2 && scanner.accept(U'^')) {
        return Number::fraction(numerator, static_cast<std::int64_t>(scanner.readCount()));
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

}  // namespace

std::string withoutLeadingOperator(std::string terms) {
    if (terms.starts_with(" - ")) {
        terms[2] = '-';
        terms.erase(0, 2);
    } else {
        terms.erase(0, 3);
    }
    return terms;
}

std::string toText(const Number& number) { return spell(number, std::string::npos, exactShift); }

std::string toText(const Value& value) { return withNimber(toText(value.number), value.nimber); }

std::string toText(std::partial_ordering order) {
    if (order == std::partial_ordering::unordered) {
        return "||";
    }
    if (std::is_eq(order)) {
        return "=";
    }
    return std::is_lt(order) ? "<" : ">";
}

char toLetter(Outcome outcome) { return "LRNP"[static_cast<std::size_t>(outcome)]; }

Message brief(const Value& value) {
    std::string text = spell(value.number, briefLength, briefShift);
    if (text.size() > briefLength) {
        const std::size_t gap = text.rfind(' ', briefLength);
        text.resize(std::min(gap, briefLength));
        const bool afterTerm = gap != std::string::npos && !text.ends_with('+') && !text.ends_with('-');
        text += afterTerm ? " + ..." : " ...";
    }
    return math(withNimber(text, value.nimber));
}

Message brief(const Number& number) { return brief(Value{number, {}}); }

bool atValue(Scanner& scanner) {
    Scanner ahead = scanner.here();
    return ahead.atDigit() || ahead.peek() == U'*' || ahead.readName() == "c";
}

Value readValue(Scanner& scanner) {
    Value value;
    if (scanner.atDigit()) {
        value.number = readFraction(scanner);
    } else if (scanner.readName() == "c") {
        scanner.expect(U'(');
        value.number = Number::convergent(static_cast<std::int64_t>(scanner.readCount()));
        scanner.expect(U')');
    }
    if (scanner.accept(U'*')) {
        // Counts are below 2^61, so this bound holds any xor of them and every nimber reads back.
        value.nimber.size = scanner.atDigit() ? scanner.readCount((std::uint64_t{1} << 61U) - 1) : 1;
    }
    return value;
}

}  // namespace nimscope
