#pragma once

#include <array>
#include <bit>
#include <limits>
#include <optional>

#include "model/patterns/formulas/formula.h"

// The search tries each formula on a few samples only, the probe, and tells formulas apart by what they give there.
namespace nimscope::patterns {

inline constexpr std::size_t probeSize = 256;

// Some of the probe's samples.
struct Subset {
    std::array<std::uint64_t, probeSize / 64> words{};

    [[nodiscard]] bool has(std::size_t index) const { return ((words[index / 64] >> (index % 64)) & 1U) != 0; }
    void add(std::size_t index) { words[index / 64] |= std::uint64_t{1} << (index % 64); }
    [[nodiscard]] bool empty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }
    [[nodiscard]] int size() const {
        return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
               std::popcount(words[3]);
    }
    [[nodiscard]] std::vector<std::size_t> indices() const {
        std::vector<std::size_t> all;
        for (std::size_t index = 0; index < probeSize; ++index) {
            all.insert(all.end(), has(index) ? 1 : 0, index);
        }
        return all;
    }

    friend Subset operator&(const Subset& a, const Subset& b) {
        return {
            {a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2], a.words[3] & b.words[3]}};
    }
    friend Subset operator|(const Subset& a, const Subset& b) {
        return {
            {a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2], a.words[3] | b.words[3]}};
    }
    friend Subset operator-(const Subset& a, const Subset& b) {
        return {{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2],
                 a.words[3] & ~b.words[3]}};
    }
    friend auto operator<=>(const Subset&, const Subset&) = default;
};

// A formula's result for one sample. One that is too large to be of use counts as meaningless, which only makes the
// search pass that formula by.
using Cell = std::int32_t;
using Cells = std::array<Cell, probeSize>;
inline constexpr Cell meaningless = std::numeric_limits<Cell>::min();
inline constexpr Cell largestCell = (1 << 30U) - 1;

[[nodiscard]] constexpr Cell cellOf(std::integral auto number) {
    return number >= -largestCell && number <= largestCell ? static_cast<Cell>(number) : meaningless;
}

[[nodiscard]] constexpr Cell cellOf(const std::optional<Wide>& number) {
    return number && *number >= -largestCell && *number <= largestCell ? static_cast<Cell>(*number) : meaningless;
}

// What calculate() gives for an operation up to Distance, but quick enough for the inner loops.
template <Op op>
[[nodiscard]] constexpr Cell combined(Cell a, Cell b) {
    if (a == meaningless || b == meaningless || ((op == Op::Divide || op == Op::Modulo) && b <= 0)) {
        return meaningless;
    }
    switch (op) {
        case Op::Add:
            return cellOf(a + b);
        case Op::Subtract:
            return cellOf(a - b);
        case Op::Multiply:
            return cellOf(std::int64_t{a} * b);
        case Op::Divide:
            return (a / b) - (a % b < 0 ? 1 : 0);
        case Op::Modulo:
            return (a % b) + (a % b < 0 ? b : 0);
        case Op::Xor:
            return cellOf(a ^ b);
        case Op::BitAnd:
            return cellOf(a & b);
        case Op::BitOr:
            return a | b;
        case Op::Min:
            return std::min(a, b);
        case Op::Max:
            return std::max(a, b);
        default:
            return cellOf(std::max(a, b) - std::min(a, b));
    }
}

}  // namespace nimscope::patterns
