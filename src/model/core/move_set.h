#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/core/move.h"
#include "model/support/job.h"

namespace nimscope {

// Some of the moves of one component, in order. It can count, find and index them without listing
// them, so it may hold more than 2^64. The default set is empty.
class MoveSet {
public:
    // Both must take about constant time, and own what they refer to.
    using CountIn = std::function<MoveCount(std::size_t cell)>;
    using MoveIn = std::function<Move(std::size_t cell, MoveCount index)>;

    MoveSet() = default;
    MoveSet(std::size_t cells, CountIn countIn, MoveIn moveIn, const Job& job);
    [[nodiscard]] static MoveSet fromList(std::size_t cells, std::vector<Move> moves);

    // Those of `all` that are in one of the disjoint `subsets`, or, if `complement`, in none.
    [[nodiscard]] static MoveSet select(MoveSet all, std::vector<MoveSet> subsets, bool complement, const Job& job);

    [[nodiscard]] MoveCount count() const { return blockEnds_.empty() ? 0 : blockEnds_.back(); }
    [[nodiscard]] MoveCount countIn(std::size_t cell) const { return cell < cells_ ? countIn_(cell) : 0; }
    [[nodiscard]] MoveCount countBefore(std::size_t cell) const;
    // Requires 0 <= index < count().
    [[nodiscard]] Move at(MoveCount index) const;
    [[nodiscard]] std::optional<MoveCount> indexOf(const Move& move) const;

private:
    static constexpr std::size_t blockSize = 64;

    // How many of the moves in its cell come no later than this one.
    [[nodiscard]] MoveCount countUpTo(const Move& move) const;

    std::size_t cells_ = 0;
    CountIn countIn_;
    MoveIn moveIn_;
    std::vector<MoveCount> blockEnds_;  // the running count after each block of cells
};

// Some of the moves of a position: one MoveSet for each component.
class SumMoveSet {
public:
    // Components come in order. One without moves may be left out.
    void append(std::size_t component, MoveSet moves);

    [[nodiscard]] MoveCount count() const {
        return parts_.empty() ? 0 : parts_.back().first + parts_.back().moves.count();
    }
    [[nodiscard]] MoveCount countIn(std::size_t component, std::size_t cell) const;
    // Requires 0 <= index < count().
    [[nodiscard]] SumMove at(MoveCount index) const;
    // Up to `size` moves from index `first` on.
    [[nodiscard]] std::vector<SumMove> page(MoveCount first, std::size_t size) const;
    [[nodiscard]] std::optional<MoveCount> indexOf(const SumMove& move) const;
    [[nodiscard]] bool contains(const SumMove& move) const { return indexOf(move).has_value(); }
    [[nodiscard]] std::optional<SumMove> firstIn(std::size_t component, std::size_t cell) const;
    // Lists the moves in one cell, which must be few enough for that.
    [[nodiscard]] std::vector<SumMove> allIn(CellRef cell) const;

private:
    struct Part {
        std::size_t component;
        MoveCount first;
        MoveSet moves;
    };

    [[nodiscard]] const Part* partOf(std::size_t component) const;

    std::vector<Part> parts_;
};

}  // namespace nimscope
