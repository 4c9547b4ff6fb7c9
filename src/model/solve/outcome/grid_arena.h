#pragma once

#include "model/solve/outcome/arena.h"
#include "model/solve/search/board_search.h"

namespace nimscope {

template <typename Rules, typename Word>
class GridArena final : public BoardArena {
public:
    // `game` tells its boards from those of other games.
    GridArena(FormTable& table, BitGrid<Word> grid, Fingerprint game)
        : values_(table, grid), seed_(scrambled(game + (grid.rows() > 1 ? grid.stride() : 0))) {}

    [[nodiscard]] BitPlanes read(GridView view) const override {
        return widened(grid().template read<Rules::planes>(view));
    }

    void listOptions(const BitPlanes& planes, Player player, std::vector<Option>& options) const override {
        const Board board = narrowed(planes);
        Rules::forEachMove(grid(), board, player, [&](auto... squares) {
            std::size_t key = 0;
            ((key = (key * 61) + lowestBit(squares)), ...);
            options.push_back({widened(playedOn<Rules>(board, player, std::array{squares...})),
                               static_cast<std::uint16_t>(key % moveKeys)});
        });
    }

    void listRegions(const BitPlanes& planes, std::vector<Region>& regions) override {
        lately_.resize(1U << latelyBits);
        values_.shapes().forEachRegion(narrowed(planes), [&](const Board& region) {
            const Board key = values_.shapes().keyOf(region);
            const auto mixed =
                static_cast<std::uint64_t>(key.front()) + (3 * static_cast<std::uint64_t>(key.back()));
            Printed& lately = lately_[(mixed * 0x9e3779b97f4a7c15) >> (64U - latelyBits)];
            if (lately.region.front() != key.front() || lately.region.back() != key.back()) {
                lately = {key, printOf(values_.shapes().leastImage(region).key)};
            }
            Region& listed = regions.emplace_back();
            listed.board = widened(region);
            listed.print = lately.print;
            const Word squares = region.front() | region.back();
            listed.squares = bitCount(squares);
            listed.joins = bitCount(squares & (squares >> 1U)) + bitCount(squares & grid().step(squares, 1, 0));
        });
    }

    Digest digest(BitPlanes& planes, std::vector<FormId>& values) override {
        large_.clear();
        values_.shapes().forEachRegion(narrowed(planes), [&](const Board& region) {
            if (Rules::isSmall(region)) {
                values.push_back(values_.regionValue(region));
                return;
            }
            const auto [key, negated, selfNegative] = values_.shapes().leastImage(region);
            const Fingerprint print = negated ? -printOf(key) : printOf(key);
            if (const auto twin = std::ranges::find(large_, selfNegative ? print : -print, &Printed::print);
                twin != large_.end()) {
                large_.erase(twin);
            } else {
                large_.push_back({region, print});
            }
        });
        Digest digest{0, !large_.empty()};
        Board rest{};
        for (const auto& [region, print] : large_) {
            rest.front() |= region.front();
            rest.back() |= region.back();
            digest.print += print;
        }
        planes = widened(rest);
        return digest;
    }

    [[nodiscard]] std::optional<int> spareMoves(const BitPlanes& planes, Player player) const override {
        if constexpr (requires { Rules::spareMoves(grid(), Board(), player); }) {
            return Rules::spareMoves(grid(), narrowed(planes), player);
        } else {
            return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<int> headStart(const BitPlanes& planes, Player player) const override {
        if constexpr (requires { Rules::headStart(grid(), Board(), player); }) {
            return Rules::headStart(grid(), narrowed(planes), player);
        } else {
            return std::nullopt;
        }
    }

    [[nodiscard]] int merit(const BitPlanes& planes, Player moved) const override {
        const Board board = narrowed(planes);
        if constexpr (requires { Rules::merit(grid(), board, moved); }) {
            return Rules::merit(grid(), board, moved);
        } else {
            int lead = 0;
            Rules::forEachMove(grid(), board, moved, [&](auto... /*squares*/) { ++lead; });
            Rules::forEachMove(grid(), board, opponent(moved), [&](auto... /*squares*/) { --lead; });
            return 8 * lead;
        }
    }

    [[nodiscard]] bool isAllSmall() const override { return Rules::allSmall; }
    [[nodiscard]] std::size_t bytes() const override { return values_.bytes(); }

private:
    using Board = std::array<Word, Rules::planes>;

    static constexpr unsigned latelyBits = 12;

    struct Printed {
        Board region;
        Fingerprint print;
    };

    [[nodiscard]] const BitGrid<Word>& grid() const { return values_.shapes().grid(); }

    static BitPlanes widened(const Board& board) { return {board.front(), Rules::planes == 2 ? board.back() : 0}; }

    static Board narrowed(const BitPlanes& planes) {
        Board board;
        for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
            board[plane] = static_cast<Word>(planes[plane]);
        }
        return board;
    }

    [[nodiscard]] Fingerprint printOf(const Board& key) const {
        if constexpr (Rules::planes == 1) {
            return scrambled(seed_ + key[0]);
        } else if constexpr (sizeof(Word) == sizeof(std::uint64_t)) {
            return scrambled(seed_ + ((DoubleWord{key[0]} << 64U) | key[1]));
        } else {
            return scrambled(scrambled(seed_ + key[0]) + key[1]);
        }
    }

    BoardSearch<Rules, Word> values_;
    Fingerprint seed_;
    std::vector<Printed> large_;
    std::vector<Printed> lately_;  // by a hash of the key, as the same small regions come up again and again
};

}  // namespace nimscope
