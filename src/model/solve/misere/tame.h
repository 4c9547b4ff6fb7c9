#pragma once

#include "model/solve/misere/parts.h"

// Conway's tame games, from "On Numbers and Games", chapter 12. They add just as positions of Nim do.
namespace nimscope::misere {

// A tame game is fickle if it plays like heaps of 1, and firm if it plays like Nim with a larger heap.
struct TameSum {
    std::uint64_t nimSum = 0;  // its SG value under normal play
    Count firm = 0;            // how many of its games are

    [[nodiscard]] static TameSum ofNimHeap(Count size) { return {size, size > 1 ? 1U : 0U}; }
    // Returns the one game with these options, or nothing if that is wild.
    [[nodiscard]] static std::optional<TameSum> ofOptions(std::span<const TameSum> options);

    [[nodiscard]] std::uint64_t misereValue() const { return firm > 0 ? nimSum : nimSum ^ 1U; }

    TameSum operator+(TameSum other) const { return {nimSum ^ other.nimSum, firm + other.firm}; }
    TameSum operator-(TameSum other) const { return {nimSum ^ other.nimSum, firm - other.firm}; }
};

// A game whose every state is tame may derive from this, and is then never walked through. It must be one part, and
// offer NimberMoves.
class AlwaysTame {
public:
    virtual ~AlwaysTame() = default;

    // A move may lower `firm` by at most 1.
    [[nodiscard]] virtual TameSum tameSumOf(StateView state) const = 0;
};

// Finds which parts are tame, with all that can follow them. A Nim heap of any size takes no work.
class TameParts : Pinned {
public:
    explicit TameParts(Parts& parts) : parts_(parts) {}

    // Each returns nothing if something in it is wild.
    std::optional<TameSum> of(Id part);
    std::optional<TameSum> of(const Component& game, std::size_t cell);
    // Its parts must be known to be tame.
    [[nodiscard]] TameSum ofSum(IdsView sum) const;

private:
    [[nodiscard]] std::optional<TameSum> known(Id part) const;
    bool finish(Id part);

    Parts& parts_;
    std::vector<std::optional<TameSum>> known_;
};

}  // namespace nimscope::misere
