#pragma once

#include <bit>

#include "model/forms/form_table.h"
#include "model/game/grid.h"

namespace nimscope {

__extension__ using DoubleWord = unsigned __int128;

[[nodiscard]] inline int lowestBit(std::uint64_t bits) { return std::countr_zero(bits); }
[[nodiscard]] inline int lowestBit(DoubleWord bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? lowestBit(low) : 64 + lowestBit(static_cast<std::uint64_t>(bits >> 64U));
}

template <typename Word, typename Visit>
void forEachBit(Word bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(bits & -bits);
    }
}

// Finds the values of grids of one size, and remembers what they have in common.
class GridSearch {
public:
    GridSearch() = default;
    GridSearch(const GridSearch&) = delete;
    GridSearch& operator=(const GridSearch&) = delete;
    virtual ~GridSearch() = default;

    [[nodiscard]] virtual FormId valueOf(GridView grid) = 0;
};

// The search on bitboards. A board is cut into independent regions, and each region is solved once for
// all its shifts and mirror images. `Rules` has:
//
//   Board                          an array of words
//   read(grid)
//   forEachRegion(board, visit)    it may leave out those worth 0
//   forEachOption(region, player, visit)
//   keyOf(region)                  the same wherever the region lies
//   leastImage(region)             the least key among its mirror images, and whether that one's value is negated
template <typename Rules>
class BoardSearch final : public GridSearch {
public:
    BoardSearch(FormTable& table, GridView size) : table_(table), rules_(size) {}

    [[nodiscard]] FormId valueOf(GridView grid) override { return boardValue(rules_.read(grid)); }

private:
    using Board = typename Rules::Board;

    struct Hash {
        std::size_t operator()(const Board& board) const {
            std::size_t hash = 0;
            for (const auto word : board) {
                hash = WordHash()(hash + static_cast<std::uint64_t>(word));
                if constexpr (sizeof(word) > sizeof(std::uint64_t)) {
                    hash = WordHash()(hash + static_cast<std::uint64_t>(word >> 64U));
                }
            }
            return hash;
        }
    };

    FormId boardValue(const Board& board) {
        FormId sum = FormTable::zero;
        rules_.forEachRegion(board, [&](const Board& region) {
            const FormId value = regionValue(region);
            sum = sum == FormTable::zero ? value : table_.add(sum, value);
        });
        return sum;
    }

    // Images are slow to make, so each key that is met is stored too, and is mirrored only once.
    FormId regionValue(const Board& region) {
        const Board key = rules_.keyOf(region);
        if (const auto known = values_.find(key); known != values_.end()) {
            return known->second;
        }
        const auto [image, negated] = rules_.leastImage(region);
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
        for (const Player player : bothPlayers) {
            middle = options_.size();
            rules_.forEachOption(region, player, [&](const Board& option) {
                const FormId value = boardValue(option);
                options_.push_back(value);
            });
        }
        const std::span<const FormId> all = options_;
        const FormId value = table_.make(all.subspan(base, middle - base), all.subspan(middle));
        options_.resize(base);
        return value;
    }

    void store(const Board& key, FormId value) {
        values_.emplace(key, value);
        table_.charge(values_.bucket_count() * (sizeof(std::pair<Board, FormId>) + 8));
    }

    FormTable& table_;
    Rules rules_;
    tsl::robin_map<Board, FormId, Hash> values_;
    std::vector<FormId> options_;  // a stack, shared by all the levels of the search
};

// Each row takes one bit more than its squares, which keeps neighbouring rows apart.
template <template <typename> class Rules>
[[nodiscard]] std::unique_ptr<GridSearch> makeBoardSearch(FormTable& table, GridView size) {
    if (size.size() + size.rows() <= 64) {
        return std::make_unique<BoardSearch<Rules<std::uint64_t>>>(table, size);
    }
    return std::make_unique<BoardSearch<Rules<DoubleWord>>>(table, size);
}

}  // namespace nimscope
