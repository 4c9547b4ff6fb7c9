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
            Image least{keyOf(region)};
            considerFlips(region, false, least);
            if (const std::optional<Board> turned = transposed(region)) {
                considerFlips(*turned, Rules::turnSwapsPlayers, least);
            }
            least.negated = least.negated && !least.selfNegative;
            return least;
        }
    }

private:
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

    static void consider(const Board& image, bool negated, Image& least) {
        const Board key = keyOf(image);
        const auto offer = [&least](const Board& offered, bool isNegative) {
            if (offered.front() < least.key.front() ||
                (offered.front() == least.key.front() && offered.back() < least.key.back())) {
                least = {offered, isNegative};
            } else if (offered.front() == least.key.front() && offered.back() == least.key.back()) {
                least.selfNegative = least.selfNegative || isNegative != least.negated;
            }
        };
        offer(key, negated);
        if constexpr (Rules::planes == 2) {
            offer({key[1], key[0]}, !negated);
        }
    }

    // Reversing a word's bits is a half turn, and that of an upside-down board is its mirror image.
    void considerFlips(const Board& board, bool negated, Image& least) const {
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

    // Returns nothing if the region would not fit the grid with its rows and columns swapped.
    [[nodiscard]] std::optional<Board> transposed(const Board& region) const {
        if (grid_.rows() == 1) {
            return std::nullopt;
        }
        const std::size_t stride = grid_.stride();
        std::size_t top = 0;
        Word squares = region.front() | region.back();
        for (; (squares & rowMask_) == 0; squares >>= stride) {
            top += stride;
        }
        std::uint64_t columns = 0;
        std::size_t height = 0;
        for (; squares != 0; squares >>= stride, ++height) {
            columns |= static_cast<std::uint64_t>(squares & rowMask_);
        }
        const int left = lowestBit(columns);
        const auto width = static_cast<std::size_t>(std::bit_width(columns >> left));
        if (height >= stride || width > std::min<std::size_t>(8, grid_.rows())) {
            return std::nullopt;
        }
        Board turned{};
        for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
            Word rest = region[plane] >> (top + left);
            for (std::size_t row = 0; row < height; ++row, rest >>= stride) {
                turned[plane] |= columnOfByte_[static_cast<std::size_t>(rest) & ((1U << width) - 1)] << row;
            }
        }
        return turned;
    }

    BitGrid<Word> grid_;
    Word rowMask_;
    std::array<Word, 256> columnOfByte_{};  // eight squares of a row, stood upright in the first column
};

}  // namespace nimscope
