#include "model/patterns/synthesis/cells.h"

#include <algorithm>
#include <cstring>
#include <mutex>

#include "model/patterns/formulas/arithmetic.h"

namespace nimscope::patterns {
namespace {

constexpr Cell tabledBelow = 4096;
constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15U;

template <Op op>
Cells zipped(const Cells& left, const Cells& right) {
    Cells result;
    std::ranges::transform(left, right, result.begin(), [](Cell a, Cell b) { return combined<op>(a, b); });
    return result;
}

const std::vector<Cell>& tableOf(Op op) {
    constexpr auto count = static_cast<std::size_t>(Op::Among);
    static std::array<std::once_flag, count> filled;
    static std::array<std::vector<Cell>, count> tables;
    std::vector<Cell>& table = tables[static_cast<std::size_t>(op)];
    std::call_once(filled[static_cast<std::size_t>(op)], [&] {
        for (Cell n = 0; n < tabledBelow; ++n) {
            table.push_back(cellOf(calculate(op, n)));
        }
    });
    return table;
}

// The tests are made into bytes first, which the compiler vectorises. One product then gathers eight of them.
Subset where(const auto& holds) {
    std::array<std::uint8_t, probeSize> flags{};
    for (std::size_t index = 0; index < probeSize; ++index) {
        flags[index] = holds(index) ? 1 : 0;
    }
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    Subset subset;
    for (std::size_t index = 0; index < probeSize; index += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &flags[index], 8);
        subset.words[index / 64] |= ((eight * gather) >> 56U) << (index % 64);
    }
    return subset;
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * scatter;
    return hash ^ (hash >> 29U);
}

}  // namespace

Cells cellsOf(Op op, const Cells& only) {
    const std::vector<Cell>& table = tableOf(op);
    Cells result;
    std::ranges::transform(only, result.begin(), [&](Cell n) {
        if (n >= 0 && n < tabledBelow) {
            return table[n];
        }
        return n == meaningless ? n : cellOf(calculate(op, n));
    });
    return result;
}

Cells cellsOf(Op op, const Cells& left, const Cells& right) {
    using enum Op;
    constexpr std::array kernels{zipped<Add>,    zipped<Subtract>, zipped<Multiply>, zipped<Divide>,
                                 zipped<Modulo>, zipped<Xor>,      zipped<BitAnd>,   zipped<BitOr>,
                                 zipped<Min>,    zipped<Max>,      zipped<Distance>};
    if (op <= Distance) {
        return kernels[static_cast<int>(op) - static_cast<int>(Add)](left, right);
    }
    Cells result;
    std::ranges::transform(left, right, result.begin(), [&](Cell a, Cell b) {
        return a == meaningless || b == meaningless ? meaningless : cellOf(calculate(op, a, b));
    });
    return result;
}

Subset whereEqual(const Cells& left, const Cells& right) {
    return where([&](std::size_t index) { return left[index] == right[index]; });
}

Subset whereLess(const Cells& left, const Cells& right) {
    return where([&](std::size_t index) { return left[index] < right[index]; });
}

Subset whereMeaningful(const Cells& cells) {
    return where([&](std::size_t index) { return cells[index] != meaningless; });
}

Split splitOf(const Cells& cells) {
    return {where([&](std::size_t index) { return cells[index] == 1; }),
            where([&](std::size_t index) { return cells[index] == 0; })};
}

std::uint64_t hashOf(const Cells& cells) {
    std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
    for (std::size_t index = 0; index < probeSize; index += 2 * lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            std::uint64_t two = 0;
            std::memcpy(&two, &cells[index + (2 * lane)], sizeof two);
            lanes[lane] = mixed(lanes[lane], two);
        }
    }
    return mixed(mixed(mixed(mixed(0, lanes[0]), lanes[1]), lanes[2]), lanes[3]);
}

std::uint64_t hashOf(const Split& split) {
    std::uint64_t hash = 1;
    for (std::size_t word = 0; word < split.yes.words.size(); ++word) {
        hash = mixed(mixed(hash, split.yes.words[word]), split.no.words[word]);
    }
    return hash;
}

}  // namespace nimscope::patterns
