#include "model/values/sizes.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope {
namespace {

Number birthdayOf(const Leaf& leaf) {
    const std::int64_t shift = leaf.number.denominatorShift();
    const Number ofNumber = floorOf(leaf.number.abs()) + Number(shift == 0 ? 0 : shift + 1);
    // Each move takes an up away and turns the nimber's last bit. Only ↑∗ has an option, ∗, beside that line.
    const auto ups = static_cast<std::uint64_t>(std::abs(leaf.ups));
    const std::uint64_t last = ups == 0 ? leaf.nimber : std::max<std::uint64_t>(leaf.nimber ^ (ups % 2), 1);
    return ofNumber + Number(Wide{ups} + last);
}

}  // namespace

Number withinLimit(Number number) {
    if (number.denominatorShift() > static_cast<std::int64_t>(limits::count)) {
        throw pastLimit(phrase("Forms", "a denominator can be at most 2^%1").with(limits::count));
    }
    return number;
}

Nimber withinLimit(Nimber nimber) {
    if (nimber.size > largestNimber) {
        throw pastLimit(phrase("Forms", "a nimber can be at most %1").with(largestNimber));
    }
    return nimber;
}

Number floorOf(const Number& number) {
    // The digits below the point are worth less than 1, so the others put the answer within a step.
    const std::span<const Power> digits = number.tripledDigits();
    const auto point = std::ranges::find_if(digits, [](const Power& digit) { return digit.exponent < 0; });
    Number whole = Number::fraction((scaledSum({digits.begin(), point}, 0) / 3) + 1, 0);
    while (whole > number) {
        whole = whole - Number(1);
    }
    return whole;
}

Number birthdayOf(const Value& value) {
    const Value whole = value.canonical();
    if (whole.forms.empty()) {
        return birthdayOf(Leaf{whole.number, whole.ups, whole.nimber.size});
    }
    std::vector<Number> birthdays;
    for (const Form::Node& node : whole.forms.front().form->nodes) {
        if (birthdays.size() % 256 == 255) {
            JobScope::check();
        }
        Number latest;
        for (const std::vector<std::uint32_t>& side : node.options) {
            for (const std::uint32_t option : side) {
                latest = std::max(latest, birthdays[option]);
            }
        }
        birthdays.push_back(node.isLeaf() ? birthdayOf(node.leaf) : latest + Number(1));
    }
    return birthdays.back();
}

}  // namespace nimscope
