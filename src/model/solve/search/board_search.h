#pragma once

#include <algorithm>

#include "model/boards/grid/bit_grid.h"
#include "model/values/form_table.h"

namespace nimscope {

// The base of a grid game's moves on bitboards. They are written once, and serve play and the search alike. A
// game hides the constants below that do not hold for it, and adds two static functions:
//
//   forEachMove(grid, board, player, visit)   calls `visit` with the squares of each move, as words of one bit
//   play(board, squares)                      changes the board; `squares` is an array of those words
//
// A square that is in no plane must be out of play for good. With two planes, swapping them must swap the players.
// A game may also replace the search's forEachRegion() and leastImage() with static functions of those names.
template <std::size_t planeCount>
struct BitRules {
    static constexpr std::size_t planes = planeCount;
    static constexpr std::size_t picks = 2;          // the squares in a move
    static constexpr std::size_t steps = 4;          // how many of the gridSteps join squares into one region
    static constexpr bool turnSwapsPlayers = false;  // whether a quarter turn of the board does that
    // Returns whether a region plainly has no moves, which spares the search a look at it.
    static bool isIdle(const auto& /*region*/) { return false; }
};

// Finds the values of boards of one size. A board is cut into independent regions, and each region is solved once
// for all its shifts and mirror images.
template <typename Rules, typename Word>
class BoardSearch {
public:
    using Board = std::array<Word, Rules::planes>;

    BoardSearch(FormTable& table, BitGrid<Word> grid, bool impartial)
        : table_(table), grid_(grid), impartial_(impartial) {
        for (std::size_t bit = 0; bit < places_.size(); ++bit) {
            places_[bit] = {bit / grid.stride(), bit % grid.stride()};
        }
    }

    FormId valueOf(const Board& board) {
        FormId sum = FormTable::zero;
        forEachRegion(board, [&](const Board& region) {
            const FormId value = regionValue(region);
            sum = sum == FormTable::zero ? value : table_.add(sum, value);
        });
        return sum;
    }

    FormId valueAfter(Board board, const auto&... squares) {
        Rules::play(board, std::array{squares...});
        return valueOf(board);
    }

private:
    struct Place {
        std::size_t row;
        std::size_t column;
    };

    struct Hash {
        std::size_t operator()(const Board& board) const {
            std::size_t hash = 0;
            for (const Word word : board) {
                hash = WordHash()(hash + static_cast<std::uint64_t>(word));
                if constexpr (sizeof(word) > sizeof(std::uint64_t)) {
                    hash = WordHash()(hash + static_cast<std::uint64_t>(word >> 64U));
                }
            }
            return hash;
        }
    };

    [[nodiscard]] Word around(Word bits) const {
        const Word beside = (bits << 1U) | (bits >> 1U);
        const Word spread = Rules::steps == 8 ? bits | beside : bits;
        return beside | grid_.step(spread, 1, 0) | grid_.step(spread, -1, 0);
    }

    // Visits the connected parts, but for those that are plainly worth 0.
    void forEachRegion(const Board& board, const auto& visit) const {
        if constexpr (requires { Rules::forEachRegion(board, visit); }) {
            Rules::forEachRegion(board, visit);
        } else {
            Word bits = board.front() | board.back();
            for (bits &= Rules::picks > 1 ? around(bits) : bits; bits != 0;) {
                Word part = bits & -bits;
                for (Word before = 0; part != before;) {
                    before = part;
                    part |= around(part) & bits;
                }
                bits ^= part;
                Board region = board;
                region.front() &= part;
                region.back() &= part;
                if (!Rules::isIdle(region)) {
                    visit(region);
                }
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

    // Returns the least key among the mirror images that fit this grid, and whether that one's value is negated.
    [[nodiscard]] std::pair<Board, bool> leastImage(const Board& board) const {
        Place low{grid_.rows(), grid_.stride()};
        Place high{0, 0};
        forEachBit(board.front() | board.back(), [&](Word bit) {
            const Place place = places_[lowestBit(bit)];
            low = {std::min(low.row, place.row), std::min(low.column, place.column)};
            high = {std::max(high.row, place.row), std::max(high.column, place.column)};
        });
        const std::size_t stride = grid_.stride();
        const bool turns = high.row - low.row < stride - 1 && high.column - low.column < grid_.rows();
        std::array<Board, 8> images{};
        for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
            forEachBit(board[plane], [&](Word bit) {
                const Place place = places_[lowestBit(bit)];
                const std::array rows{place.row - low.row, high.row - place.row};
                const std::array columns{place.column - low.column, high.column - place.column};
                for (std::size_t flips = 0; flips < 4; ++flips) {
                    images[flips][plane] |= Word{1} << ((rows[flips / 2] * stride) + columns[flips % 2]);
                    images[flips + 4][plane] |=
                        turns ? Word{1} << ((columns[flips % 2] * stride) + rows[flips / 2]) : 0;
                }
            });
        }
        std::pair least(keyOf(board), false);
        for (std::size_t image = 0; image < (turns ? 8 : 4); ++image) {
            const Board key = keyOf(images[image]);
            const bool negated = Rules::turnSwapsPlayers && image >= 4;
            least = std::min(least, {key, negated});
            if constexpr (Rules::planes == 2) {
                least = std::min(least, {Board{key[1], key[0]}, !negated});
            }
        }
        return least;
    }

    // Images are slow to make, so each key that is met is stored too, and is mirrored only once.
    FormId regionValue(const Board& region) {
        const Board key = keyOf(region);
        if (const auto known = values_.find(key); known != values_.end()) {
            return known->second;
        }
        const auto [image, negated] = [&] {
            if constexpr (requires { Rules::leastImage(key); }) {
                return Rules::leastImage(key);
            } else {
                return leastImage(region);
            }
        }();
        FormId value = FormTable::zero;
        if (const auto known = image == key ? values_.end() : values_.find(image); known != values_.end()) {
            value = negated ? table_.negate(known->second) : known->second;
        } else {
            value = solve(region);
            store(image, negated ? table_.negate(value) : value);
        }
        if (image != key) {
            store(key, value);
        }
        return value;
    }

    FormId solve(const Board& region) {
        const std::size_t base = options_.size();
        std::size_t middle = base;
        for (const Player player : std::span(bothPlayers).first(impartial_ ? 1 : 2)) {
            middle = options_.size();
            Rules::forEachMove(grid_, region, player, [&](auto... squares) {
                const FormId value = valueAfter(region, squares...);
                options_.push_back(value);
            });
        }
        const std::span<const FormId> right = std::span(options_).subspan(middle);
        const FormId value =
            table_.make(impartial_ ? right : std::span(options_).subspan(base, middle - base), right);
        options_.resize(base);
        return value;
    }

    void store(const Board& key, FormId value) {
        values_.emplace(key, value);
        table_.charge(values_.bucket_count() * (sizeof(std::pair<Board, FormId>) + 8));
    }

    FormTable& table_;
    BitGrid<Word> grid_;
    bool impartial_;
    std::array<Place, 8 * sizeof(Word)> places_{};
    tsl::robin_map<Board, FormId, Hash> values_;
    std::vector<FormId> options_;  // a stack, shared by all the levels of the search
};

}  // namespace nimscope
