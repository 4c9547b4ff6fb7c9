#include "model/solve/outcome/form_facts.h"

#include "model/values/thermograph.h"

namespace nimscope {

// Three times a number is a sum of powers of two, in which all that follow one are less than half of it.
Span Span::of(const Number& number) {
    constexpr std::int64_t unitBits = 24;
    constexpr std::int64_t largestExponent = 70;
    static_assert(unit == 1 << unitBits);
    Wide tripled = 0;
    Wide doubt = 0;
    for (const auto [exponent, coefficient] : number.tripledDigits()) {
        if (exponent > largestExponent) {
            // No sum of a few thousand modest ends can outweigh an endless one.
            constexpr Wide modest = Wide{1} << (largestExponent + unitBits - 2);
            constexpr Wide endless = modest << 20U;
            return coefficient > 0 ? Span{modest, endless} : Span{-endless, -modest};
        }
        if (exponent < -unitBits) {
            doubt = 1;
            break;
        }
        tripled += coefficient * (Wide{1} << (exponent + unitBits));
    }
    return {(tripled / 3) - doubt, (tripled / 3) + doubt};
}

FormFacts::Shape FormFacts::shapeOf(FormId form) {
    if (const auto known = shapes_.find(form); known != shapes_.end()) {
        return known->second;
    }
    table_.tick();
    Shape shape{1, 1};
    if (const std::optional<Leaf> leaf = table_.leafOf(form)) {
        shape.print = scrambled(scrambled(DoubleWord{leaf->nimber} + 2) + leaf->ups);
        for (const auto [exponent, coefficient] : leaf->number.tripledDigits()) {
            shape.print = scrambled(shape.print + (Wide{exponent} * 4) + coefficient);
        }
    } else {
        constexpr std::uint32_t heaviest = 1'000'000;
        for (const Player player : bothPlayers) {
            for (const FormId option : table_.options(form, player)) {
                const Shape below = shapeOf(option);
                shape.print += scrambled(~below.print);
                shape.weight = std::min(shape.weight + below.weight, heaviest);
            }
            shape.print = scrambled(shape.print);
        }
    }
    return shapes_[form] = shape;
}

const FormFacts::Facts& FormFacts::learn(FormId form) {
    const FormId negative = table_.negate(form);
    const Number left = table_.stop(form, Player::Left);
    const Number right = table_.stop(form, Player::Right);
    const Shape shape = shapeOf(form);
    Facts facts{.leaf = form, .weight = shape.weight, .stops = {Span::of(left), Span::of(-right)}};
    if (form != FormTable::zero) {
        facts.print = shape.print - (negative == form ? 0 : shapeOf(negative).print);
    }
    if (const std::optional<Leaf> leaf = table_.leafOf(form)) {
        facts.isNumber = leaf->ups == 0 && leaf->nimber == 0;
    } else {
        facts.leaf = table_.leaf({(left + right).scaled(-1)});
        facts.core = table_.add(form, table_.negate(facts.leaf));
    }
    places_.resize(std::max<std::size_t>(places_.size(), form + 1));
    return *(places_[form] = &facts_.emplace_back(facts));
}

FormFacts::Heat FormFacts::heatOf(FormId form) {
    const std::array<Span, 2>& stops = of(form).stops;
    if (stops[0].high + stops[1].high == 0) {
        return {stops[0]};
    }
    if (const auto known = heats_.find(form); known != heats_.end()) {
        return known->second;
    }
    const Thermograph thermograph = thermographOf(table_.valueOf(form));
    return heats_[form] = {Span::of(thermograph.mean), std::max<Wide>(Span::of(thermograph.temperature).high, 0)};
}

std::size_t FormFacts::bytes() const {
    return (facts_.size() * sizeof(Facts)) + (places_.capacity() * sizeof(const Facts*)) +
           (shapes_.bucket_count() * 64) + (heats_.bucket_count() * 80);
}

}  // namespace nimscope
