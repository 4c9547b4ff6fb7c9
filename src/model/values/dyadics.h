#pragma once

#include <map>

#include "model/values/simplest.h"

namespace nimscope {

// A number in one word. Two are equal exactly when their words are.
enum class Dyadic : std::int64_t {};

// The numbers of a FormTable. Nearly all are small, and are held in fixed point, as even words. Any other
// is kept here as a Number, and its word is an odd index. So nothing overflows, and little is slow.
class Dyadics {
public:
    struct End {
        Dyadic number;
        bool included;
    };

    [[nodiscard]] Dyadic of(const Number& number);
    [[nodiscard]] Number numberOf(Dyadic x) const;

    [[nodiscard]] bool isLess(Dyadic a, Dyadic b) const {
        return areSmall(a, b) ? a < b : a != b && isLessInFull(a, b);
    }

    [[nodiscard]] Dyadic add(Dyadic a, Dyadic b) {
        const std::int64_t sum = word(a) + word(b);
        return areSmall(a, b) && sum > -bound && sum < bound ? Dyadic{sum} : of(numberOf(a) + numberOf(b));
    }

    [[nodiscard]] Dyadic negate(Dyadic x) { return areSmall(x, x) ? Dyadic{-word(x)} : of(-numberOf(x)); }
    // The interval must not be empty.
    [[nodiscard]] Dyadic simplest(std::optional<End> low, std::optional<End> high);
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::int64_t fractionBits = 30;
    static constexpr std::int64_t one = std::int64_t{2} << fractionBits;
    static constexpr std::int64_t bound = std::int64_t{1} << 61;

    static std::int64_t word(Dyadic x) { return static_cast<std::int64_t>(x); }
    static bool areSmall(Dyadic a, Dyadic b) { return ((word(a) | word(b)) & 1) == 0; }
    [[nodiscard]] bool isLessInFull(Dyadic a, Dyadic b) const;

    std::map<Number, Dyadic> words_;
    std::vector<const Number*> large_;
    std::size_t bytes_ = 0;
};

}  // namespace nimscope
