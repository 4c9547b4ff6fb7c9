#pragma once

#include "model/solve/search/board_shapes.h"
#include "model/values/form_table.h"

namespace nimscope {

// Finds the values of boards of one size. A board is cut into independent regions, and each region is solved once
// for all its shifts and mirror images.
template <typename Rules, typename Word>
class BoardSearch {
public:
    using Board = std::array<Word, Rules::planes>;

    BoardSearch(FormTable& table, BitGrid<Word> grid) : table_(table), shapes_(grid) {}

    [[nodiscard]] const BoardShapes<Rules, Word>& shapes() const { return shapes_; }
    [[nodiscard]] std::size_t bytes() const {
        return values_.bucket_count() * (sizeof(std::pair<Board, FormId>) + 8);
    }

    FormId valueOf(const Board& board) {
        FormId sum = FormTable::zero;
        shapes_.forEachRegion(board, [&](const Board& region) {
            const FormId value = regionValue(region);
            sum = sum == FormTable::zero ? value : table_.add(sum, value);
        });
        return sum;
    }

    FormId valueAfter(const Board& board, Player player, const auto&... squares) {
        return valueOf(playedOn<Rules>(board, player, std::array{squares...}));
    }

    // Images are slow to make, so each key that is met is stored too, and is mirrored only once.
    FormId regionValue(const Board& region) {
        const Board key = shapes_.keyOf(region);
        if (const auto known = values_.find(key); known != values_.end()) {
            return known->second;
        }
        const auto [image, negated, selfNegative] = shapes_.leastImage(region);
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

private:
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

    FormId solve(const Board& region) {
        const std::size_t base = options_.size();
        std::size_t middle = base;
        for (const Player player : bothPlayers) {
            middle = options_.size();
            Rules::forEachMove(shapes_.grid(), region, player, [&](auto... squares) {
                const FormId value = valueAfter(region, player, squares...);
                options_.push_back(value);
            });
        }
        const FormId value =
            table_.make(std::span(options_).subspan(base, middle - base), std::span(options_).subspan(middle));
        options_.resize(base);
        return value;
    }

    void store(const Board& key, FormId value) {
        values_.emplace(key, value);
        table_.charge(bytes());
    }

    FormTable& table_;
    BoardShapes<Rules, Word> shapes_;
    tsl::robin_map<Board, FormId, Hash> values_;
    std::vector<FormId> options_;  // a stack, shared by all the levels of the search
};

}  // namespace nimscope
