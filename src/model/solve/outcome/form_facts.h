#pragma once

#include <deque>

#include "model/solve/outcome/fingerprint.h"
#include "model/values/form_table.h"

namespace nimscope {

// Two whole multiples of 1/Span::unit that a number lies between. They serve only to cut a search short, so a span
// that is wider than it need be costs time and never truth.
struct Span {
    static constexpr Wide unit = 1 << 24;

    Wide low = 0;
    Wide high = 0;

    [[nodiscard]] static Span of(const Number& number);
    [[nodiscard]] Span forPlayer(Player player) const { return player == Player::Left ? *this : Span{-high, -low}; }
    Span operator+(const Span& other) const { return {low + other.low, high + other.high}; }
};

// What the search for the winner asks again and again about the forms of one table.
class FormFacts : Pinned {
public:
    struct Facts {
        // The form is a leaf plus a core, which is 0 or has stops that are equal and opposite.
        FormId leaf = FormTable::zero;
        FormId core = FormTable::zero;
        bool isNumber = false;
        std::uint32_t weight = 0;  // the positions in its tree, but no more than a million
        Fingerprint print = 0;
        std::array<Span, 2> stops;  // by who starts, in that player's favour
    };
    struct Heat {
        Span mean;
        Wide temperature = 0;  // or more
    };

    explicit FormFacts(FormTable& table) : table_(table) {}

    // The reference lasts as long as this object.
    [[nodiscard]] const Facts& of(FormId form) {
        return form < places_.size() && places_[form] != nullptr ? *places_[form] : learn(form);
    }
    [[nodiscard]] Heat heatOf(FormId form);
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Shape {
        Fingerprint print = 0;  // unlike that of the Facts, it does not follow the sign
        std::uint32_t weight = 0;
    };

    const Facts& learn(FormId form);
    Shape shapeOf(FormId form);

    FormTable& table_;
    std::deque<Facts> facts_;
    std::vector<const Facts*> places_;
    tsl::robin_map<std::uint64_t, Shape, WordHash> shapes_;
    tsl::robin_map<std::uint64_t, Heat, WordHash> heats_;
};

}  // namespace nimscope
