#pragma once

#include "model/core/move.h"
#include "model/solve/outcome/fingerprint.h"
#include "model/values/form_table.h"

namespace nimscope {

// A board of any game on a grid, as in bit_grid.h.
using BitPlanes = std::array<DoubleWord, 2>;

// The boards of one game and size, as one thread of a search sees them. GridArena makes one from a game's BitRules.
class BoardArena : public Interface {
public:
    struct Option {
        BitPlanes board;
        std::uint16_t move;  // the same for the same squares, and below BoardArena::moveKeys
    };
    struct Region {
        BitPlanes board;
        Fingerprint print;  // the same for a region and its negative
        int squares;
        int joins;  // the pairs of its squares that share a side
    };
    struct Digest {
        Fingerprint print = 0;
        bool isLive = false;  // whether any region is left
    };
    static constexpr std::size_t moveKeys = 4096;

    [[nodiscard]] virtual BitPlanes read(GridView grid) const = 0;
    virtual void listOptions(const BitPlanes& board, Player player, std::vector<Option>& options) const = 0;
    virtual void listRegions(const BitPlanes& board, std::vector<Region>& regions) = 0;
    // Takes off the board the regions that cancel each other, and the small ones, whose values it appends.
    virtual Digest digest(BitPlanes& board, std::vector<FormId>& values) = 0;

    // These are as in BitRules.
    [[nodiscard]] virtual std::optional<int> spareMoves(const BitPlanes& board, Player player) const = 0;
    [[nodiscard]] virtual std::optional<int> headStart(const BitPlanes& board, Player player) const = 0;
    [[nodiscard]] virtual bool isAllSmall() const = 0;
    [[nodiscard]] virtual int merit(const BitPlanes& board, Player moved) const = 0;

    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

// What a game on a grid offers to the search for the winner.
class BoardSearches : public Interface {
public:
    // A part of a state that no move joins to the rest. It has the state of a grid, within limits::regionBits.
    struct Part {
        State grid;
        bool negated = false;
    };

    // Throws Error if a region is too large.
    [[nodiscard]] virtual std::vector<Part> partsOf(StateView state) const = 0;
    // As in BitRules.
    [[nodiscard]] virtual bool isAllSmall() const = 0;
    // Returns the most moves that both players together can make on so many squares.
    [[nodiscard]] virtual std::uint64_t longestPlay(std::uint64_t squares) const { return squares; }
    // `size` is the grid of a part. The table must outlive the arena.
    [[nodiscard]] virtual std::unique_ptr<BoardArena> makeArena(GridView size, FormTable& table) const = 0;
};

}  // namespace nimscope
