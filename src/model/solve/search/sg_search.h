#pragma once

#include <tsl/robin_map.h>

#include <mutex>

#include "model/core/ruleset.h"

namespace nimscope {

// A game whose play() remembers every move, as a script's does, lets a search look ahead through this instead. It
// is offered by the Ruleset, or by the one that it is made from.
struct LookAhead : Interface {
    // Returns the cells that a legal move leaves in place of its own.
    [[nodiscard]] virtual std::vector<State> cellsAfter(StateView state, const Move& move) const = 0;
};

// Finds the SG values of an impartial game from its moves alone. A state is cut into its cells, or a grid into its
// Regions, and each such part is solved once. Its work answers to the thread's JobScope.
class SgSearch : Pinned {
public:
    explicit SgSearch(const Ruleset& game);

    // Returns the games that a state is the sum of, in the order of its cells or regions.
    [[nodiscard]] std::vector<State> partsOf(StateView state) const;
    // Throws Error if play can return to an earlier state.
    [[nodiscard]] Nimber valueOf(StateView state);
    // Returns the value after a legal move, xor the value before it.
    [[nodiscard]] Nimber changeBy(StateView state, Move move);

private:
    // A part whose options are being valued.
    struct Frame {
        State part;
        std::vector<Move> moves;          // those that are still to be tried
        std::vector<bool> taken;          // by SG value: whether an option has it
        std::vector<State> waiting = {};  // the unvalued parts of the option at hand
        std::uint32_t sum = 0;            // of its other parts
    };
    static constexpr std::uint32_t unfinished = UINT32_MAX;

    [[nodiscard]] std::vector<State> partsAfter(StateView part, const Move& move) const;
    std::uint32_t valueOfPart(State part);
    [[nodiscard]] std::optional<std::uint32_t> knownValueOf(const State& part) const;
    void open(State part);
    void tryNextMove(Frame& frame);
    std::uint32_t close();

    const Ruleset& game_;
    const Regions* regions_;
    const LookAhead* lookAhead_;
    tsl::robin_map<std::string, std::uint32_t, std::hash<std::string>, std::equal_to<>,
                   std::allocator<std::pair<std::string, std::uint32_t>>, true>
        values_;
    std::vector<Frame> stack_;  // its own, because a game may be very deep
    std::size_t bytes_ = 0;     // of the keys and the frames
    std::size_t work_ = 0;      // since the budget was last checked
};

// The SG values of the heaps of such a game, which are searched for from 0 up.
class SearchedSequence final : public Sequence {
public:
    explicit SearchedSequence(const Ruleset& game) : game_(game) {}

    [[nodiscard]] Count known() const override;
    [[nodiscard]] std::uint64_t at(Count n) const override;
    void reach(Count n, const Job& job) const override;
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override { return std::nullopt; }
    [[nodiscard]] Count quickReach() const override { return 0; }

private:
    const Ruleset& game_;
    mutable std::mutex mutex_;
    mutable std::vector<std::uint32_t> values_;
};

}  // namespace nimscope
