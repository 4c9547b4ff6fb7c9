#include "model/values/value_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/support/big_integer.h"
#include "model/support/error.h"
#include "model/support/job.h"
#include "model/values/thermograph.h"

namespace nimscope {
namespace {

// The largest k for which a denominator 2^k is written out in digits: in files, and for people.
constexpr std::int64_t exactShift = 64;
constexpr std::int64_t briefShift = 20;
constexpr std::size_t briefLength = 56;
constexpr std::size_t briefFormLength = 72;
constexpr auto largestIndex = static_cast<std::int64_t>(limits::count);

// Appends " + m/2^k" or " - m/2^k", reduced.
void appendFraction(std::string& text, mpz_class numerator, std::int64_t shift, std::int64_t plainShift) {
    if (numerator == 0) {
        return;
    }
    const auto twos = std::min(static_cast<std::int64_t>(mpz_scan1(numerator.get_mpz_t(), 0)), shift);
    numerator >>= bitIndex(twos);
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
    std::int64_t owed = 0;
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
        int copies = 0;
        if (residue % 3 != 0) {
            copies = (residue - unit) % 3 == 0 ? 1 : -1;
        }
        owed += copies;
        if (rest.size() <= maxLength) {
            if (copies != 0) {
                rest += fmt::format(" {} c({})", copies > 0 ? '+' : '-', d);
            }
            appendFraction(rest, (scaledSum(cluster, shift) - toBig(Wide{copies} * unit)) / 3, shift, plainShift);
        }
    }
    const std::int64_t shift = lead.empty() ? 0 : std::max<std::int64_t>(0, -lead.back().exponent);
    std::string text;
    appendFraction(text, (scaledSum(lead, shift) - (toBig(Wide{2} * owed) << bitIndex(shift))) / 3, shift,
                   plainShift);
    text += rest;
    if (text.empty()) {
        return "0";
    }
    return withoutLeadingOperator(std::move(text));
}

std::string spellUps(std::int64_t ups) {
    const char arrow = ups > 0 ? '^' : 'v';
    return std::abs(ups) <= 2 ? std::string(std::abs(ups), arrow) : arrow + std::to_string(std::abs(ups));
}

std::string withTail(std::string number, std::int64_t ups, std::uint64_t nimber) {
    if (nimber >= uncomputedNimber.size) {
        return "*?";
    }
    const std::string star = nimber == 1 ? "*" : fmt::format("*{}", nimber);
    std::string tail = spellUps(ups) + (nimber == 0 ? "" : star);
    if (tail.empty() || number == "0") {
        return tail.empty() ? number : tail;
    }
    if (ups > 2 && number.ends_with("/2") && number.find(' ') == std::string::npos) {
        return '(' + number + ')' + tail;  // 1/2^3 would be an eighth
    }
    return number + (number.find_first_of(" c^") == std::string::npos ? "" : " + ") + tail;
}

std::string cutShort(std::string text, std::size_t maxLength) {
    if (text.size() > maxLength) {
        const std::size_t gap = text.rfind(' ', maxLength);
        text.resize(std::min(gap, maxLength));
        const bool afterTerm = gap != std::string::npos && !text.ends_with('+') && !text.ends_with('-');
        text += afterTerm ? " + ..." : " ...";
    }
    return text;
}

// Numbers are cut short past `maxLength`. A form is only stopped somewhere past it.
std::string spell(const Value& value, std::size_t maxLength, std::int64_t plainShift) {
    const auto spellLeaf = [=](const Leaf& leaf) {
        return withTail(cutShort(spell(leaf.number, maxLength, plainShift), maxLength), leaf.ups, leaf.nimber);
    };
    Value inside = value.settled();
    if (inside.forms.empty()) {
        return spellLeaf({inside.number, inside.ups, inside.nimber.size});
    }
    // Inside the braces, a long number would be repeated in every option, and ∗n could make n options.
    constexpr std::uint64_t largestNimberInside = 128;
    Leaf outside;
    if (inside.stop(Player::Left).denominatorShift() > plainShift) {
        outside.number = thermographOf(inside).mean;
        inside.number = inside.number - outside.number;
    }
    if (inside.nimber.size > largestNimberInside) {
        outside.nimber = std::exchange(inside.nimber.size, 0);
    }
    const std::string form = spellForm(*inside.canonical().forms.front().form, spellLeaf, maxLength);
    return outside == Leaf() ? form : spellLeaf(outside) + " + " + form;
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

std::optional<std::string> toTextIfPossible(const Value& value) {
    std::string text = spell(value, value.forms.empty() ? std::string::npos : limits::formText, exactShift);
    return value.isComputed() && (value.forms.empty() || text.size() <= limits::formText)
               ? std::optional(std::move(text))
               : std::nullopt;
}

std::string toText(const Value& value) {
    if (std::optional<std::string> text = toTextIfPossible(value); text || !value.isComputed()) {
        return std::move(text).value_or("*?");
    }
    throw pastLimit(
        phrase("Forms", "this canonical form would take more than %1 characters to write").with(limits::formText));
}

std::string toText(std::partial_ordering order) {
    if (order == std::partial_ordering::unordered) {
        return "||";
    }
    if (std::is_eq(order)) {
        return "=";
    }
    return std::is_lt(order) ? "<" : ">";
}

char toLetter(Outcome outcome) { return "LRNPD"[static_cast<std::size_t>(outcome)]; }

Message brief(const Value& value) {
    // Bars and braces are put in afterwards, so a form's start is right only if it is spelled well past the cut.
    std::string text = spell(value, value.forms.empty() ? briefLength : 4000, briefShift);
    if (!value.forms.empty() && text.size() > briefFormLength) {
        text.resize(briefLength);
        text += " ...";
    }
    return math(std::move(text));
}

Message briefIfQuick(const Value& value) {
    const Job job = value.forms.empty() ? Job() : Job::brief();
    const JobScope scope(job);
    try {
        return brief(value);
    } catch (const Cancelled&) {
        return math("...");
    } catch (const Error&) {
        return math("...");
    }
}

Message brief(const Number& number) { return brief(Value{number, {}}); }

}  // namespace nimscope
