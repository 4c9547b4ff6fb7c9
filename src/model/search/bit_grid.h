#pragma once

#include <algorithm>

#include "model/search/board_search.h"

namespace nimscope {

// The geometry of a bitboard, for games played on neighbouring squares. A board has one word for each kind of
// piece.
template <typename Word, std::size_t planes>
class BitGrid {
public:
    using Board = std::array<Word, planes>;

    struct Image {
        Board key;
        bool transposed;
    };

    explicit BitGrid(GridView size)
        : rows_(static_cast<int>(size.rows())), stride_(static_cast<int>(size.columns()) + 1) {
        for (std::size_t bit = 0; bit < places_.size(); ++bit) {
            places_[bit] = {static_cast<int>(bit) / stride_, static_cast<int>(bit) % stride_};
        }
    }

    // A single row may be as wide as the word, and has no rows to shift to.
    [[nodiscard]] Word down(Word bits) const { return rows_ > 1 ? bits << stride_ : 0; }
    [[nodiscard]] Word up(Word bits) const { return rows_ > 1 ? bits >> stride_ : 0; }
    [[nodiscard]] Word around(Word bits) const { return (bits << 1U) | (bits >> 1U) | down(bits) | up(bits); }

    [[nodiscard]] Word planeOf(GridView grid, Square content) const {
        Word plane = 0;
        for (std::size_t square = 0; square < grid.size(); ++square) {
            plane |= Word{grid[square] == content} << (square + (square / grid.columns()));
        }
        return plane;
    }

    // Leaves out single squares.
    template <typename Visit>
    void forEachConnectedPart(Word bits, const Visit& visit) const {
        for (bits &= around(bits); bits != 0;) {
            Word part = bits & -bits;
            for (Word before = 0; part != before;) {
                before = part;
                part |= around(part) & bits;
            }
            bits ^= part;
            visit(part);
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

    // Visits the key of each mirror image that fits this grid.
    template <typename Visit>
    void forEachImage(const Board& board, const Visit& visit) const {
        Place low{rows_, stride_};
        Place high{0, 0};
        forEachBit(board.front() | board.back(), [&](Word bit) {
            const Place place = places_[lowestBit(bit)];
            low = {std::min(low.row, place.row), std::min(low.column, place.column)};
            high = {std::max(high.row, place.row), std::max(high.column, place.column)};
        });
        const bool turns = high.row - low.row < stride_ - 1 && high.column - low.column < rows_;
        std::array<Board, 8> images{};
        for (std::size_t plane = 0; plane < planes; ++plane) {
            forEachBit(board[plane], [&](Word bit) {
                const Place place = places_[lowestBit(bit)];
                const std::array rows{place.row - low.row, high.row - place.row};
                const std::array columns{place.column - low.column, high.column - place.column};
                for (std::size_t flips = 0; flips < 4; ++flips) {
                    images[flips][plane] |= Word{1} << ((rows[flips / 2] * stride_) + columns[flips % 2]);
                    images[flips + 4][plane] |=
                        turns ? Word{1} << ((columns[flips % 2] * stride_) + rows[flips / 2]) : 0;
                }
            });
        }
        for (std::size_t image = 0; image < (turns ? 8 : 4); ++image) {
            visit(Image{keyOf(images[image]), image >= 4});
        }
    }

private:
    struct Place {
        int row;
        int column;
    };

    int rows_;
    int stride_;
    std::array<Place, 8 * sizeof(Word)> places_{};
};

}  // namespace nimscope
