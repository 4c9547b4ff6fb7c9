#pragma once

#include <algorithm>

#include "model/solve/search/bit_rules.h"

namespace nimscope {

// Cuts boards of one size into regions, and gives each region one key for all its shifts and mirror images.
template <typename Rules, typename Word>
class BoardShapes {
public:
    using Board = std::array<Word, Rules::planes>;

    struct Image {
        Board key;
        bool negated = false;       // it is worth the region's negative
        bool selfNegative = false;  // the region is seen to be its own negative
    };

    explicit BoardShapes(BitGrid<Word> grid) : grid_(grid), rowMask_((Word{1} << (grid.stride() - 1)) - 1) {
        for (std::size_t byte = 0; byte < columnOfByte_.size(); ++byte) {
            for (std::size_t row = 0; row < std::min<std::size_t>(8, grid.rows()); ++row) {
                columnOfByte_[byte] |= static_cast<Word>((byte >> row) & 1U) << (row * grid.stride());
            }
        }
    }

    [[nodiscard]] const BitGrid<Word>& grid() const { return grid_; }

    // Visits the connected parts, but for those that are plainly worth 0.
    void forEachRegion(const Board& board, const auto& visit) const {
        Word bits = board.front() | board.back();
        for (bits &= Rules::picks > 1 ? around(bits) : bits; bits != 0;) {
            const Word part = firstPart(board, bits);
            bits ^= part;
            Board region = board;
            region.front() &= part;
            region.back() &= part;
            if constexpr (requires { Rules::forEachRegion(region, visit); }) {
                Rules::forEachRegion(region, visit);
            } else if (Rules::isIdle(region)) {
                continue;
            } else if constexpr (requires { Rules::simplified(grid_, region); }) {
                visit(Rules::simplified(grid_, region));
            } else {
                visit(region);
            }
        }
    }

    // The gap between rows moves with the squares, so any shift keeps neighbours together.
    [[nodiscard]] static Board keyOf(Board board) {
        const int first = lowestBit(board.front() | board.back());
        for (Word& plane : board) {
            plane >>= first;
        }
        return board;
    }

    // Returns the least key among the mirror images that fit this grid.
    [[nodiscard]] Image leastImage(const Board& region) const {
        if constexpr (requires { Rules::leastImage(region); }) {
            const auto [key, negated] = Rules::leastImage(keyOf(region));
            return {key, negated};
        } else {
            // A region is laid on its long side, so only a square one has eight images.
            Least least;
            const Extent extent = extentOf(region.front() | region.back());
            const bool turns = extent.height >= extent.width && extent.height < grid_.stride() && extent.width <= 8;
            if (!turns || extent.height == extent.width) {
                considerFlips(region, false, least);
            }
            if (turns) {
                considerFlips(transposed(region, extent), Rules::turnSwapsPlayers, least);
            }
            const bool negated = isLess(least.keys[1], least.keys[0]);
            return {least.keys[negated ? 1 : 0], negated, !negated && !isLess(least.keys[0], least.keys[1])};
        }
    }

private:
    struct Extent {
        std::size_t corner = 0;  // the bit of its first row and column
        std::size_t height = 1;
        std::size_t width = SIZE_MAX;
    };
    // The least image that is worth the region, and the least that is worth its negative.
    struct Least {
        std::array<Board, 2> keys;

        Least() {
            keys[0].fill(~Word{0});
            keys[1] = keys[0];
        }
    };

    [[nodiscard]] Word around(Word bits) const {
        const Word beside = (bits << 1U) | (bits >> 1U);
        const Word spread = Rules::steps == 8 ? bits | beside : bits;
        return Rules::steps == 2 ? beside : beside | grid_.step(spread, 1, 0) | grid_.step(spread, -1, 0);
    }

    // Returns the squares that are joined to the lowest of `bits`.
    [[nodiscard]] Word firstPart(const Board& board, Word bits) const {
        // The carry of an addition runs along a row in one step.
        const auto grown = [this](Word part, Word within) {
            return part | ((around(part) | ((within + part) ^ within)) & within);
        };
        Word part = bits & -bits;
        for (Word before = 0; part != before && part != bits;) {
            before = part;
            if constexpr (Rules::joinsAcrossPlanes) {
                part = grown(part, bits);
            } else {
                for (const Word plane : board) {
                    part |= grown(part & plane, bits & plane);
                }
            }
        }
        return part;
    }

    // It has no branch, since which way one would go cannot be foreseen.
    static bool isLess(const Board& a, const Board& b) {
        const auto bit = [](bool holds) { return static_cast<unsigned>(holds); };
        return (bit(a.front() < b.front()) | (bit(a.front() == b.front()) & bit(a.back() < b.back()))) != 0;
    }

    static void consider(const Board& image, bool negated, Least& least) {
        const auto offer = [](const Board& key, Board& best) {
            const Word better = Word{0} - static_cast<Word>(isLess(key, best));
            for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
                best[plane] ^= (best[plane] ^ key[plane]) & better;
            }
        };
        const Board key = keyOf(image);
        offer(key, least.keys[negated ? 1 : 0]);
        if constexpr (Rules::planes == 2) {
            offer({key[1], key[0]}, least.keys[negated ? 0 : 1]);
        }
    }

    // Reversing a word's bits is a half turn, and that of an upside-down board is its mirror image.
    void considerFlips(const Board& board, bool negated, Least& least) const {
        const auto withHalfTurn = [&](Board image) {
            consider(image, negated, least);
            for (Word& plane : image) {
                plane = reversedBits(plane);
            }
            consider(image, negated, least);
        };
        withHalfTurn(board);
        if (grid_.rows() > 1) {
            Board upsideDown{};
            for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
                Word rest = board[plane];
                for (std::size_t row = 0; row < grid_.rows(); ++row, rest >>= grid_.stride()) {
                    upsideDown[plane] = (upsideDown[plane] << grid_.stride()) | (rest & rowMask_);
                }
            }
            withHalfTurn(upsideDown);
        }
    }

    // That of a single row is too wide to turn.
    [[nodiscard]] Extent extentOf(Word squares) const {
        if (grid_.rows() == 1) {
            return {};
        }
        std::uint64_t rows = 0;
        std::uint64_t columns = 0;
        for (std::size_t row = 0; row < grid_.rows(); ++row, squares >>= grid_.stride()) {
            const auto inRow = static_cast<std::uint64_t>(squares & rowMask_);
            rows |= static_cast<std::uint64_t>(inRow != 0) << row;
            columns |= inRow;
        }
        const auto lengthOf = [](std::uint64_t bits) -> std::size_t {
            return std::bit_width(bits) - lowestBit(bits);
        };
        return {(lowestBit(rows) * grid_.stride()) + lowestBit(columns), lengthOf(rows), lengthOf(columns)};
    }

    [[nodiscard]] Board transposed(const Board& region, const Extent& extent) const {
        Board turned{};
        for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
            Word rest = region[plane] >> extent.corner;
            for (std::size_t row = 0; row < extent.height; ++row, rest >>= grid_.stride()) {
                turned[plane] |= columnOfByte_[static_cast<std::size_t>(rest) & ((1U << extent.width) - 1)] << row;
            }
        }
        return turned;
    }

    BitGrid<Word> grid_;
    Word rowMask_;
    std::array<Word, 256> columnOfByte_{};  // eight squares of a row, stood upright in the first column
};

}  // namespace nimscope
